// Recognises the usual mistakes by what a function did, where its code bears them out.
import type { Mistake, Project, Remark } from "../../project/types.ts";
import type { Run } from "../../project/runs.ts";
import { memoised } from "../../memo.ts";
import { applies, type Bench } from "./trials.ts";
import { fingerprint, isNothing } from "./values.ts";
import type { Miss } from "./misses.ts";
import { type Classified, classify } from "../errors/classify.ts";
import { sentenceOn } from "../errors/explain.ts";
import type { ErrorKind } from "../errors/sentences.ts";

type Symptom = Remark & { shows(miss: Miss, talks: boolean): boolean };

const differs =
  (how: (got: unknown, expected: unknown) => boolean) => ({ run, expected }: Miss): boolean =>
    expected !== undefined && run.error === undefined && how(run.result, expected.result);

/** These errors say by themselves what is wrong, and the first that any case has is told. */
const TELLING: readonly ErrorKind[] = [
  "throw-left-in",
  "python",
  "reaches-outside",
  "endless-recursion",
  "endless-loop",
  "never-settles",
  "missing-value",
];

function tellingError(misses: readonly Miss[]): { mistake: Remark; miss: Miss } | undefined {
  const errors = misses.map(({ run }): Classified =>
    run.stopped === "loop" ? { kind: "endless-loop" } : classify(run.error ?? "")
  );
  for (const id of TELLING) {
    const at = errors.findIndex(({ kind }) => kind === id);
    if (at >= 0) return { mistake: { id, ...sentenceOn(id, errors[at].name) }, miss: misses[at] };
  }
}

/** Any one failing case is enough to show it. */
const CHANGES_ARGUMENT: Symptom = {
  id: "changes-argument",
  shows: ({ run, expected }) => run.changed !== undefined && expected?.changed === undefined,
  fr:
    "La fonction modifie le tableau qu'elle reçoit. Travaillez sur une copie. Attention : [...t] ne copie pas les tableaux qui sont dans t.",
  en:
    "The function changes the array that it receives. Work on a copy. Careful: [...a] does not copy the arrays that are inside a.",
};

const TEXT_FOR_NUMBER: Symptom = {
  id: "text-for-number",
  shows: differs((got, expected) => typeof expected !== "string" && got === String(expected)),
  fr: 'Le résultat est un texte : "12" n\'est pas 12, et "true" n\'est pas true.',
  en: 'The result is a text: "12" is not 12, and "true" is not true.',
};

export const NUMBER_FOR_BOOLEAN: Symptom = {
  id: "number-for-boolean",
  shows: differs((got, expected) => typeof got === "number" && expected === (got !== 0)),
  fr:
    "Le résultat est un nombre, et non true ou false. Une comparaison donne un booléen, alors que && et || peuvent rendre un nombre tel quel.",
  en:
    "The result is a number, and not true or false. A comparison gives a boolean, while && and || may give back a number as it is.",
};

/** Every failing case must show these. */
const HABITS: readonly Symptom[] = [
  {
    id: "prints-instead-of-returning",
    shows: ({ run }, talks) => isNothing(run.result) && run.printed !== "" && !talks,
    fr:
      "La fonction affiche son résultat au lieu de le renvoyer. console.log montre une valeur à l'écran ; seul return la donne au reste du programme.",
    en:
      "The function prints its result and does not return it. console.log shows a value on screen; only return hands it to the rest of the program.",
  },
  {
    id: "returns-nothing",
    shows: ({ run, expected, remark }, talks) =>
      isNothing(run.result) && !(remark && talks) && !isNothing(expected?.result),
    fr:
      "La fonction renvoie undefined. Soit elle finit sans passer par un return, soit elle lit une case qui n'existe pas, comme t[-1] ou t[t.length].",
    en:
      "The function returns undefined. Either it ends without reaching a return, or it reads a place that does not exist, such as a[-1] or a[a.length].",
  },
  TEXT_FOR_NUMBER,
  NUMBER_FOR_BOOLEAN,
];

