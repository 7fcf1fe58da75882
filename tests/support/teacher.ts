import { filesOf } from "../../classroom/project/loading/files.ts";
import { loadProject } from "../../classroom/project/loading/load.ts";
import type { Project } from "../../classroom/project/types.ts";

const FENCE = "```";

/** A doc comment. A line `~ts` or `~` stands for a fence. */
export function doc(...lines: string[]): string {
  return `/**\n${lines.map((line) => ` * ${line.replace(/^~/, FENCE)}\n`).join("")} */`;
}

const IMPORT = 'import { assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";';
export const shown = (...code: string[]): string[] => ["@example", "~ts", IMPORT, ...code, "~"];
export const hidden = (title: string, ...code: string[]): string[] => [
  `@example ${title}`,
  "~ts hidden",
  IMPORT,
  ...code,
  "~",
];

/** A made-up teacher's subject, in as many styles as one file can hold. */
export const REPORT_CARD = `${doc("# Le bulletin", "", "Des notes à la mention.", "", "@module")}

/** Une note et son poids. */
export interface Note { valeur: number; poids: number }

/** Les mentions, de la plus basse à la plus haute. */
export const MENTIONS = ["passable", "assez bien", "bien", "très bien"];
const SEUILS_SECRETS: number[] = [];
for (let seuil = 10; seuil <= 16; seuil += 2) SEUILS_SECRETS.push(seuil);

/** Arrondit au dixième. @supplied */
export const arrondir = (x: number): number => Math.round(x * 10) / 10;

${
  doc(
    "La moyenne pondérée, arrondie.",
    "@param table Les notes.",
    "@points 3",
    "@hint Tenez deux totaux à la fois.",
    ...shown("assertEquals(moyenne([{ valeur: 12, poids: 1 }]), 12);"),
    ...hidden(
      "Les poids",
      "for (let poids = 1; poids <= 300; poids++) {",
      "  const attendu = 1234;",
      "  assertEquals(moyenne([{ valeur: attendu, poids }, { valeur: 0, poids: 0 }]), attendu);",
      "}",
    ),
    ...hidden("Sans note", "assertThrows(() => moyenne([]));"),
  )
}
export function moyenne(table: Note[]): number {
  checkNotes(table); // see https://example.org
  let total = 0, poids = 0;
  for (const note of table) total += note.valeur * note.poids, poids += note.poids;
  return arrondir(total / poids);
}

function checkNotes(notes: Note[]): void {
  if (notes.length === 0) throw new Error("aucune note // du tout");
}

${
  doc(
    "La mention, de 2 en 2 à partir de 10.",
    ...shown('assertEquals(mention([{ valeur: 10, poids: 1 }]), "passable");'),
    ...hidden(
      "Les seuils",
      "assertEquals(mention([{ valeur: 13.987, poids: 1 }]), MENTIONS[2]);",
      'assertEquals(mention([{ valeur: 9, poids: 1 }]), "");',
    ),
  )
}
export const mention = (notes: Note[]): string =>
  MENTIONS[SEUILS_SECRETS.findLastIndex((seuil) => moyenne(notes) >= seuil)] ?? "";

${
  doc(
    "Trie sur place.",
    "@bonus",
    ...shown("const t = [10, 9];", "trier(t);", "assertEquals(t, [9, 10]);"),
  )
}
export function trier(t: number[]): void {
  t.sort((a, b) => a - b);
}

console.log("un essai du professeur", mention([{ valeur: 15, poids: 1 }]));
`;

export const RIGHT_MEAN = `function moyenne(notes: Note[]): number {
  if (!notes.length) throw new Error("vide");
  const somme = (f: (n: Note) => number) => notes.reduce((s, n) => s + f(n), 0);
  return arrondir(somme((n) => n.valeur * n.poids) / somme((n) => n.poids));
}`;
export const RIGHT_MENTION = `function mention(notes: Note[]): string {
  const m = moyenne(notes);
  return m < 10 ? "" : MENTIONS[Math.min(3, Math.floor((m - 10) / 2))];
}`;

export function projectFrom(files: Record<string, string>, entry = ""): Project {
  return loadProject(entry, filesOf(files));
}
