// A likeness: in a sentence, and side by side.
import { exerciseName } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import { solutionOf } from "../../project/source/model.ts";
import type { Language } from "../../../games/language.ts";
import type { Likeness } from "../likeness/likenesses.ts";
import { codeHtml, type Html, markup } from "./html.ts";
import { pageWords } from "./page_words.ts";
import { words } from "./words.ts";

const DOC_COMMENTS = /\/\*\*[^]*?\*\/\s*/g;

export function headline({ kind, pupils, functions }: Likeness, language: Language): string {
  const text = pageWords[language];
  const mistakes = functions.filter(({ hasSameMistake }) => hasSameMistake).length;
  if (kind === "help") return text.asInHelp(pupils.join(", "));
  return kind === "solution"
    ? text.copied(pupils.join(", "))
    : text.alike(pupils.join(", ")) + (mistakes > 0 ? text.sharedMistakes(mistakes) : "");
}

const functionNames = ({ functions }: Likeness, language: Language): string =>
  functions.map(({ exercise }) => exerciseName(exercise, language)).join(", ");

export function likenessText(likeness: Likeness, language: Language): string {
  return `${headline(likeness, language)} (${functionNames(likeness, language)})`;
}

export function likenessHtml(project: Project, likeness: Likeness, language: Language): Html {
  return markup`${headline(likeness, language)}
<div class="quiet">${functionNames(likeness, language)}</div>
<details><summary>${pageWords[language].compare}</summary>
<p class="quiet">${words[language].flagsChangeNothing}</p>${
    sideBySide(project, likeness, language)
  }</details>`;
}

export function sideBySide(project: Project, likeness: Likeness, language: Language): Html {
  const text = pageWords[language];
  const column = (title: string, code: string): Html =>
    markup`<figure><figcaption>${title}</figcaption>${codeHtml(code)}</figure>`;
  return markup`${
    likeness.functions.map(({ exercise, versions, hasSameMistake }) => {
      // Two pupils get a column each even for one same text. A larger ring would be a wall of them.
      const columns = likeness.pupils.length > 2
        ? versions
        : likeness.pupils.flatMap((name) =>
          versions.filter(({ pupils }) => pupils.includes(name))
            .map(({ code }) => ({ pupils: [name], code }))
        );
      const tags = [
        hasSameMistake && text.sameMistake,
        versions.length === 1 && versions[0].pupils.length > 1 && text.sameText,
      ];
      return markup`<h3><code>${exerciseName(exercise, language)}</code>${
        tags.map((tag) => tag && markup` <span class="tag">${tag}</span>`)
      }</h3><div class="sides">${
        columns.map(({ pupils, code }) => column(pupils.join(", "), code))
      }${
        likeness.kind !== "pupils" &&
        column(text.ourSolution, solutionOf(project, exercise, language).replace(DOC_COMMENTS, ""))
      }</div>`;
    })
  }`;
}
