// The methods of a class share its state, so one that is wrong fails the examples of others. This
// finds which are charged, so that one mistake costs once.
import type { Translated } from "../../../games/language.ts";
import { writtenWith } from "../../project/names.ts";
import { examplesOf } from "../../project/source/model.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { methodOf } from "../../work/classes.ts";
import type { Work } from "../../work/work.ts";
import { type ClassCode, classCodeOf } from "./class_code.ts";
import type { Miss } from "./misses.ts";
import type { Verdict } from "./verdict.ts";

/** How a method did. A verdict is missing if it crashed. */
export interface Tried {
  readonly exercise: Exercise;
  /** In the pupil's class as it is. */
  readonly own?: Verdict;
  /** With all our other members around it. */
  readonly amongOurs?: Verdict;
  readonly best?: Verdict;
}

export interface Blame {
  /** It keeps its data otherwise, or passes only with our methods while no other is charged. */
  readonly isJudgedAsItIs?: boolean;
  /** It keeps its data as we do, so what it does among our members is its own doing. */
  readonly isJudgedAmongOurs?: boolean;
  /** It does better in its own class only because a method that its examples call does nothing. */
  readonly isMasked?: boolean;
  /** It fails only in examples that call this other one, which is charged. */
  readonly spoiledBy?: Exercise;
  /** It is charged for a fault that the other methods' examples do not show. */
  readonly passesAmongOurs?: boolean;
  readonly doubt?: Translated;
}

const NO_METHOD_ALONE: Translated = {
  fr:
    "elle réussit au milieu des méthodes du corrigé, et les autres aussi : l'erreur peut venir d'une autre méthode, du constructeur ou d'un attribut, et elle n'est comptée qu'ici",
  en:
    "it passes among the solution's methods, and so do the others: the fault may be in another method, in the constructor or in a field, and it is charged only here",
};

const spoiled = ({ name }: Exercise): Translated => ({
  fr:
    `elle n'échoue que là où ${name} est appelée aussi, et la classe range ses données autrement que le corrigé : l'erreur n'est comptée que pour ${name}`,
  en:
    `it fails only where ${name} is called too, and the class keeps its data otherwise than the solution: the fault is charged to ${name} alone`,
});

const mayBeSpoiled = ({ name }: Exercise): Translated => ({
  fr:
    `la classe range ses données autrement que le corrigé, et l'erreur peut aussi venir de ${name}`,
  en: `the class keeps its data otherwise than the solution, and the fault may also be in ${name}`,
});

const notFedBy = ({ name }: Exercise): Translated => ({
  fr: `${name} ne modifie aucun des champs qu'elle lit, et l'erreur peut aussi venir de là`,
  en: `${name} changes none of the fields that it reads, and the fault may also be there`,
});

const sharedByAll = (variable: string, { name }: Exercise): Translated => ({
  fr:
    `la classe range ses données dans la variable ${variable}, que tous ses objets partagent : l'erreur n'est comptée que pour ${name}`,
  en:
    `the class keeps its data in the variable ${variable}, which all its objects share: the fault is charged to ${name} alone`,
});

const lacksPartner = ({ name }: Exercise): Translated => ({
  fr:
    `elle n'échoue qu'avec ${name} du corrigé, qui remplace celle de l'élève et range peut-être les données autrement`,
  en:
    `it fails only with the solution's ${name}, which stands in for the pupil's and may keep the data otherwise`,
});

const mayBeMasked = ({ name }: Exercise): Translated => ({
  fr: `elle échoue au milieu des méthodes du corrigé, et l'erreur de ${name} peut cacher la sienne`,
  en: `it fails among the solution's methods, and the fault in ${name} may hide its own`,
});

const missesIn = (verdict?: Verdict): Miss[] =>
  verdict?.rules.flatMap(({ misses }) => misses) ?? [];

/** Each example that fails, up to its failure. */
const failuresIn = (verdict?: Verdict): string[] => missesIn(verdict).map(({ code = "" }) => code);

