// Tells code that is still as it was given from code that a pupil has written.
import { memoised } from "../memo.ts";
import { exerciseNamed, NOT_WRITTEN } from "../project/names.ts";
import { BLANK } from "../project/source/blanks.ts";
import { classIn, keyOf } from "../project/source/members.ts";
import { starterCodeOf } from "../project/source/model.ts";
import {
  childrenOf,
  functionIn,
  type Node,
  nodesIn,
  parseStatements,
  textOf,
} from "../project/source/syntax.ts";
import type { Project } from "../project/types.ts";
import { tokensOf } from "./tokens.ts";
import { LANGUAGES } from "../../common/language.ts";

/** How a game that was taken out of its lesson holds a drawing that is still to write. */
const BLANK_DRAWING = new RegExp(
  `^{\\s*return \\w+\\(\\); // (?:${NOT_WRITTEN.fr}|${NOT_WRITTEN.en})\\s*}$`,
);

/** Its name if it is a method, then its body without layout or comments. */
function bareBody(node: Node, source: string): string {
  const tokens = tokensOf(textOf(functionIn(node)!.body, source)).map(({ text }) => text);
  return [keyOf(node), ...tokens.filter((text) => text !== ";")].join(" ");
}

const givenBodies = memoised((project: Project) =>
  memoised((name: string): string[] => {
    const exercise = exerciseNamed(project, name)!;
    // Translated rules have no starter but the one that throws.
    return project.french ? [] : LANGUAGES.flatMap((language) => {
      const code = starterCodeOf(project, exercise, language), last = parseStatements(code).at(-1)!;
      const nodes: Node[] = classIn(last)?.body.body ?? [last];
      return nodes.filter(functionIn).map((node) => bareBody(node, code));
    });
  }), new WeakMap());

/** Whether a function or a method is empty, only throws, or is the starter of the exercise `name`. */
export function isStarter(project: Project, name: string, node: Node, source: string): boolean {
  if (node.type === "VariableDeclaration" && !node.declarations[0].init) return true;
  const written = functionIn(node);
  if (written?.body.type !== "BlockStatement") return false;
  if (givenBodies(project)(name).includes(bareBody(node, source))) return true;
  if (BLANK_DRAWING.test(textOf(written.body, source))) return true;
  const isIdle = ({ type }: Node): boolean =>
    type === "ThrowStatement" || type === "EmptyStatement";
  return !written.params.some(({ type }) => type === "TSParameterProperty") &&
    childrenOf(written.body).every(isIdle);
}

export function firstBlankIn(parts: readonly Node[]): Node | undefined {
  return parts.flatMap((part) => nodesIn(part)).find((node) => Object(node).name === BLANK);
}
