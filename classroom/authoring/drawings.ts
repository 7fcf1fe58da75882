// Tries a project's `draw` on the calls of its exercises. A check would hide its failure from everyone.
import { causeOf } from "../../common/failure.ts";
import type { Translated } from "../../games/language.ts";
import type { Bench } from "../feedback/checking/trials.ts";
import { showCall } from "../feedback/checking/values.ts";
import type { Project } from "../project/types.ts";
import { type Finding, languagesOf, placeOf, warning } from "./findings.ts";
import { knownCalls } from "./witnesses.ts";

const MAX_CALLS = 12;

/** What is left in a picture by a value that was not what `draw` took it for. */
const BOTCHED = /\bNaN\b|\bundefined\b|\[object Object\]/;

const PARAMETERS: Translated = {
  fr: "Ses paramètres sont (exercise, args, result, language), et result peut être undefined",
  en: "Its parameters are (exercise, args, result, language), and result may be undefined",
};

/** `given` is the text of the values, which may themselves hold a `NaN`. */
function faultIn(picture: unknown, given: string): Translated | undefined {
  const { svg, text } = Object(picture);
  if (typeof svg !== "string" || typeof text !== "string") {
    return { fr: "le résultat n'est pas un dessin { svg, text }", en: "it gives no { svg, text }" };
  }
  const [botched] = `${svg} ${text}`.match(BOTCHED) ?? [];
  if (!botched || given.includes(botched)) return undefined;
  return { fr: `le dessin contient ${botched}`, en: `the picture holds ${botched}` };
}

export function faultyDrawings(project: Project, benches: readonly Bench[]): Finding[] {
  if (!project.draw) return [];
  const file =
    Object.keys(project.packed.files).filter((path) => /(?:^|\/)project\.ts$/.test(path))[0];
  const said = (fr: string, en: string): Finding[] => [
    warning(placeOf(project, { file, line: 1 }, "draw"), {
      fr: `${fr}. ${PARAMETERS.fr}`,
      en: `${en}. ${PARAMETERS.en}`,
    }),
  ];
  let hasTried = false, hasDrawn = false;
  for (const bench of benches) {
    const { exercise, trial } = bench;
    const judged = trial.rules.flat().filter(({ example }) => example === undefined)
      .map(({ args }) => ({ args, result: undefined }));
    for (const { args, result } of [...knownCalls(bench), ...judged].slice(0, MAX_CALLS)) {
      for (
        const [language, shown] of languagesOf(project).flatMap((each) =>
          [[each], [each, result]] as const
        )
      ) {
        let fault: Translated | undefined;
        try {
          const picture = project.draw(
            exercise,
            structuredClone(args),
            structuredClone(shown),
            language,
          );
          hasTried = true, hasDrawn ||= !!picture;
          fault = picture ? faultIn(picture, JSON.stringify([args, shown ?? null])) : undefined;
        } catch (thrown) {
          fault = causeOf(thrown);
        }
        if (!fault) continue;
        const call = showCall({ ...project, writeValue: undefined }, exercise, args, "en");
        return said(`draw échoue sur ${call} : ${fault.fr}`, `draw fails on ${call}: ${fault.en}`);
      }
    }
  }
  return hasTried && !hasDrawn && benches.length === project.exercises.length
    ? said("draw ne dessine aucun appel des exemples", "draw draws none of the examples' calls")
    : [];
}
