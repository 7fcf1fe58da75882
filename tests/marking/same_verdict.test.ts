// What a lesson calls right earns its points.
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { checkCode } from "../support/checking.ts";
import { folderWith, grade } from "../support/grading.ts";
import { sharesOf } from "../support/subjects.ts";

const slots = shippedProject("slots");

test.each(["gain", "chaine", "0"])("a function that prints may also return %s", async (value) => {
  const code =
    `function afficher_bandit(chaine, gain) { console.log(chaine, gain); return ${value}; }`;
  expect(Object.values(await sharesOf(slots, code))).toContain(1);
});

test("a wrong function is named, even where a right one stands between", () => {
  const { payout } = checkCode(
    slots,
    `
function compte_symboles_identiques(s, chaine) { return 7; }
function presence_symboles_identiques_multiples(symboles, chaine) {
  return [...symboles].some((s) => compte_symboles_identiques(s, chaine) > 1);
}
function table_gain(chaine, mise) { return presence_symboles_identiques_multiples(symboles, chaine) ? 0 : mise; }`,
  );
  expect(payout.borrowed.map(({ name }) => name)).toContain("countSymbol");
});

test("slow: of two versions in a notebook, the one that was run last counts if it does better", () => {
  const notebook = (...counts) =>
    JSON.stringify({
      cells: ["n * 2", "n + 2"].map((body, at) => (
        {
          cell_type: "code",
          execution_count: counts[at],
          source: `function doubler(n) { return ${body}; }`,
        }
      )),
    });
  const { pupils } = grade(
    "basics",
    folderWith({ "Ana Exemple.ipynb": notebook(5, 2), "Bob Exemple.ipynb": notebook(1, 2) }),
  );
  expect([pupils["Ana Exemple"].mark > 0, pupils["Bob Exemple"].mark]).toEqual([true, 0]);
});
