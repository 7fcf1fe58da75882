// The figures in docs/marks.md come from here.
import { expect, test } from "vitest";
import { shippedProject } from "../../../classroom/commands/project/shipped.ts";
import { ourShapes } from "../../../classroom/marking/likeness/ours.ts";
import { alikePairs, type ComparedFunction } from "../../../classroom/marking/likeness/pairs.ts";
import { shapeOf } from "../../../classroom/marking/likeness/shapes.ts";
import { mistakeKey } from "../../../classroom/marking/reports/teach_again.ts";
import { memoised } from "../../../classroom/memo.ts";
import { reportsOn } from "../../support/checking.ts";
import { folderWith, grade } from "../../support/grading.ts";
import { COPIES } from "./copies.ts";
import { honestClass } from "./honest.ts";

test(
  "slow: 11 of 13 disguised copies are flagged with their source, and none of 30 honest look-alikes",
  () => {
    const copies = Object.entries(COPIES).map(([name, code]) => [`${name}.ts`, code]);
    const { pupils } = grade(
      "slots",
      folderWith({ ...honestClass(30, 1), ...Object.fromEntries(copies) }),
    );
    const sourceOf = (name: string): string => name.split(" ")[0];
    const disguised = Object.keys(COPIES).filter((name) => name !== sourceOf(name));
    expect(disguised).toHaveLength(13);
    expect(disguised.filter((name) => !pupils[name].similarTo.includes(sourceOf(name))))
      .toEqual(["Alice partial", "David loops"]);
    expect(pupils["Chloe partial"].similarFunctions).toEqual(["payout", "askBet"]);

    const honest = Object.values(pupils).filter(({ name }) => sourceOf(name) === "Honest");
    expect(honest).toHaveLength(30);
    expect(honest.flatMap((each) => [...each.similarTo, ...each.copiedFromSolution])).toEqual([]);
  },
);

test("slow: in a small class, a renamed copy is flagged and the honest pupils are not", () => {
  const { pupils } = grade(
    "slots",
    folderWith({
      ...honestClass(8, 2),
      "David.ts": COPIES.David,
      "Zoe.ts": COPIES["David renamed"],
    }),
  );
  const flagged = Object.values(pupils).filter(({ similarTo }) => similarTo.length > 0);
  expect(flagged.map(({ name }) => name)).toEqual(["David", "Zoe"]);
});

const slots = shippedProject("slots");
const ours = new Set([...ourShapes(slots).values()].flat().flatMap((shape) => [...shape]));
const versionsIn = memoised(async (code: string): Promise<ComparedFunction[]> =>
  (await reportsOn(slots, code)).filter(({ exercise }) => !exercise.dictated).map((report) => ({
    exercise: report.exercise,
    code: report.code!,
    shape: shapeOf(slots, report.exercise, report.code!),
    mistake: mistakeKey(report),
  }))
);

/** Each usual function is marked once, so that thousands of pupils take seconds. */
async function honestWorks(size: number, seed: number): Promise<ComparedFunction[][]> {
  const works: ComparedFunction[][] = [];
  for (const code of Object.values(honestClass(size, seed))) {
    works.push((await Promise.all(code.split(/\n(?=function)/).map(versionsIn))).flat());
  }
  return works;
}

const pairsIn = (works: ComparedFunction[][]) =>
  [...alikePairs(works, ours)].flat().map(({ works }) => works);

// The thresholds were chosen on seeds below 2,000.
test.each([
  [4, 0, [6, 3, 1]],
  [8, 2, [6, 3, 1]],
  [16, 0, [6, 3, 1]],
  [30, 9, [6, 3, 2]],
])(
  "slow: in classes of %i, %i of 1,200 honest pupils are flagged, and most copies",
  async (size, wrongly, found) => {
    let flagged = 0;
    for (let seed = 2000; seed < 2000 + 1200 / size; seed++) {
      flagged += new Set(pairsIn(await honestWorks(size, seed)).flat()).size;
    }
    const others = await honestWorks(size - 2, 2000), copies = [0, 0, 0];
    for (const name of Object.keys(COPIES).filter((name) => name.includes(" "))) {
      const two = await Promise.all(
        [name, name.split(" ")[0]].map((each) => versionsIn(COPIES[each])),
      );
      const isFound = pairsIn([...two, ...others]).some((pair) => String(pair) === "0,1");
      copies[/partial/.test(name) ? 2 : /loops|everything/.test(name) ? 1 : 0] += Number(isFound);
    }
    expect([flagged, copies]).toEqual([wrongly, found]);
  },
);