const exercisesOf = (tried: readonly Tried[]): Exercise[] => tried.map(({ exercise }) => exercise);

/** One pupil's class, and how each of its written methods did. */
interface TriedClass {
  readonly project: Project;
  readonly code: ClassCode;
  readonly tried: readonly Tried[];
}

/** Whether `other` is called in each example that this one fails. */
const spoils = ({ code }: TriedClass, other: Exercise, { exercise, own }: Tried): boolean =>
  other !== exercise && !!own && failuresIn(own).every((example) => code.calls(example, other));

/** It changes the data without the count that one of these goes by, and so spoils that one. */
const leavesCountBehind = (whole: TriedClass, suspect: Exercise, failing: readonly Tried[]) =>
  failing.some((each) =>
    spoils(whole, suspect, each) && whole.code.leavesBehind(each.exercise, suspect)
  );

/** It explains every failure, or else takes part in no example that passes. A constructor is in them all. */
function likeliest(whole: TriedClass, failing: readonly Tried[]): Exercise {
  const { project, code, tried } = whole;
  const passing = tried.filter(({ own }) => own?.passed)
    .flatMap(({ exercise }) => examplesOf(project, exercise, "en"));
  function ranks(suspect: Exercise): number[] {
    const isConstructor = methodOf(suspect) === "constructor";
    const explainsAll = !isConstructor &&
      failing.every((each) => each.exercise === suspect || spoils(whole, suspect, each));
    const trust = passing.filter((example) => code.calls(example, suspect)).length;
    const spoilt = failing.filter((each) => spoils(whole, suspect, each)).length;
    const isBehind = leavesCountBehind(whole, suspect, failing);
    return [
      !code.isMethod(suspect),
      !isBehind,
      !explainsAll,
      trust > 0,
      isConstructor,
      -spoilt,
      trust,
    ]
      .map(Number);
  }
  return exercisesOf(failing)
    .sort((a, b) => ranks(a).map((rank, at) => rank - ranks(b)[at]).find(Boolean) ?? 0)[0];
}

/** Charges the `sure` methods, then the likeliest of the `unclear`. Gives the excuse of each other one. */
function excusesAmong(
  whole: TriedClass,
  sure: readonly Exercise[],
  unclear: readonly Tried[],
): [excused: Exercise, charged: Exercise][] {
  if (unclear.length === 0) return [];
  const [charged = likeliest(whole, unclear), ...others] = sure;
  const excused = unclear.filter((each) => spoils(whole, charged, each));
  const left = unclear.filter((each) => each.exercise !== charged && !excused.includes(each));
  return [
    ...excused.map(({ exercise }): [Exercise, Exercise] => [exercise, charged]),
    ...excusesAmong(whole, others, left),
  ];
}

/** Which of `others` may hide its fault: it does worse among ours, in examples that call that one. */
function maskOf(
  { code }: TriedClass,
  { exercise, own, amongOurs }: Tried,
  others: readonly Exercise[],
): Exercise | undefined {
  const isWorse = !!own && missesIn(own).length < missesIn(amongOurs).length;
  if (!isWorse || code.keepsOwnState(exercise, false)) return undefined;
  return others.find((other) =>
    other !== exercise && failuresIn(amongOurs).some((example) => code.calls(example, other))
  );
}

