// Writes any project out as one documented file and one lesson, in one language.
import type { Language } from "../../../games/language.ts";
import { exerciseName, exerciseNamed, nameIn, wholeExercises } from "../names.ts";
import { PAINT } from "../paint/source.ts";
import { isPaintName } from "../paint/supplies.ts";
import type { Block, Exercise, Project } from "../types.ts";
import { wrapProse, writeDocComment } from "./doc_comment.ts";
import type { Declaration } from "./declarations.ts";
import { type Doc, isSupplied } from "./doc_tags.ts";
import { classIn } from "./members.ts";
import {
  classOf,
  declarationOf,
  helpersOf,
  plainCodeOf,
  starterCodeOf,
  statementOf,
} from "./model.ts";
import { exportedCode, functionIn } from "./syntax.ts";

/** The tags that say what pupils start from, and how they must go about it. */
function carried({ tags, starter }: Doc): string[] {
  return [
    ...tags.filter(({ name }) => ["forbid", "recursive"].includes(name))
      .map(({ name, text }) => `@${name} ${text}`.trim()),
    ...starter === undefined ? [] : ["@starter", "```", ...starter.split("\n"), "```"],
  ];
}

function commentOf(
  project: Project,
  exercise: Exercise,
  language: Language,
  isSolved: boolean,
): string {
  const { doc } = declarationOf(project, exercise.name);
  const lines = project.french ? statementOf(project, exercise, language) : doc.shown;
  const hints = isSolved
    ? exercise.hints.flatMap((hint) => wrapProse(`@hint ${hint[language]}`))
    : [];
  const tags = [
    `@points ${exercise.points}`,
    ...(exercise.bonus ? ["@bonus"] : []),
    ...carried(doc),
    ...hints,
  ];
  const examples = lines.findIndex((line) => line.startsWith("@example"));
  if (examples === -1) return writeDocComment([...lines, ...tags]);
  const gap = lines[examples - 1] === "" ? [""] : [];
  return writeDocComment(lines.toSpliced(examples, 0, ...tags, ...gap));
}

/** Without `isSolved` it holds starters, and no hint. It never holds a hidden example. */
export function documentedFileOf(project: Project, language: Language, isSolved: boolean): string {
  const { types, values } = project.rules;
  const helpers = (names: string[]): string[] => names.flatMap((name) => helpersOf(project, name));
  const all = [...project.suppliedTypes, ...Object.keys(project.supplied)];
  const listed = all.filter((name) => !isPaintName(project.rules, name));
  const imported = all.filter((name) => !listed.includes(name))
    .map((name) => nameIn(project, name, language) ?? `type ${name}`);
  const imports = project.paints ? [`import { ${imported.join(", ")} } from "${PAINT}";`] : [];
  const ofSupplied = helpers(listed);
  const ofSolutions = isSolved ? helpers(project.exercises.map(({ name }) => name)) : [];
  // Pupils read what both use. Left unsaid, that would stop the file from being handed out.
  const shared = ofSolutions.filter((name) => values.has(name) && ofSupplied.includes(name));
  const supplied = [...listed, ...shared];
  const needed = new Set([...listed, ...ofSupplied, ...ofSolutions]);
  const given = [...types.keys(), ...values.keys()].filter((name) => needed.has(name)).map(
    (name) => {
      const code = plainCodeOf(project, name, language);
      if (!supplied.includes(name)) return code;
      const { doc, node } = declarationOf(project, name);
      // The rules' own comments are in English, and speak of parameters that pupils do not see.
      const prose = project.french ? [] : doc.prose.split("\n").filter(Boolean);
      const lines = [...prose, ...(functionIn(node) ?? classIn(node) ? ["@supplied"] : [])];
      return `${lines.length > 0 ? `${writeDocComment(lines)}\n` : ""}${exportedCode(code)}`;
    },
  );
  function comments({ name, doc }: Declaration): string {
    const exercise = project.exercises.find((each) => each.name === name);
    if (exercise) return commentOf(project, exercise, language, isSolved);
    const isGiven = isSupplied({ doc });
    const lines = [...doc.shown, ...carried(doc), ...isGiven ? ["@supplied"] : []];
    return lines.join("") && writeDocComment(lines);
  }
  const exercises = wholeExercises(project).map((exercise) => {
    const { name, className } = exercise;
    const code = className
      ? classOf(project, className, language, { isSolved, comments })
      : isSolved
      ? plainCodeOf(project, name, language)
      : starterCodeOf(project, exercise, language);
    return `${comments(declarationOf(project, className ?? name))}\n${exportedCode(code)}`;
  });
  return `${[...imports, ...new Set(given), ...exercises].join("\n\n")}\n`;
}

/** Markdown shows an indented fence just the same, and a lesson does not take it for a cell. */
const asText = (text: string): string =>
  text.replace(
    /^(`{3,}|~{3,}) *(?:ts|typescript) *$[^]*?^\1/gm,
    (fence) => fence.replace(/^/gm, " "),
  );

export function lessonMarkdown(
  project: Project,
  language: Language,
  blocks: readonly Block[],
): string {
  const parts = blocks.map((block) => {
    if (block.kind === "exercise") {
      return `@exercise ${exerciseName(exerciseNamed(project, block.name)!, language)}`;
    }
    if (block.kind === "pause") return "@pause";
    if (block.kind === "question") return `@question ${block.points} ${block.title}`;
    return block.kind === "code" ? `\`\`\`\`ts\n${block.text}\n\`\`\`\`` : asText(block.text);
  });
  return `${parts.join("\n\n")}\n`;
}
