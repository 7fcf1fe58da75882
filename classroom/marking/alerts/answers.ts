// Alerts on the lesson's written questions, and on the teacher's other criteria.
import { translated } from "../../../common/language.ts";
import { markedQuestionsOf } from "../../project/questions.ts";
import type { Project } from "../../project/types.ts";
import { criterionFor } from "../marks.ts";
import type { Results } from "../record/results.ts";
import { someOf } from "../reports/words.ts";
import { type Alert, remark } from "./alert.ts";

const MAX_NAMES = 5;

const WORDS = translated({
  waiting: (titles: string[], names: string) =>
    `« ${titles.join(" », « ")} » ${
      titles.length > 1 ? "restent" : "reste"
    } à noter pour ${names}.`,
  provisional: "D'ici là, la note est provisoire, et n'est pas exportée.",
  asZero: "D'ici là, une case vide compte pour 0.",
  notInScheme: (title: string) =>
    `La question « ${title} » n'est pas au barème, et ne compte pas. Pour la noter, ajoutez un critère de ce nom.`,
}, {
  waiting: (titles, names) =>
    `"${titles.join('", "')}" ${titles.length > 1 ? "are" : "is"} still to be marked for ${names}.`,
  provisional: "Until then the mark is provisional, and is not exported.",
  asZero: "Until then, an empty box counts as 0.",
  notInScheme: (title) =>
    `The question "${title}" is not in the scheme, and does not count. To mark it, add a criterion of that name.`,
});

/** Criteria that wait for the same pupils share one alert. */
export function unmarkedAlerts({ record, scheme, results }: Results): Alert[] {
  const words = WORDS[record.language];
  const open = scheme.criteria.flatMap(({ name, points }, at) => {
    const waiting = results.filter(({ status, isFixed, criteria }) =>
      status === "graded" && !isFixed && points > 0 && criteria[at].earned === undefined
    );
    if (waiting.length === 0) return [];
    const names = someOf(waiting.map(({ name }) => name), MAX_NAMES);
    const meanwhile = waiting[0].unmarked.includes(name) ? words.provisional : words.asZero;
    return [{ name, names, meanwhile }];
  });
  return [...Map.groupBy(open, ({ names, meanwhile }) => names + meanwhile).values()].map(
    (same) => {
      const criteria = same.map(({ name }) => name), { names, meanwhile } = same[0];
      return { kind: "unmarked", text: `${words.waiting(criteria, names)} ${meanwhile}`, criteria };
    },
  );
}

export function answerRemarks(project: Project, { record, scheme }: Results): Alert[] {
  const { language } = record;
  return markedQuestionsOf(project).filter((question) => !criterionFor(scheme, question))
    .map(({ title }) => remark(WORDS[language].notInScheme(title[language])));
}
