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

test("slow: of the versions in a notebook's cells, the best of each function counts", () => {
  // The counts say nothing, as the kernel was restarted.
  const notebook = (...sources) =>
    JSON.stringify({
      cells: sources.map((source, at) => ({ cell_type: "code", execution_count: at + 1, source })),
    });
  const double = (body) => `function doubler(n) { return ${body}; }`;
  const teen = (body) => `function est_ado(a) { return ${body}; }`;
  const right = [double("n * 2"), teen("a >= 13 && a <= 19")];
  const { pupils } = grade(
    "basics",
    folderWith({
      "Ana Exemple.ipynb": notebook(...right),
      "Bob Exemple.ipynb": notebook(right[0], double("n + 2"), teen("a > 13"), right[1], teen("a")),
      "Dan Exemple.ipynb": notebook(
        "function fois(n) { return 2 * n; }",
        "function fois(n) { return n * n; }",
        double("fois(n)"),
        "let ok = false;",
        "const ok = est_ado(15);",
        teen("ok = a >= 13 && a <= 19"),
        "function fois(n) { return n; }",
      ),
      "Cal Exemple.ipynb": notebook(`${right[0]}\n${double("n + 3")}`),
    }),
  );
  const [ana, bob, cal, dan] = Object.values(pupils).map(({ mark }) => mark);
  expect([ana > 0, bob, cal, dan]).toEqual([true, ana, 0, ana]);
});

test("slow: of two files, the one that earns more points counts, whatever it passes", () => {
  const version = (top, copy) =>
    `function anneau_du_dessus(t) { return ${top}; }
function deplacer_anneau(t, a, b) { const c = ${copy}; c[b].push(c[a].pop()); return c; }`;
  const [less, more] = [
    version("t.at(-1) ?? 0", "[...t]"),
    version("t[-1]", "t.map((x) => [...x])"),
  ];
  const { pupils } = grade(
    "hanoi",
    folderWith({
      "Ana Exemple/a.ts": less,
      "Bob Exemple/a.ts": more,
      "Cal Exemple/a.ts": more,
      "Cal Exemple/b.ts": less,
    }),
  );
  const [ana, bob, cal] = Object.values(pupils).map(({ mark }) => mark);
  expect([ana < bob, cal]).toEqual([true, bob]);
});
