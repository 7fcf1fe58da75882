// Points a pupil to an example that would catch a wrong version.
import { translated } from "../../../common/language.ts";
import { withoutFullStop } from "../../../common/text.ts";
import type { Language } from "../../../games/language.ts";
import type { Edit } from "../../project/types.ts";
import { isShown } from "./documentation.ts";
import { hasFailed, type Miss, ruleMisses } from "./misses.ts";
import type { Bench } from "./trials.ts";
import { fingerprint, isNothing, showCall, showValue } from "./values.ts";

const WORDS = translated({
  withAnswers: (call: string, answers: string) => `${call}, avec les réponses ${answers}`,
  returns: (call: string, result: string) =>
    `Piste : une version fausse renvoie ${result} pour ${call}. Ajoutez un exemple qui teste cet appel.`,
  mayReturn: (call: string, result: string) =>
    `Piste : une version fausse peut renvoyer ${result} pour ${call}. Ajoutez un exemple qui vérifie, pour cet appel, ce qui doit être vrai à chaque tirage.`,
  errs: (call: string, rule: string) =>
    `Piste : une version fausse ne respecte pas « ${rule} » pour ${call}. Ajoutez un exemple qui teste cet appel.`,
  unknown: "Piste : relisez l'énoncé, et ajoutez un exemple pour chaque chose qu'il demande.",
}, {
  withAnswers: (call, answers) => `${call}, with the answers ${answers}`,
  returns: (call, result) =>
    `A lead: a wrong version returns ${result} for ${call}. Add an example that tests this call.`,
  mayReturn: (call, result) =>
    `A lead: a wrong version can return ${result} for ${call}. Add an example that checks, for this call, what must be true of every draw.`,
  errs: (call, rule) =>
    `A lead: a wrong version breaks "${rule}" for ${call}. Add an example that tests this call.`,
  unknown: "A lead: read the statement again, and add an example for each thing that it asks.",
});

/** The smallest call that the version gets wrong. One of ours comes last: a copy earns nothing. */
function missOf(bench: Bench, edit: Edit): Miss | undefined {
  const { project, exercise } = bench, attempt = bench.editedOnAllRules(edit);
  const ranked = exercise.rules.flatMap((_, rule) => ruleMisses(bench, attempt, rule))
    .flatMap((miss) => {
      if (!miss.call) return [];
      const { args, answers } = miss.call;
      const isOurs = isShown(project, showCall(project, exercise, args, "en"));
      return [{ miss, isOurs: Number(isOurs), size: JSON.stringify([args, answers]).length }];
    });
  return ranked.sort((a, b) => a.isOurs - b.isOurs || a.size - b.size)[0]?.miss;
}

export function leadTo(bench: Bench, edit: Edit, language: Language): string {
  const { project, exercise } = bench, words = WORDS[language];
  const miss = missOf(bench, edit);
  if (!miss?.call) return words.unknown;
  const { call: { args, answers, repeat }, run, expected, at } = miss;
  const show = (value: unknown): string => showValue(project, value, language);
  const bare = showCall(project, exercise, args, language);
  const typed = answers?.slice(0, Math.max(run.asked, expected?.asked ?? 0));
  const call = typed?.length ? words.withAnswers(bare, show(typed)) : bare;
  const isResultWrong = !hasFailed(run) &&
    (expected
      ? fingerprint(run.result) !== fingerprint(expected.result)
      : !exercise.talks && !isNothing(run.result));
  return isResultWrong
    ? words[repeat ? "mayReturn" : "returns"](call, show(run.result))
    : words.errs(call, withoutFullStop(exercise.rules[at![0]][language]));
}
