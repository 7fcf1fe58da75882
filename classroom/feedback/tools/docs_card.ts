// What checkDocs says of a pupil's descriptions and examples.
import type { Language } from "../../../games/language.ts";
import { exerciseName } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import type { Checked } from "../checking/check_work.ts";
import { leadTo } from "../checking/lead.ts";
import { remarks } from "../checking/remarks.ts";
import { benchFor, SEEDS } from "../checking/trials.ts";
import { type Card, card, line, markedLine, type Part, QUIET, STRONG } from "../views/cards.tsx";
import { asSentence } from "../views/feedback.ts";
import { words } from "./words.ts";
import type { DocVerdict } from "../checking/documentation.ts";

const verdictLine = (isGood: boolean, clause: string): Part =>
  markedLine(isGood ? "good" : "bad", asSentence(clause));

const areExamplesDone = ({ closedFrom }: Project, docs: DocVerdict): boolean =>
  docs.caught === docs.wrongVersions &&
  (!closedFrom || docs.examples.some(({ isRight }) => isRight));

export const isDocumented = (project: Project, docs: DocVerdict): boolean =>
  docs.hasDescription && areExamplesDone(project, docs) &&
  docs.examples.every(({ isRight }) => isRight);

/** A call on which a wrong version that the pupil's examples miss goes wrong. */
export function leadFor(
  project: Project,
  { exercise, docs }: Checked,
  language: Language,
): string | undefined {
  return docs?.uncaught &&
    leadTo(benchFor(project, exercise, SEEDS.lesson), docs.uncaught, language);
}

/** Nothing, for a function that the pupil has not begun to document. */
function docLines(project: Project, checked: Checked, language: Language): Part[] {
  const { exercise, docs } = checked;
  if (!docs || !(docs.hasDescription || docs.isTooShort || docs.examples.length > 0)) return [];
  const remark = remarks[language];
  const wrong = docs.examples.filter(({ isRight }) => !isRight);
  const title = words[language][isDocumented(project, docs) ? "documented" : "partlyDocumented"];
  const lead = leadFor(project, checked, language);
  return [
    line(title(exerciseName(exercise, language)), STRONG),
    verdictLine(docs.hasDescription, remark.description(docs)),
    ...docs.wrongVersions > 0 || project.closedFrom
      ? [verdictLine(areExamplesDone(project, docs), remark.examples(docs))]
      : [],
    ...(lead ? [line(lead, `margin-left:2em;${QUIET}`)] : []),
    ...wrong.map((example) =>
      markedLine("bad", remark.wrongExample(example, !!project.closedFrom))
    ),
  ];
}

export function docsCard(project: Project, all: readonly Checked[], language: Language): Card {
  const { documentation, noFunction, writeFirst } = words[language];
  const written = all.filter(({ docs }) => docs);
  const lines = written.map((checked) => docLines(project, checked, language));
  const untouched = written.filter((_, index) => lines[index].length === 0)
    .map(({ exercise }) => exerciseName(exercise, language)).join(", ");
  const parts = lines.flat();
  if (untouched) parts.push(markedLine("waiting", words[language].undocumented(untouched)));
  if (parts.length === 0) {
    const why = all.length === 1 ? writeFirst(exerciseName(all[0].exercise, language)) : noFunction;
    return card("tip", documentation, line(why));
  }
  if (project.closedFrom) parts.push(line(words[language].triedAtMarking, QUIET));
  return card("tip", documentation, ...parts);
}
