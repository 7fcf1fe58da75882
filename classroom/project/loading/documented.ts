// What the doc comments of a project with one language say: its exercises, what is supplied, and
// the lesson when none is written.
import type { Language, Translated } from "../../../games/language.ts";
import { memoised } from "../../memo.ts";
import { givesPicture, usesPaint } from "../paint/supplies.ts";
import { type Problem, problemAt } from "../problems.ts";
import {
  type ExerciseSpec,
  HELP_LIMITS,
  type HelpLimit,
  type ProjectSpec,
  type Rule,
} from "../spec.ts";
import type { Block } from "../types.ts";
import {
  type Declaration,
  isExercise,
  membersIn,
  reachedFrom,
  type Rules,
} from "../source/declarations.ts";
import { tagged } from "../source/doc_tags.ts";
import { isToWrite } from "../source/class_text.ts";
import { namesChangedBy } from "../source/changes.ts";
import { freeNames } from "../source/scopes.ts";
import { classIn, isPrivate } from "../source/members.ts";
import { functionIn, textOf, typeNamesIn } from "../source/syntax.ts";

const MAX_POINTS = 1000;

/** Each function, each method that has examples, and each class that has its own or no such method. */
export function markedParts(rules: Rules, hasSpec: (name: string) => boolean): Declaration[] {
  const isMarked = ({ name, doc }: Declaration): boolean =>
    doc.examples.length > 0 || tagged(doc, "points").length > 0 || hasSpec(name);
  return [...rules.values.values()].filter(isExercise).flatMap((each) => {
    const methods = membersIn(rules, each).filter((member) =>
      isMarked(member) && isToWrite(member) && !isPrivate(member.node)
    );
    return methods.length === 0 || isMarked(each) ? [...methods, each] : methods;
  });
}

/** One rule for each title, holding the hidden examples under it. */
export function hiddenRules({ doc }: Declaration): Rule[] {
  const hidden = doc.examples.filter(({ isHidden }) => isHidden);
  const groups = [...new Set(hidden.map(({ title, line }) => title || line))];
  return groups.map((group, index) => {
    const examples = hidden.filter(({ title, line }) => (title || line) === group);
    return {
      fr: examples[0].title || `test caché n° ${index + 1}`,
      en: examples[0].title || `hidden test ${index + 1}`,
      cases: () => examples.map(({ code }) => ({ args: [], example: code })),
    };
  });
}

/** The variables that some function or class of the project changes. */
const changingIn = memoised(
  (rules: Rules): string[] =>
    [...rules.values.values()].flatMap(({ node }) => functionIn(node) ?? classIn(node) ?? [])
      .flatMap((node) => namesChangedBy(node).filter((each) => freeNames(node).has(each))),
  new WeakMap(),
);

const stateOf = (rules: Rules, name: string): string[] =>
  reachedFrom(rules, [name]).map((each) => each.name).filter((each) =>
    changingIn(rules).includes(each)
  );

/** What the tags say wins over the spec. */
export function documentedSpec(
  rules: Rules,
  declaration: Declaration,
  spec: Partial<ExerciseSpec>,
  problems: Problem[],
): ExerciseSpec {
  const { name, doc, file } = declaration;
  const [pointsTag] = tagged(doc, "points");
  const points = pointsTag && Number(pointsTag.text.replace(",", ".") || NaN);
  if (pointsTag && !(points >= 0 && points <= MAX_POINTS)) {
    problems.push(problemAt(
      { file, line: pointsTag.line },
      {
        fr: `@points attend un nombre de 0 à ${MAX_POINTS}, et non « ${pointsTag.text} »`,
        en: `@points takes a number from 0 to ${MAX_POINTS}, not "${pointsTag.text}"`,
      },
    ));
  }
  const hints = tagged(doc, "hint").map(({ text }) => text);
  const used = reachedFrom(rules, [name]).flatMap(({ uses }) => uses);
  // `deno test --doc` loads the module afresh for each example, and its examples may count on that.
  const state = stateOf(rules, name);
  // Ours could not be lent to its examples, since each side has its own copy of a private variable.
  const sharesState = (other: Declaration): boolean =>
    state.length > 0 &&
    stateOf(rules, other.name).some((each) =>
      state.includes(each) && !rules.values.get(each)!.isExported
    );
  // Nor could our drawing, where an example clicks on the pupil's.
  const partners = [...rules.values.values()].filter((other) =>
    isExercise(other) && other.name !== name && functionIn(other.node) &&
    doc.examples.some(({ code }) => code.includes(`${other.name}(`)) &&
    (sharesState(other) || (givesPicture(other) && usesPaint(rules)))
  );
  return {
    talks: used.includes("prompt") || used.includes("console"),
    isProgram: state.length > 0 || undefined,
    worksWith: partners.length > 0 ? partners.map((each) => each.name) : undefined,
    dictated: doc.starter !== undefined,
    ...spec,
    name,
    fr: undefined,
    details: undefined,
    points: points ?? spec.points,
    bonus: tagged(doc, "bonus").length > 0 || spec.bonus,
    hints: hints.length > 0 ? hints : spec.hints,
  };
}