/** `tried` are the written exercises of one class. */
export function blameAmong(work: Work, tried: readonly Tried[]): Map<Exercise, Blame> {
  const { project } = work, all = writtenWith(project, tried[0].exercise);
  const code = classCodeOf(work, all), whole = { project, code, tried };
  const unwritten = all.filter((each) => !exercisesOf(tried).includes(each));
  const neverPassing = tried.filter(({ best }) => !best?.passed);
  const lent = tried.filter(({ own }) => !own?.passed);
  const sharing = lent.filter(({ exercise }) => code.outsideVariableOf(exercise));
  if (sharing.length > 0) {
    const charged = likeliest(whole, sharing);
    const doubt = sharedByAll(code.outsideVariableOf(charged)!, charged);
    const spoilt = lent.filter((each) =>
      sharing.some((other) => other === each || spoils(whole, other.exercise, each))
    );
    return new Map(spoilt.map(({ exercise }) => [
      exercise,
      exercise === charged ? { isJudgedAsItIs: true, doubt } : { spoiledBy: charged, doubt },
    ]));
  }
  if (neverPassing.length + unwritten.length === 0 && lent.length > 0) {
    const blame = { isJudgedAsItIs: true, passesAmongOurs: true, doubt: NO_METHOD_ALONE };
    return new Map([[likeliest(whole, lent), blame]]);
  }

  // Among our members, a method that reads other data than ours, or reads it otherwise, proves nothing.
  const masked = tried.filter((each) => maskOf(whole, each, unwritten));
  const readsOtherwise = code.leavesFieldAside(exercisesOf(tried)) ||
    lent.some(({ exercise }) => leavesCountBehind(whole, exercise, neverPassing)) ||
    tried.some((each) => each.own?.passed && !each.amongOurs?.passed && !masked.includes(each));
  // There, one that passes only among ours may be the one that disagrees with the rest of the class.
  const odd = readsOtherwise && neverPassing.length > 0 ? likeliest(whole, lent) : undefined;
  const failing = tried.filter((each) =>
    neverPassing.includes(each) ||
    (each.exercise === odd && neverPassing.some((other) => spoils(whole, odd, other)))
  );
  const apart = failing.filter(({ exercise }) => code.keepsOwnState(exercise, readsOtherwise));
  const unclear = apart.filter(({ exercise }) => !code.isPlainlyWrong(exercise));
  const sure = [...unwritten, ...exercisesOf(failing.filter((each) => !unclear.includes(each)))];
  const excuses = new Map(excusesAmong(whole, sure, unclear));
  // A forgotten guard hides nothing, but two other mistakes may cancel out.
  const wrong = exercisesOf(
    failing.filter(({ own }) =>
      failuresIn(own).some((each) => !/assert(?:Throws|Rejects)/.test(each))
    ),
  );

  /** Ours stands in for a method that is not written, and the pupil may have meant the data to lie otherwise. */
  function doubtOverPartner(each: Tried): Translated | undefined {
    const lacking = unwritten.find((other) => spoils(whole, other, each));
    return lacking && code.usesFields(each.exercise) && !code.isPlainlyWrong(each.exercise)
      ? lacksPartner(lacking)
      : undefined;
  }

  /** A charged method may owe some of its failures to another one. */
  function doubtOverRival({ exercise, own }: Tried): Translated | undefined {
    const hasExcused = [...excuses.values()].includes(exercise);
    const others = exercisesOf(failing).filter((other) => !hasExcused || !excuses.has(other));
    const behind = exercisesOf(tried).filter((other) =>
      !hasExcused && code.neverFeeds(exercise, other)
    );
    const rival = [...behind, ...unwritten, ...others].find((other) =>
      other !== exercise && failuresIn(own).some((example) => code.calls(example, other))
    );
    return rival && (behind.includes(rival) ? notFedBy : mayBeSpoiled)(rival);
  }

  function blameOf(each: Tried): Blame {
    if (masked.includes(each)) return { isMasked: true, doubt: doubtOverPartner(each) };
    const spoiledBy = excuses.get(each.exercise);
    if (spoiledBy) return { spoiledBy, doubt: spoiled(spoiledBy) };
    const mask = maskOf(whole, each, wrong), maskDoubt = mask && mayBeMasked(mask);
    if (!failing.includes(each)) return { doubt: maskDoubt };
    if (!apart.includes(each)) {
      return { isJudgedAmongOurs: true, doubt: doubtOverPartner(each) ?? maskDoubt };
    }
    const rivalDoubt = unclear.includes(each) ? doubtOverRival(each) : undefined;
    return { isJudgedAsItIs: true, doubt: rivalDoubt ?? maskDoubt };
  }
  return new Map(tried.map((each) => [each.exercise, blameOf(each)]));
}
