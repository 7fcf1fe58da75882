// Judges what a game of the bomb shows, and whether its result agrees.
import { type Judge, memoised, type Run, screensOf } from "@recre/kit";
import { type Colour, COLOUR_NAMES, COLOURS } from "../../games/bomb/colours.ts";
import { wireToCut } from "../../games/bomb/defuse.ts";
import { createBomb } from "../../games/bomb/wires.ts";
import { ALPHANUMERIC_LENGTH, drawnColours, SERIAL_LENGTH } from "./cases.ts";

/** Digits, or the bonus's letters and digits, or digits in groups. */
function serialIn(screen: string): string | undefined {
  return [
    `\\d{${SERIAL_LENGTH}}`,
    `\\b(?=[A-Z]*\\d)[A-Z\\d]{${ALPHANUMERIC_LENGTH}}\\b`,
    `\\d(?:[ .-]?\\d){${SERIAL_LENGTH - 1}}`,
  ].map((form) => screen.match(form)?.[0]).find(Boolean);
}

function namedColours(screen: string): Colour[] {
  return (screen.toLowerCase().match(/\p{L}+/gu) ?? []).flatMap((word) =>
    COLOURS.filter((colour) => colour === word || COLOUR_NAMES[colour].fr === word)
  );
}

/** What the player saw before choosing a wire, and after. */
const seenIn = memoised((run: Run) => {
  const [before, ...after] = screensOf(run);
  const drawn = drawnColours({ ...run, printed: before });
  const wires = drawn.length > 0 ? drawn : namedColours(before);
  return { serial: serialIn(before), wires, outcome: after.join("").trim() };
}, new WeakMap());

export const showsSerialAndBomb: Judge = (runs, { args: [count] }) => {
  const faulty = runs.find((run) => {
    const { serial, wires } = seenIn(run);
    return !serial || wires.length !== count || wires.includes(undefined!) || run.asked !== 1;
  });
  return faulty && {
    id: "bomb-not-shown",
    // Wires may be drawn in a way of the pupil's own, which only a person can read.
    isDoubt: drawnColours(faulty).length === 0 && screensOf(faulty)[0].split("\n").length > 4,
    fr:
      "Le joueur doit d'abord voir le numéro de série et une bombe qui a le bon nombre de fils, puis choisir un seul fil.",
    en:
      "The player must first see the serial number and a bomb with the right number of wires, then choose one wire.",
  };
};

/** The statement's own words, where they open a sentence. Any others are free. */
const announcing = (words: string): RegExp =>
  new RegExp(
    `(?:^|[.!,])[^\\p{L}\\n]*(?:c'est |vous avez |tu as |vous êtes |tu es )?(?:${words})(?!\\p{L}|\\s*[:=]\\s*\\d|\\s*\\?)`,
    "imu",
  );
const LOST = announcing("perdu|you lose|you lost"), SAVED = announcing("sauvée?s?|saved");

const GOOD_NEWS =
  /gagn|sauv|d[ée]samorc|bravo|\bouf\b|victoire|f[ée]licit|r[ée]ussi|bien jou|\bw[io]n\b|saved|defused|well done|congrat|phew/;
const BAD_NEWS =
  /perdu|bo+u*m+\b|explos|explod|\brat[ée]|[ée]chec|dommage|\bmort|game over|\blos[et]|fail|\bdead/;
const DENIAL = /\b(?:pas|sans|aucune?|not?|never)\b|n't|[ée]vit[ée]|avoid/;

/** Above 0 for a message in the pupil's own words that reads as a win, and below for a loss. */
function moodOf(message: string): number {
  return message.toLowerCase().split(/[.,;:!?\n]/).reduce((mood, clause) => {
    const news = Number(GOOD_NEWS.test(clause)) - Number(BAD_NEWS.test(clause));
    return mood + (DENIAL.test(clause) ? -news : news);
  }, 0);
}

export const showsTheOutcome: Judge = (runs) => {
  const [wins, losses] = [true, false].map((result) =>
    runs.filter((run) => run.result === result).map((run) => seenIn(run).outcome)
  );
  // Free words can be misread, so it takes both messages to say that they are swapped.
  const areSwapped = wins.some((text) => moodOf(text) < 0) &&
    losses.some((text) => moodOf(text) > 0);
  const isSure = wins.some((text) => LOST.test(text)) || losses.some((text) => SAVED.test(text));
  if (areSwapped || isSure) {
    return {
      id: "outcome-reversed",
      isDoubt: !isSure,
      fr:
        "Le message contredit le résultat : il faut annoncer la victoire quand la bombe est désamorcée, et la défaite seulement quand elle explose.",
      en:
        "The message contradicts the result: a win is for a bomb that is defused, and a loss only for one that explodes.",
    };
  }
  if (wins.some((text) => text && losses.includes(text))) {
    return {
      id: "outcome-not-shown",
      fr: "Le joueur lit la même chose, que la bombe soit désamorcée ou qu'elle explose.",
      en: "The player reads the same thing, whether the bomb is defused or explodes.",
    };
  }
  return runs.every((run) => seenIn(run).outcome !== "") ? undefined : {
    id: "outcome-not-shown",
    fr: "Après sa réponse, le joueur doit lire s'il a gagné ou perdu : return ne lui montre rien.",
    en:
      "After answering, the player must read whether they won or lost: return shows them nothing.",
  };
};

export const tellsTheTruth: Judge = (runs, call) => {
  const unseen = showsSerialAndBomb(runs, call);
  if (unseen) return unseen;
  const seen = runs.map((run) => seenIn(run));
  const cut = Number(call.answers![0]);
  for (const [index, { wires, serial }] of seen.entries()) {
    const right = wireToCut(createBomb(wires), serial!);
    if (runs[index].result === (right === cut)) continue;
    return {
      id: "another-bomb",
      fr:
        `Le résultat ne correspond pas à la bombe affichée : avec le numéro ${serial}, le bon fil est le ${right}. Renvoyez-vous true quand elle est désamorcée ? La bombe et le numéro vérifiés sont-ils bien ceux que le joueur a vus ?`,
      en:
        `The result does not match the bomb shown: with the number ${serial}, the right wire is ${right}. Do you return true when it is defused? Are the bomb and the number that you check those that the player saw?`,
    };
  }
  const isFixed = (part: "wires" | "serial"): boolean =>
    seen.length > 1 && seen.every((each) => String(each[part]) === String(seen[0][part]));
  return !isFixed("wires") && !isFixed("serial") ? undefined : {
    id: "always-the-same-bomb",
    fr: "Chaque partie doit tirer de nouveaux fils et un nouveau numéro de série.",
    en: "Each game must draw new wires and a new serial number.",
  };
};

/** The statement does not ask for a check. A game that makes one must make it for this bomb. */
export const refusesMissingWires: Judge = ([{ asked }], { args: [count] }) =>
  asked !== 2 ? undefined : {
    id: "missing-wire-cut",
    fr:
      `Cette bombe a ${count} fils, et le jeu laisse couper le fil ${count}, qui n'existe pas. La question doit tenir compte du nombre de fils.`,
    en:
      `This bomb has ${count} wires, and the game lets wire ${count} be cut, which does not exist. The question must heed the number of wires.`,
  };
