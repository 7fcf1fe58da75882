// The figures in docs/marks.md come from here.
import { expect, test } from "vitest";
import { folderWith, grade } from "../../support/grading.ts";
import { COPIES } from "./copies.ts";
import { honestClass } from "./honest.ts";

test(
  "11 of 13 disguised copies are flagged with their source, and none of 30 honest look-alikes",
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
