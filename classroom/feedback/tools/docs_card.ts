// What checkDocs says of a pupil's descriptions and examples.
import type { Language } from "../../../games/language.ts";
import { exerciseName } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import type { Checked } from "../checking/check_work.ts";
import { remarks } from "../checking/remarks.ts";
import { benchFor, ruleBrokenBy, SEEDS } from "../checking/trials.ts";
import { type Card, card, line, markedLine, type Part, QUIET } from "../views/cards.tsx";
import { words } from "./words.ts";

/** Nothing, for a function that the pupil has not begun to document. */
function docLines(project: Project, { exercise, docs }: Checked, language: Language): Part[] {
  if (!docs || (!docs.hasDescription && docs.examples.length === 0)) return [];
  const remark = remarks[language];
  const wrong = docs.examples.filter(({ isRight }) => !isRight);
  const isDone = docs.hasDescription && docs.caught === docs.wrongVersions &&
    wrong.length === 0 && (!project.closedFrom || docs.examples.length > 0);
  const { wrongExample } = project.closedFrom ? words[language] : remark;
  const notes = [
    exerciseName(exercise, language),
    remark.description(docs),
    ...(docs.wrongVersions > 0 || project.closedFrom ? [remark.examples(docs)] : []),
  ];
  const untested = docs.uncaught &&
    ruleBrokenBy(benchFor(project, exercise, SEEDS.lesson), docs.uncaught);
  return [
    markedLine(isDone ? "good" : "bad", notes.join(" · ")),
    ...(untested ? [line(remark.suggestion(untested[language]), `margin-left:2em;${QUIET}`)] : []),
    ...wrong.map((example) => line(`${wrongExample} ${example.text}`, "margin-left:2em")),
  ];
}

export function docsCard(project: Project, all: readonly Checked[], language: Language): Card {
  const { documentation, noFunction } = words[language];
  const written = all.filter(({ docs }) => docs);
  const lines = written.map((checked) => docLines(project, checked, language));
  const untouched = written.filter((_, index) => lines[index].length === 0)
    .map(({ exercise }) => exerciseName(exercise, language)).join(", ");
  const parts = lines.flat();
  if (untouched) parts.push(markedLine("waiting", words[language].undocumented(untouched)));
  if (parts.length === 0) return card("tip", documentation, line(noFunction));
  if (project.closedFrom) parts.push(line(words[language].triedAtMarking, QUIET));
  return card("tip", documentation, ...parts);
}
