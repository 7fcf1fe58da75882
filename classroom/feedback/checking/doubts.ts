// Losses that may come from our limits and not from a wrong result. The teacher is asked to look.
import type { Translated } from "../../../games/language.ts";
import { calledName, isLoop, nodesIn } from "../../project/source/syntax.ts";
import type { Chosen } from "../../work/choosing.ts";
import type { Crash } from "../../realm/runner.ts";
import { CRASHES } from "./crashes.ts";
import { differsByRounding, fingerprint } from "./values.ts";
import type { Verdict } from "./verdict.ts";
import { classify, unknownNameIn } from "../errors/classify.ts";
import { isImage } from "../../project/paint/showing.ts";
import { isAction } from "../../work/preparation.ts";

/** A pupil who writes such a number in a loop's condition means the loop to be long. */
const LONG_LOOP = 1_000_000;

const hasLongLoop = ({ node }: Chosen): boolean =>
  nodesIn(node).filter(isLoop).flatMap((loop) => Object(loop).test ?? []).flatMap((test) =>
    nodesIn(test)
  )
    .some((each) => each.type === "NumericLiteral" && each.value >= LONG_LOOP);

export const CUT_SHORT: Translated = {
  fr: "le correcteur l'a interrompue, alors qu'elle n'est peut-être que très lente",
  en: "the grader cut it short, and it may only be very slow",
};

/** A name that the code could not find, and the module from which it imports it. */
export function missingImportIn(
  verdict: Verdict | undefined,
  definitions: readonly Chosen[],
): [name: string, module: string] | undefined {
  const unknown = verdict?.rules.flatMap(({ misses }) => misses).map(({ run }) =>
    unknownNameIn(run.error)
  );
  return definitions.flatMap(({ imports }) => [...imports]).find(([name]) =>
    unknown?.includes(name)
  );
}

/** Pictures that are compared with one another cannot each have their own luck. */
export function isDrawnByChance(
  verdict: Verdict | undefined,
  definitions: readonly Chosen[],
): boolean {
  const { call, run } = verdict?.smallest ?? {};
  return !!call?.comparedWith && isImage(run?.result) &&
    definitions.some((each) =>
      !isAction(each) && nodesIn(each.node).some((node) => calledName(node) === "random")
    );
}

export function doubtAbout(
  verdict: Verdict | undefined,
  crash: Crash | undefined,
  definitions: readonly Chosen[],
  wantsPromise: boolean,
): Translated | undefined {
  if (crash) return CRASHES[crash];
  const misses = verdict?.rules.flatMap(({ misses }) => misses) ?? [];
  if (misses.some(({ run }) => run.stopped === "loop") && definitions.some(hasLongLoop)) {
    return CUT_SHORT;
  }
  if (isDrawnByChance(verdict, definitions)) {
    return {
      fr: "son dessin tire au hasard, ce qui fausse la comparaison de ses images",
      en: "its drawing uses chance, which upsets the comparing of its pictures",
    };
  }
  const errors = misses.map(({ run }) => run.error ?? "");
  const [, module] = missingImportIn(verdict, definitions) ?? [];
  if (module !== undefined) {
    return {
      fr: `elle importe « ${module} », que le correcteur n'a pas`,
      en: `it imports "${module}", which the grader does not have`,
    };
  }
  // A call to `exit` is the pupil's way to end the function, and no limit of ours.
  const host = errors.filter((error) => !error.endsWith(".exit()")).map(classify)
    .find(({ kind }) => kind === "reaches-outside")?.name;
  if (host) {
    return {
      fr: `elle demande à ${host} quelque chose que le correcteur n'offre pas`,
      en: `it asks ${host} for something that the grader does not offer`,
    };
  }
  if (!wantsPromise && misses.some(({ run }) => fingerprint(run.result) === '{"$":"Promise"}')) {
    return {
      fr: "elle est asynchrone, alors que l'énoncé ne le demande pas",
      en: "it is asynchronous, which the statement does not ask",
    };
  }
  if (
    misses.length > 0 &&
    misses.every(({ run, expected }) => differsByRounding(run.result, expected?.result))
  ) {
    return {
      fr: "ses résultats ne diffèrent des nôtres que par les dernières décimales",
      en: "its results differ from ours only in their last decimals",
    };
  }
  if (verdict?.mayBeHonest && verdict.rules.some(({ unearned }) => unearned === "starter")) {
    return {
      fr:
        "elle réussit les exemples de l'énoncé, qui peuvent être recopiés, mais aucun test caché entier de plus que le code de départ",
      en:
        "it passes the visible examples, which can be copied, but no whole hidden test more than the starting code",
    };
  }
  if (verdict?.mayBeHonest && !verdict.passed) {
    return {
      fr:
        "des tests qu'elle réussit ne sont pas comptés, car une fonction qui ne calcule rien les réussirait aussi, et le sujet a trop peu de cas cachés pour trancher",
      en:
        "some tests that it passes are not counted, since a function that computes nothing would pass them too, and the project has too few hidden cases to tell",
    };
  }
  if (verdict?.mayBeHonest) {
    return {
      fr:
        "elle semble recopier les exemples, mais le sujet a trop peu de cas cachés pour en être sûr",
      en: "it seems to copy the examples, but the project has too few hidden cases to be sure",
    };
  }
  const remark = [...misses.map(({ remark }) => remark), verdict?.mistake].find((each) =>
    each?.isDoubt
  );
  return remark && { fr: remark.fr, en: remark.en };
}
