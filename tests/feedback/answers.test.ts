import { describe, expect, test } from "vitest";
import { drawnAmong, drawnApart } from "../../classroom/project/kit.ts";
import { SEEDS } from "../../classroom/feedback/checking/trials.ts";
import { seededRandom } from "../../games/random.ts";
import { checkCode } from "../support/checking.ts";
import { RIGHT } from "./answers/right.ts";
import { WRONG } from "./answers/wrong.ts";

const verdictsOn = (id: string, code: string) =>
  Object.values(SEEDS).map((seed) => Object.values(checkCode(id, code, seed))[0].verdict!);

describe.each(Object.keys(RIGHT))("%s", (id) => {
  test.each(RIGHT[id])("right: %s", (_, code) => {
    for (const { passed, smallest } of verdictsOn(id, code)) {
      expect([passed, smallest]).toEqual([true, undefined]);
    }
  });

  test.each(WRONG[id].map((answer) => [answer[0], answer] as const))(
    "wrong: %s",
    (_, [, code, named]) => {
      for (const { passed, mistake, smallest } of verdictsOn(id, code)) {
        expect([passed, named && mistake?.id]).toEqual([false, named]);
        // An answer with a typing mistake would fail for the wrong reason.
        expect(smallest?.run.error ?? "").not.toMatch(/ReferenceError|SyntaxError/);
      }
    },
  );
});

test("fair draws are not taken for rigged ones", () => {
  const random = seededRandom(1);
  for (
    const [kinds, places, count] of [[6, 3, 700], [3, 5, 200], [10, 8, 600], [5, 3, 250], [
      2,
      0,
      150,
    ], [12, 0, 300]]
  ) {
    const values = [...Array(kinds).keys()];
    const draw = () => Math.floor(random() * kinds);
    const judge = places ? drawnApart(values) : drawnAmong(values);
    for (let tries = 0; tries < 100; tries++) {
      const runs = Array.from({ length: count }, () => ({
        result: places ? Array.from({ length: places }, draw) : draw(),
        printed: "",
        asked: 0,
      }));
      expect(judge(runs, { args: [] })).toBeUndefined();
    }
  }
});
