import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { checkWork } from "../../classroom/feedback/checking/check_work.ts";
import { explainMiss } from "../../classroom/feedback/views/failing_call.ts";
import { failingCallText } from "../../classroom/feedback/views/text.ts";
import { SEEDS } from "../../classroom/feedback/checking/trials.ts";
import { sandbox } from "../../classroom/realm/deno/sandbox.ts";
import { decodeText } from "../../common/decoding.ts";
import { readWorkFile } from "../../classroom/work/deno/work_file.ts";
import { grade } from "../support/grading.ts";
import { preparedFolder, runCells } from "../support/kernels.ts";
import { deno, scratchFolder, Terminal } from "../support/processes.ts";

const CELLS = [
  'import { check, progress } from "recre/en/hanoi";',
  "function tower(discs: number): number[] { return discs ? [discs, ...tower(discs - 1)] : []; }",
  "const createPegs = (discs: number) => [tower(discs), [], []];",
  "function topDisc(peg: number[]): number { return peg.at(-1) ?? 0; }",
  // Wrong only on cases that are drawn, so that the call which is shown depends on the seed.
  `function canMove(pegs: number[][], from: number, to: number): boolean {
    const [moved, below] = [topDisc(pegs[from]), topDisc(pegs[to])];
    return pegs.flat().length < 5 && moved > 0 && (below === 0 || moved < below);
  }`,
  "function countMoves(discs: number): number { while (discs >= 0) discs++; return 0; }",
];

/** The call, what was expected and what came. */
const missIn = (text: string) =>
  text.match(/Call +(.*\S)\s+Expected +(\w+)\s+Got +(\w+)/)!.slice(1);
const marksIn = (text: string) => text.match(/[✓✗○]/g)!.join(" ");

test(
  "slow: the same work and seed get one verdict from the notebook, the handout and the grader",
  async () => {
    const project = shippedProject("hanoi");
    const handout = `${scratchFolder()}/Sample pupil`;
    expect(deno(["task", "-q", "handout", "hanoi", "--lang", "en", "--out", handout]).status).toBe(
      0,
    );
    const file = `${handout}/hanoi.ipynb`;
    const cells = CELLS.map((source) => ({ cell_type: "code", source }));
    writeFileSync(file, JSON.stringify({ cells }));

    async function gradersVerdict(seed: number) {
      const work = readWorkFile(project, file, "en", decodeText);
      const checked = await checkWork(work, project.exercises, seed, sandbox(project));
      const { exercise, verdict } = checked.find(({ exercise }) => exercise.name === "canMove")!;
      return {
        marks: checked.map(({ verdict, crash }) =>
          verdict?.passed ? "✓" : verdict || crash ? "✗" : "○"
        ).join(" "),
        miss: missIn(failingCallText(explainMiss(project, exercise, verdict!.smallest!, "en"))),
      };
    }
    const expected = await gradersVerdict(SEEDS.lesson);
    expect(expected.marks).toMatch(/^✓ ✓ ✗ ○ ○ ○ ✗( ○)+$/);

    const folder = preparedFolder("en");
    for (const kernel of ["tslab", "deno"]) {
      const outputs = runCells(kernel, folder, [...CELLS, 'check("canMove")', "progress()"]);
      const [check, progress] = outputs.slice(-2).map(({ text }) => text);
      expect({ marks: marksIn(progress), miss: missIn(check) }, kernel).toEqual(expected);
    }

    const watcher = new Terminal(["task", "-q", "watch"], { cwd: handout, rows: 50 });
    await watcher.see("Save to check again");
    const strip = watcher.lines.find((line) => line.includes("✓"))!;
    expect({ marks: marksIn(strip), miss: missIn(watcher.text) }).toEqual(expected);

    // Marking draws cases of its own.
    const marking = await gradersVerdict(SEEDS.marking);
    expect(marking.marks).toBe(expected.marks);
    expect(marking.miss).not.toEqual(expected.miss);
    const { read } = grade("hanoi", handout);
    expect(read("pupils/sample-pupil.html")).toContain(marking.miss[0]);
  },
  120_000,
);
