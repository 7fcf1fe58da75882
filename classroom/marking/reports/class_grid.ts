// The class page's table of pupils against functions, and its legend.
import { exerciseName } from "../../project/names.ts";
import type { Language } from "../../../games/language.ts";
import type { Line, Result } from "../marks.ts";
import { numberText } from "../sheets/csv.ts";
import type { Scheme } from "../sheets/scheme.ts";
import { breakable, type Html, markup, toneOf } from "./html.ts";
import { pageWords } from "./page_words.ts";
import { counts } from "./teach_again.ts";
import { words } from "./words.ts";

const counted = ({ lines }: Result): Line[] => lines.filter(({ weight }) => counts(weight));

/** A function's points as the grid shows them, and the class of their colour. */
export function figureOf(
  { report: { status, doubt }, weight, points, isCorrected }: Line,
  language: Language,
): { text: string; tone: string } {
  const isBlank = status === "unwritten" && !isCorrected;
  const isBroken = (status === "unreadable" || status === "crashed") && !isCorrected;
  const figure = isBlank ? "·" : isBroken ? "!" : numberText(points, language);
  return {
    text: figure + (isCorrected ? "*" : doubt ? "?" : ""),
    tone: isBlank ? "blank" : toneOf(points / weight.points),
  };
}

function pointsCell(line: Line, language: Language): Html {
  const { text, tone } = figureOf(line, language);
  return markup`<td class="${tone}" data-value="${tone === "blank" ? -1 : line.points}" title="${
    words[language].outcomes[line.report.status]
  }">${text}</td>`;
}

export function legend(language: Language): Html {
  const { legend, sortHint } = pageWords[language];
  const entries = [
    ...(["full", "most", "some", "none"] as const).map((tone) => [tone, "", legend[tone]]),
    ["blank", "·", legend.unwritten],
    ["none", "!", legend.broken],
    ["blank", "?", legend.doubt],
    ["blank", "*", legend.corrected],
  ];
  return markup`<ul class="legend quiet">${
    entries.map(([tone, sign, meaning]) =>
      markup`<li><b class="${tone}">${sign}</b> ${meaning}</li>`
    )
  }<li class="on-screen">${sortHint}</li></ul>`;
}

export function classGrid(
  scheme: Scheme,
  results: readonly Result[],
  language: Language,
): Html {
  const text = words[language];
  const number = (value: number | undefined): string => numberText(value, language);
  const weights = scheme.weights.filter(counts);
  const docsTotal = weights.reduce((sum, { docsPoints }) => sum + docsPoints, 0);
  const hasDocs = docsTotal > 0;
  const hasPoints = scheme.teacherShare > 0 || results.some((each) => each.teacherPoints !== 0);
  const hasComments = results.some(({ comment }) => comment);

  const title = (label: string | Html, kind = ""): Html =>
    markup`<th scope="col" class="${kind}"><button><span>${label}</span></button></th>`;
  const upright = (label: string, most: number): Html =>
    title(markup`${breakable(label)}${most > 0 && `\u00a0/${number(most)}`}`, "upright");
  const titles = [
    title(text.pupil),
    title(`${text.mark}\u00a0/${number(scheme.scale)}`),
    weights.map(({ exercise, points }) => upright(exerciseName(exercise, language), points)),
    hasDocs && upright(text.documentation, docsTotal),
    hasPoints && upright(text.teacherPoints, scheme.teacherShare),
    hasComments && title(text.comment, "comment"),
  ];

  function row(result: Result): Html {
    const { name, page, mark, isFixed, teacherPoints, comment, lines, status } = result;
    const docs = counted(result).reduce((sum, { docsPoints }) => sum + docsPoints, 0);
    const work = lines.length > 0
      ? [
        counted(result).map((line) => pointsCell(line, language)),
        hasDocs &&
        markup`<td class="${toneOf(docs / docsTotal)}" data-value="${docs}">${number(docs)}</td>`,
      ]
      : markup`<td class="blank" data-value="" colspan="${weights.length + Number(hasDocs)}">${
        text.statuses[status]
      }</td>`;
    const points = teacherPoints !== 0 &&
      `${teacherPoints < 0 ? "−" : "+"}${number(Math.abs(teacherPoints))}`;
    return markup`<tr><th scope="row"><a href="${page}">${name}</a></th>
<td data-value="${mark}"><b>${number(mark) || "–"}${isFixed && "*"}</b></td>${work}
${hasPoints && markup`<td data-value="${teacherPoints}">${points}</td>`}
${hasComments && markup`<td class="comment">${comment}</td>`}</tr>`;
  }

  const graded = results.filter(({ lines }) => lines.length > 0).map(counted);
  const rates = weights.map(({ points }, index) =>
    graded.reduce((sum, lines) => sum + lines[index].points, 0) / (graded.length * points) || 0
  );
  return markup`<div class="frame"><table class="grid"><thead><tr>${titles}</tr></thead>
<tbody>${results.map(row)}</tbody>
<tfoot><tr><th scope="row">${text.success} (%)</th><td></td>${
    rates.map((rate) => markup`<td>${Math.round(100 * rate)}</td>`)
  }</tr></tfoot></table></div>${legend(language)}`;
}
