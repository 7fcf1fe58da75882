// 1,000 printed lines in JupyterLab, beside the same lines as one text.
import { openLab } from "../support/lab.ts";
import { median } from "./statistics.ts";

const ROUNDS = 5;
const CELLS = {
  lines: (word) => `for (let i = 0; i < 1000; i++) console.log("${word}", i);`,
  joined: (word) =>
    `console.log(Array.from({ length: 1000 }, (_, i) => "${word} " + i).join("\\n"));`,
};

export async function measure(report) {
  for (const kernel of ["tslab", "deno"] as const) {
    const lab = await openLab("tours_de_hanoi.ipynb", kernel);
    const times = { lines: [], joined: [] };
    try {
      await lab.run("import {");
      await lab.sees("prêt 2", await lab.run("function creer_tours", 'console.log("prêt", 1 + 1)'));
      let word = "prêt";
      for (let round = 0; round < ROUNDS; round++) {
        for (const [way, codeOf] of Object.entries(CELLS)) {
          const cell = await lab.edit(`"${word}`, codeOf(word = `${way}${round}`));
          const start = performance.now();
          await lab.withControl("Enter");
          await lab.sees(`${word} 999`, cell);
          times[way].push(performance.now() - start);
        }
      }
    } finally {
      await lab.close();
    }
    const ratio = median(times.lines) / median(times.joined);
    const figure = `${median(times.lines).toFixed(0)} ms, ${ratio.toFixed(1)} × one text`;
    report(`1,000 printed lines on ${kernel}`, figure, "3 ×", ratio <= 3);
  }
}
