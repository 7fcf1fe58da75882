// Model-written: four of the sample pupils, and disguised copies of their work.
import { readFileSync } from "node:fs";
import { ROOT } from "../../support/processes.ts";

const sample = (path: string): string =>
  readFileSync(`${ROOT}samples/slots/class/Exemple ${path}`, "utf8");

const ALICE = sample("Alice.ts");
const CHLOE = sample("Chloé/bandit_manchot.ts");
const DAVID = sample("David.ts");
const EMMA = sample("Emma.js");

const functionsOf = (code: string): string[] => code.split(/\n\n(?=\S)/);
const renamed = (code: string): string =>
  code.replace(/\b(chaine|mise|hasard|gains|trouve|total|resultat|pot|taille)\b/g, "mon_$1")
    .replace(/Mise :|Encore \?/g, "À vous de jouer");
const reformatted = (code: string): string =>
  code.replaceAll(";\n", "; // voilà\n\n").replace(/ ([=<>*]|==) /g, "$1").replaceAll(
    "export ",
    "",
  );
const reordered = (code: string): string => functionsOf(code).reverse().join("\n\n");
const partial = (code: string, from: number, to: number): string =>
  functionsOf(code).slice(from, to).join("\n\n");
const withOtherLoops = (code: string): string =>
  code.replace(
    /for \(const (\w+) of (\w+)\) (?!for)(.*;)/g,
    "for (let k = 0; k < $2.length; k++) { const $1 = $2[k]; $3 }",
  ).replace(/do (.*;) while \((.*)\);/g, "$1 while ($2) { $1 }")
    .replace(/while \((.*)\) \{\n/g, "for (; $1;) {\n");

/** By name. A copy is named after its source, then its disguise. */
export const COPIES: Record<string, string> = {
  "Chloe": CHLOE,
  "Chloe bytes": CHLOE,
  "Chloe renamed": renamed(CHLOE),
  "Chloe loops": withOtherLoops(renamed(CHLOE)),
  "Chloe partial": partial(CHLOE, 5, 7),
  "Alice": ALICE,
  "Alice reformatted": reformatted(ALICE),
  "Alice everything": reformatted(reordered(withOtherLoops(renamed(ALICE)))),
  "Alice partial": partial(renamed(ALICE), 4, 7),
  "David": DAVID,
  "David bytes": DAVID,
  "David renamed": reformatted(renamed(DAVID)),
  "David loops": withOtherLoops(DAVID),
  "Emma": EMMA,
  "Emma reordered": reordered(EMMA),
  "Emma loops": withOtherLoops(EMMA),
  "Emma partial": partial(EMMA, 0, 5),
};
