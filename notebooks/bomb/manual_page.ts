// What the manual's four exercises share. Their rules are the manual's own.
import {
  both,
  calls,
  drawn,
  type ExerciseSpec,
  type Mistake,
  type Rule,
  together,
} from "@recre/kit";
import type { Colour } from "../../games/bomb/colours.ts";
import { decidingRule, MANUAL } from "../../games/bomb/manual.ts";
import { createSerialNumber } from "../../games/bomb/serial.ts";
import { createCombination } from "../../games/bomb/wires.ts";
import { COUNTS_FROM_ONE, extremesDecidedBy, isIndexOf } from "./cases.ts";

const OUT_OF_ORDER = {
  id: "rule-out-of-order",
  fr:
    "Sur cette bombe, plusieurs règles s'appliquent, et vous ne suivez pas la première. Dans le manuel, « sinon » veut dire : seulement si aucune des règles précédentes ne s'applique.",
  en:
    'On this bomb several rules apply, and you do not follow the first. In the manual, "otherwise" means: only if no rule above applies.',
};

const SHARED_MISTAKES: readonly Mistake[] = [
  { ...COUNTS_FROM_ONE, edit: [/return (.*);/g, "return $1 + 1;"] },
  { ...OUT_OF_ORDER, edit: [/( {2}if .*\n)((?: {2}if .*\n)+)/, "$2$1"] },
  {
    id: "more-than-one",
    edit: [/> 1/g, ">= 1"],
    fr: "« Plus d'un fil » veut dire deux fils ou davantage.",
    en: '"More than one wire" means two wires or more.',
  },
];

const NEGATIVE_INDEX: Mistake = {
  id: "negative-index",
  shownBy: /\[\s*(?:-\s*1|\w+\.length)\s*\]/,
  edit: [/colours\[\d\]/, "colours[-1]"],
  fr:
    "La règle qui regarde le dernier fil ne s'applique jamais. En TypeScript, t[-1] n'existe pas, et t[t.length] non plus.",
  en:
    "The rule that looks at the last wire never applies. In TypeScript there is no a[-1], and no a[a.length] either.",
};

const LONG_PAGE_MISTAKES: readonly Mistake[] = [
  { ...OUT_OF_ORDER, edit: [/( {2}if .*\n)( {2}if .*\n)( {2}return)/, "$2$1$3"] },
  {
    ...OUT_OF_ORDER,
    edit: [/( {2}if .*\n)((?: {2}if .*\n)+?)( {2}if .*\n)( {2}return)/, "$3$2$1$4"],
  },
  {
    id: "exactly-one",
    edit: [/\) === 1/g, ") >= 1"],
    fr: "« Exactement un fil » veut dire un seul : ni zéro, ni deux ou plus.",
    en: '"Exactly one wire" means just one: not none, and not two or more.',
  },
  {
    id: "serial-ignored",
    edit: [" && isSerialOdd(serial)", ""],
    fr: "La première règle a deux conditions, et l'une d'elles porte sur le numéro de série.",
    en: "The first rule has two conditions, and one of them is about the serial number.",
  },
  {
    id: "or-for-and",
    shownBy: /\|\|/,
    edit: [/&&/g, "||"],
    fr: "Quand une règle dit « et », ses deux conditions doivent être vraies. || veut dire « ou ».",
    en: 'When a rule says "and", both its conditions must hold. || means "or".',
  },
];

/** A rule's cases are the bombs that it decides, so common bombs cannot hide a rare rule. */
function rulesOf(wires: number): Rule[] {
  return MANUAL[wires].map(({ text }, index) => ({
    ...text,
    cases: together(
      drawn(
        60,
        (random): [Colour[], string] | [Colour[]] =>
          wires === 3
            ? [createCombination(3, random)]
            : [createCombination(wires, random), createSerialNumber(random)],
        (colours, serial = "0") => decidingRule(colours, serial) === index,
      ),
      calls(...extremesDecidedBy(wires, index).map((args) => wires === 3 ? [args[0]] : args)),
    ),
  }));
}

export function manualPage(wires: number): Omit<ExerciseSpec, "name"> {
  return {
    dictated: true,
    details: MANUAL[wires].map(({ text }) => text),
    rules: rulesOf(wires),
    hints: [
      both(
        "Écrivez un if par règle, dans l'ordre du manuel, chacun avec son return.",
        "Write one if a rule, in the manual's order, each with its return.",
      ),
      wires === 3
        ? both(
          "compter_couleur et dernier_fil font presque tout le travail.",
          "countColour and lastWireOf do nearly all the work.",
        )
        : both(
          "Servez-vous de compter_couleur et de est_numero_impair. « Et » s'écrit &&.",
          'Use countColour and isSerialOdd. "And" is written &&.',
        ),
      both(
        `Le premier fil a l'indice 0, et le dernier l'indice ${
          wires - 1
        }. « Pas de fil rouge » veut dire que le nombre de fils rouges vaut 0.`,
        `The first wire has index 0, and the last has index ${
          wires - 1
        }. "No red wire" means that the count of red wires is 0.`,
      ),
    ],
    mistakes: [
      ...SHARED_MISTAKES,
      ...(wires > 3 ? LONG_PAGE_MISTAKES : []),
      // On the other pages, no bomb meets both of the first two rules.
      ...(wires === 3 || wires === 5
        ? [{ ...OUT_OF_ORDER, edit: [/( {2}if .*\n)( {2}if .*\n)/, "$2$1"] as const }]
        : []),
      ...(wires === 4 || wires === 5 ? [NEGATIVE_INDEX] : []),
      // The two shortest pages also return a computed index, which this mistake leaves right.
      ...(wires <= 4
        ? [{ ...COUNTS_FROM_ONE, edit: [/return (\d)/g, "return $1 + 1"] as const }]
        : []),
    ],
    makesSense: isIndexOf,
  };
}
