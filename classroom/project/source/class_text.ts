// A class that is an exercise, written out for pupils: as a starter, or solved.
import type { Project } from "../types.ts";
import { type Declaration, membersIn } from "./declarations.ts";
import { isSupplied } from "./doc_tags.ts";
import { classIn, isPrivate } from "./members.ts";
import { freeNames } from "./scopes.ts";
import { childrenOf, functionIn, type Node, nodesIn, textOf } from "./syntax.ts";
import { nameIn } from "../names.ts";

export interface Writing {
  /** A member's doc comment, if it is to have one. */
  commentOf(member: Declaration): string | undefined;
  /** The lines that stand for a method's body. Without it, the class is solved. */
  bodyOf?(member: Declaration): string;
}

export const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");

/** Such as `constructor(public x: number) {}`. */
function hasNothingToWrite(node: Node): boolean {
  const body = functionIn(node)?.body;
  return !body || (body.type === "BlockStatement" && body.body.length === 0);
}

export const isToWrite = (member: Declaration): boolean =>
  !isSupplied(member) && !member.parts.every(hasNothingToWrite);

/** A field keeps its first value, unless that is worked out by code that pupils do not have. */
function starterField(project: Project, node: Node, source: string): string[] {
  const value: Node | null | undefined = Object(node).value;
  const isGiven = (name: string): boolean =>
    !project.rules.values.has(name) || Object.hasOwn(project.supplied, name) ||
    (!Object(node).static && !!nameIn(project, name, "en"));
  const isPlain = !value || ([...freeNames(value)].every(isGiven) &&
    !nodesIn(value).some(({ type }) => /Function|^This/.test(type)));
  if (isPlain) return [textOf(node, source)];
  if (isPrivate(node)) return [];
  const type = Object(node).typeAnnotation;
  const head = source.slice(node.start!, Object(node).key.end);
  return [`${head}${Object(node).static ? "" : "!"}${type ? textOf(type, source) : ": any"};`];
}

function starterMethod(node: Node, source: string, lines: string): string {
  const { async, typeParameters, params, returnType, body, start } = functionIn(node)!;
  const print = (part?: Node | null): string => part ? textOf(part, source) : "";
  const hasType = returnType || /^(?:constructor|set)$/.test(Object(node).kind);
  const added = hasType ? "" : async && !Object(node).generator ? ": Promise<any>" : ": any";
  // TypeScript refuses a constructor that does not call its parent's.
  const parent = childrenOf(body).find((each) => Object(each).expression?.callee?.type === "Super");
  const args = (Object(parent).expression?.arguments as Node[] ?? [])
    .map((each) =>
      /^(?:\.\.\.)?\w+$/.test(print(each)) && !/Literal/.test(each.type)
        ? print(each)
        : '"…" as any'
    );
  const kept = parent && !/\bsuper\(/.test(lines) ? `super(${args.join(", ")});\n` : "";
  const block = `{\n${indented(indented(kept + lines))}\n  }`;
  if (start === node.start) {
    return `${source.slice(start!, body.start!).trimEnd()}${added} ${block}`;
  }
  return `${source.slice(node.start!, start!)}${async ? "async " : ""}${print(typeParameters)}(${
    params.map(print).join(", ")
  })${print(returnType)}${added} => ${block};`;
}

function partsOf(project: Project, member: Declaration, { bodyOf }: Writing): string[] {
  const { parts, source } = member;
  if (!bodyOf || isSupplied(member)) return parts.map((node) => textOf(node, source));
  if (
    parts.some(functionIn) && parts.some(isPrivate) &&
    parts.every((node) => Object(node).kind !== "constructor")
  ) return [];
  return parts.flatMap((node) => {
    if (node.type === "StaticBlock") return [];
    if (!functionIn(node)) return starterField(project, node, source);
    return hasNothingToWrite(node)
      ? textOf(node, source)
      : starterMethod(node, source, bodyOf(member));
  });
}

/** Comments between its members are left out, since they may be about the solution. */
export function classText(project: Project, declaration: Declaration, writing: Writing): string {
  const { node, source } = declaration, { body } = classIn(node)!;
  const members = membersIn(project.rules, declaration).flatMap((member) => {
    const parts = partsOf(project, member, writing), comment = writing.commentOf(member);
    if (parts.length === 0) return [];
    return [...comment ? [indented(comment)] : [], ...parts.map((part) => `  ${part}`)].join("\n");
  });
  const spaced = members.map((text, at) =>
    at > 0 && (text + members[at - 1]).includes("\n") ? `\n${text}` : text
  );
  return [
    source.slice(node.start!, body.start! + 1),
    ...spaced,
    source.slice(body.end! - 1, node.end!),
  ]
    .join("\n");
}