/** From `@help` in the file's first comment, or else from the spec. */
export function helpLimitOf(
  { introduction, values }: Rules,
  spec: ProjectSpec,
  file: string,
  problems: Problem[],
): HelpLimit | undefined {
  for (const each of values.values()) {
    if (tagged(each.doc, "help").length === 0) continue;
    problems.push(problemAt(
      each,
      {
        fr: "@help vaut pour tout le projet : mettez-le dans le premier commentaire, avec @module",
        en: "@help is for the whole project: put it in the first comment, with @module",
      },
    ));
  }
  const [tag] = tagged(introduction, "help");
  const wanted = tag?.text ?? spec.helpUpTo;
  const limit = HELP_LIMITS.find((each) => each === wanted);
  if (wanted !== undefined && !limit) {
    problems.push(problemAt(
      { file, line: tag?.line ?? 1 },
      {
        fr: `${tag ? "@help" : "helpUpTo"} attend hints, lines ou solution, et non « ${wanted} »`,
        en: `${tag ? "@help" : "helpUpTo"} takes hints, lines or solution, not "${wanted}"`,
      },
    ));
  }
  return limit;
}

export function suppliedValuesOf({ values }: Rules): string[] {
  return [...values.values()].filter((each) => each.isExported && !isExercise(each))
    .map(({ name }) => name);
}

/** The exported types, and any other that a pupil meets in a signature. */
export function suppliedTypesOf({ values, types }: Rules): string[] {
  const signatures = [...values.values()].filter(({ isExported }) => isExported)
    .flatMap(({ parts }) => parts).flatMap((node) => {
      const { params, returnType } = functionIn(node) ?? { params: [node] };
      return returnType ? [...params, returnType] : params;
    });
  const names = new Set([
    ...[...types.values()].filter(({ isExported }) => isExported).map(({ name }) => name),
    ...signatures.flatMap(typeNamesIn),
  ]);
  for (const name of names) types.get(name)?.uses.forEach((used) => names.add(used));
  return [...types.keys()].filter((name) => names.has(name));
}

const SUPPLIED_HEADING: Translated = { fr: "## Ce qui vous est fourni", en: "## What is supplied" };

/** A constant or a type is shown whole. Of a function, only how to call it. */
export function suppliedSection(supplied: readonly Declaration[], language: Language): Block[] {
  const parts = new Set(supplied.map(({ node, source, doc }) => {
    const end = functionIn(node)?.body.start ?? node.end!;
    const code = textOf(node, source).slice(0, Math.min(end - node.start!, 2000)).trimEnd();
    return `${doc.prose}\n\n\`\`\`typescript\n${code}\n\`\`\``.trim();
  }));
  if (parts.size === 0) return [];
  const { file, line } = supplied[0];
  return [{ kind: "text", text: [SUPPLIED_HEADING[language], ...parts].join("\n\n"), file, line }];
}

export function exerciseSection({ name, doc, file, line }: Declaration): Block[] {
  return [
    { kind: "text", text: `## \`${name}\`\n\n${doc.prose}`.trim(), file, line: doc.line },
    { kind: "exercise", name, file, line },
  ];
}
