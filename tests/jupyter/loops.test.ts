// Loops that print a lot or never end, on both kernels.
import { beforeAll, test } from "vitest";
import { expectSteps, preparedFolder, type Step } from "../support/kernels.ts";

let folder: string;
beforeAll(() => void (folder = preparedFolder("fr")));

const SOON = "// limite : 0,2 s\n";
/** So that the memory is what stops a cell, however slowly a busy machine fills it. */
const LATE = "// limite : 300 s\n";
const TIME = /Cellule arrêtée : elle calcule depuis plus de 0,2 s/, MEMORY = /remplit la mémoire/;

const ON_TSLAB: Step[] = [
  [
    { code: 'while (true) console.log("tour");', interruptAfter: "tour" },
    /^tour\n[^]*Cellule interrompue.\n$/,
  ],
  [
    {
      code: 'const dire = console.log; essayer(() => { dire("parti"); while (true); })',
      interruptAfter: "parti",
    },
    /interrompue/,
  ],
  ['console.log("de retour")', /^de retour/],
  [`${SOON}function f(n: number): number { return n < 2 ? 1 : f(n - 1) + f(n - 2); }\nf(99)`, TIME],
];

test.each(["tslab", "deno"])(
  "slow: on %s, loops end whole or are stopped, and nothing is lost",
  (kernel) => {
    expectSteps(kernel, folder, [
      ['import { avec_reponses, essayer, prompt } from "recre/fr/slots"; let pot = 500;'],
      ["for (let i = 1; i <= 1000; i++) console.log(`n${i}`);", /^(n\d+\s+){999}n1000\s*$/],
      [`${SOON}while (true) console.log("encore");`, /encore[^]*Cellule arrêtée/],
      [
        'for (let i = 0; i < 9000; i++) console.log("x");',
        /^(x\s+){2500}… Cette cellule affiche trop/,
      ],
      [`${SOON}while (pot > 0) { try { for (;;); } catch { continue; } }`, TIME],
      [`${SOON}await 0; do pot += 0; while (pot > 0)`, TIME],
      ["function remplir() { const u = []; for (;;) u.push(new Array(1e5).fill(0)); }"],
      [`${LATE}remplir()`, MEMORY],
      [`${LATE}essayer(remplir)`, MEMORY],
      // These come last, because a kernel may keep both arrays, and the memory is then nearly full.
      [`${LATE}const t: number[] = []; while (pot > 0) t.push(pot);`, MEMORY],
      [`${LATE}const t: number[] = []; while (pot > 0) t.push(pot); // Run All`, MEMORY],
      ...(kernel === "tslab" ? ON_TSLAB : []),
      [
        "let n = 0; for (let i = 0; i < 5e6; i++) n += [i, i].length; console.log(n + pot)",
        /10000500/,
      ],
      ['avec_reponses([], () => prompt("Mise ?"))', /aucune réponse pour la question « Mise \? »/],
    ]);
  },
);
