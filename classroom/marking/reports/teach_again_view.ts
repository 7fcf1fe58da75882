// What to teach again, as a card for each function.
import { exerciseName } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import type { FunctionReport } from "../assessment.ts";
import type { Result } from "../marks.ts";
import { breakable, type Html, markup } from "./html.ts";
import { causeView } from "./cause_view.ts";
import { lossHtml } from "./loss.ts";
import { pageWords } from "./page_words.ts";
import { difficultiesIn, type MistakeGroup, sharedCause } from "./teach_again.ts";
import { words } from "./words.ts";

/** Past this many groups, the mistakes that one pupil alone made are folded away. */
const GROUPS_SHOWN = 3;

function description(project: Project, report: FunctionReport, language: Language): Html {
  const { exercise, status, crash, mistake, rules } = report;
  const text = words[language], cause = sharedCause(report);
  if (cause) return markup`<p>${causeView(cause, language)}</p>`;
  const known = status === "unwritten"
    ? pageWords[language].notWritten
    : status === "unreadable"
    ? pageWords[language].syntaxErrors
    : crash
    ? text.crashes[crash]
    : status === "constant" && !mistake
    ? text.constant
    : rules.every(({ miss }) => !miss)
    ? text.unearned.copied
    : mistake?.[language];
  const failed = [...rules.slice(1), ...rules.slice(0, 1)].find(({ miss }) => miss);
  if (known || !failed?.miss) return markup`<p>${known}</p>`;
  // With no known mistake, the smallest failing call says what these pupils share.
  return markup`<p>${text.failsRule(failed.name[language])}</p>${
    lossHtml(project, exercise, failed.name, failed.miss, language, { hasPictures: false })
  }`;
}

export function teachAgainHtml(
  project: Project,
  results: readonly Result[],
  language: Language,
): Html {
  const text = pageWords[language];
  const difficulties = difficultiesIn(results);
  if (difficulties.length === 0) return markup`<p>${words[language].nothingToTeach}</p>`;
  const pages = new Map(results.map(({ name, page }) => [name, page]));
  const graded = results.filter(({ lines }) => lines.length > 0).length;
  const groupHtml = ({ pupils, report }: MistakeGroup): Html =>
    markup`<div class="group"><b>${pupils.length}</b><div>${description(project, report, language)}
<p class="quiet">${
      pupils.map((name, index) =>
        markup`${index > 0 && ", "}<a href="${pages.get(name)}#${report.exercise.name}">${name}</a>`
      )
    }</p></div></div>`;
  const cards = difficulties.map(({ exercise, pupilCount, groups }) => {
    const rare = groups.slice(GROUPS_SHOWN).filter(({ pupils }) => pupils.length === 1);
    const folded = rare.length > 1 ? rare : [];
    return markup`<section><h3><code>${breakable(exerciseName(exercise, language))}</code><span>${
      text.outOfPupils(pupilCount, graded)
    }</span></h3>${groups.filter((group) => !folded.includes(group)).map(groupHtml)}${
      folded.length > 0 &&
      markup`<details><summary>${text.otherMistakes(folded.length)}</summary>${
        folded.map(groupHtml)
      }</details>`
    }</section>`;
  });
  return markup`<div class="again">${cards}</div>`;
}