/** Where our version has one array in several places, the same items in new arrays are not the same. */
function sameOutcome(a: Run | undefined, b: Run, anyOrder?: boolean): boolean {
  return !!a && a.asked === b.asked && a.stopped === b.stopped &&
    (!a.sharesRows || !!b.sharesRows) &&
    fingerprint(a.result, anyOrder) === fingerprint(b.result, anyOrder);
}

/** What no behaviour can tell apart, such as a constant's name put in quotes. */
function misspellingIn(project: Project, code: string): Remark | undefined {
  const found = project.misspellings?.find(({ pattern }) => code.search(pattern) !== -1);
  return found &&
    { id: found.id, fr: found.fr, en: found.en, ...found.isDoubt && { isDoubt: true } };
}

/** `misses` come smallest first. Gives the mistake, and the miss that shows it if not the first. */
export function recogniseMistake(
  bench: Bench,
  misses: readonly Miss[],
  texts: readonly string[],
): { mistake?: Remark; miss?: Miss } {
  const code = texts.join("\n").replace(/\/\*[^]*?(?:\*\/|$)|\/\/.*/g, "");
  const found = byBehaviour(bench, misses, code);
  return { ...found, mistake: misspellingIn(bench.project, code) ?? found.mistake };
}

function byBehaviour(
  bench: Bench,
  misses: readonly Miss[],
  code: string,
): { mistake?: Remark; miss?: Miss } {
  const { talks = false, anyOrder } = bench.exercise;
  const mistakes = (bench.exercise.mistakes ?? []).filter(({ edit, shownBy }) =>
    applies(bench.project, bench.exercise, edit) && (!shownBy || code.search(shownBy) !== -1)
  );
  const bare = ({ id, fr, en }: Remark): Remark => ({ id, fr, en });
  const told = tellingError(misses);
  if (told) return told;
  const changing = misses.find((miss) => CHANGES_ARGUMENT.shows(miss, talks));
  if (changing) return { mistake: bare(CHANGES_ARGUMENT), miss: changing };
  if (misses.every((miss) => HABITS[0].shows(miss, talks))) return { mistake: bare(HABITS[0]) };

  // Of the known wrong versions that fail just as the pupil does, take the one that fails least.
  const compared = misses.filter(({ at, expected, run }) =>
    at && expected && run.checks === undefined
  );
  const sharedWith = memoised(({ edit }: Mistake): Miss[] =>
    compared.filter(({ at, run }) =>
      sameOutcome(bench.edited(edit).rules[at![0]][at![1]]?.[0], run, anyOrder)
    )
  );
  const twins = mistakes.filter((each) =>
    compared.length > 0 && sharedWith(each).length === compared.length
  );
  const failures = ({ edit }: Mistake): number =>
    bench.edited(edit).rules.flatMap((cases, rule) =>
      cases.filter(([run], index) =>
        run && !sameOutcome(bench.model.rules[rule][index][0], run, anyOrder)
      )
    ).length;
  // A wrong yes or no is the same whatever its cause, so there the two must fail the very same cases.
  const margin = compared.some(({ run }) => typeof run.result === "boolean") ? 1 : 1.25;
  const twin = twins.sort((a, b) => failures(a) - failures(b)).find((each) =>
    failures(each) <= margin * compared.length
  );
  const known = twin ?? HABITS.find((habit) => misses.every((miss) => habit.shows(miss, talks)));
  if (known) return { mistake: bare(known) };

  // A second slip must not hide the first. Two wrong lists are seldom the same by chance.
  for (const mistake of mistakes) {
    const shared = sharedWith(mistake).filter(({ run }) =>
      Array.isArray(run.result) && run.result.length > 0
    );
    if (shared.length > compared.length / 2) return { mistake: bare(mistake), miss: shared[0] };
  }
  const isText = TEXT_FOR_NUMBER.shows(misses[0], talks);
  return { mistake: misses[0].remark ?? (isText ? bare(TEXT_FOR_NUMBER) : undefined) };
}
