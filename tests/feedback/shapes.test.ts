// Grids, linked lists and trees, which are drawn with no help from the project.
import { describe, expect, test } from "vitest";
import { forPupils } from "../../classroom/authoring/for_pupils.ts";
import { fingerprint } from "../../classroom/feedback/checking/values.ts";
import { traceCard } from "../../classroom/feedback/tools/trace_card.tsx";
import { Teller } from "../../classroom/feedback/tracing/telling.ts";
import { failingCall } from "../../classroom/feedback/tracing/tracing.ts";
import { explainMiss } from "../../classroom/feedback/views/failing_call.ts";
import { failingCallText } from "../../classroom/feedback/views/text.ts";
import { drawerFor } from "../../classroom/project/pictures/by_shape.ts";
import type { Project } from "../../classroom/project/types.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { plain } from "../../classroom/realm/runtime/plain.ts";
import { readCode } from "../../classroom/work/work.ts";
import { seededRandom } from "../../games/random.ts";
import { checked } from "../support/checking.ts";
import { STRUCTURES, WRONG } from "../support/structures.ts";
import { doc, projectFrom, shown } from "../support/teacher.ts";

type Node = Record<string, unknown>;

function cells(values: readonly unknown[], back?: string): Node[] {
  const all = values.map((value): Node => ({ value }));
  all.forEach((cell, at) =>
    Object.assign(cell, { next: all[at + 1] ?? null }, back && { [back]: all[at - 1] ?? null })
  );
  return all;
}

function ring(values: readonly unknown[], to: number): Node {
  const all = cells(values);
  all.at(-1)!.next = all[to];
  return all[0];
}

const node = (v: unknown, a: unknown = null, b: unknown = null): Node => ({ v, a, b });
const folder = (name: string, ...inside: Node[]): Node => ({ name, inside });
const queue = (all: Node[]): Node => ({ last: all.at(-1), first: all[0], size: all.length });

function drawn(...values: unknown[]) {
  const scene = values.map(plain);
  return drawerFor(scene)(scene[0], scene[1]);
}

test.each<[string, unknown[], string]>([
  ["a grid", [[[1, 20, 3], [4, 5, "6"]]], '  1  20   3\n  4   5 "6"'],
  ["a board", [[["X", ""], [" ", "O"]]], "X ·\n· O"],
  ["a list", [cells(["a", "b"])[0]], "[a] → [b] → null"],
  ["a lone cell beside a list", [cells([1])[0], cells([1, 2])[0]], "[1] → null"],
  ["a list that lacks its last link", [{ n: 1, then: { n: 2 } }], "[1] → [2] → undefined"],
  ["a ring", [ring([1, 2, 3], 1)], "[1] → [2] → [3] → ↺ [2]"],
  ["a list linked both ways", [cells([1, 2, 3], "before")[0]], "[1] ⇄ [2] ⇄ [3] → null"],
  ["a stack", [{ top: cells([1, 2])[0] }], "[1] → [2] → null"],
  ["a queue", [queue(cells([1, 2, 3]))], "[1] → [2] → [3] → null"],
  ["a queue linked both ways", [{ h: cells([1, 2], "p")[0], size: 2 }], "[1] ⇄ [2] → null"],
  ["a tree", [node(5, node(3, null, node(4)), node(8))], "┌───5─┐\n3─┐   8\n  4\n↙ a · b ↘"],
  ["a tree that leans one way", [node(1, null, node(2))], "1─┐\n  2\n↙ a · b ↘"],
  ["named sides", [{ v: 1, right: null, left: { v: 2, right: null, left: null } }], "┌─1\n2"],
  ["a side that is left out", [{ v: 1, droite: { v: 2 } }], "1─┐\n  2"],
  ["children", [folder("/", folder("a", folder("b")), folder("c"))], "/\n├─ a\n│  └─ b\n└─ c"],
])("%s is drawn", (_, scene, text) => expect(drawn(...scene)?.text).toBe(text));

test.each<unknown>([
  [[[1]]],
  [[[1, 2, 3]]],
  [[[0, 1], [1, 2], [2, 2]]],
  [[["a", 1], ["b", 2]]],
  [[[1, 2, 3], [4]]],
  [[["a whole sentence", "b", "c"], ["d", "e", "f"]]],
  [{ name: "Ada", spouse: null }],
  [{ name: "Ada", age: 3, home: { name: "Nest", floor: 2 } }],
  [{ name: "Ada", marks: [1, 2] }],
])("%j is not", (value) => expect(drawn(value)).toBeUndefined());

test("what differs is marked, and a pupil's text stays text", () => {
  const marks = (...scene: unknown[]) => drawn(...scene)!.svg.split("#c2185b").length - 1;
  expect(marks(cells([1, 2, 3])[0], cells([1, 5])[0])).toBe(2);
  expect(marks(node(1, node(2), node(3)), node(1, node(2)))).toBe(1);
  expect(marks([[1, 2, 3], [4, 5, 6]], [[1, 2, 3], [4, 0, 6]])).toBe(1);
  const { svg } = drawn({ v: "<b>\0\ud800", "<i>": { v: "&", "<i>": null, x: null }, x: null })!;
  expect(svg).not.toMatch(/<[bi]>|[\p{Cc}\p{Cs}]/u);
});

test.each([12, 99, 101, 102, 5000])("lists of %i cells are compared to their end", (length) => {
  const print = (last: number) => fingerprint(plain(cells([...Array(length).fill(0), last])[0]));
  expect(print(1)).toBe(print(1));
  expect(print(1)).not.toBe(print(2));
});

test("so are rings, typed arrays and Maps within Maps, which stay small", () => {
  const nested = (last: number) =>
    Array(60).fill(0).reduce((inner) => new Map([['"', inner]]), last);
  const makers = [
    nested,
    (n: number) => ring(Array(300).fill(0), 200 + n),
    (n: number) => ring([0, 0, 0], n),
    (n: number) => new Uint8Array([n]),
  ];
  for (const make of makers) {
    expect(plain(make(1))).toEqual(plain(make(1)));
    expect(plain(make(1))).not.toEqual(plain(make(2)));
    expect(JSON.stringify(plain(make(1))).length).toBeLessThan(5000);
  }
});

test("in random trees, no two nodes overlap, and each child is on its side", () => {
  const random = seededRandom(8);
  for (let turn = 0; turn < 200; turn++) {
    const links: [parent: string, child: string, side: number][] = [];
    const grow = (path: string): Node => {
      const [a, b] = [-1, 1].map((side) => {
        if (path.length > 5 || (path.length > 1 && random() < 0.4)) return null;
        links.push([path, path + (side < 0 ? "l" : "r"), side]);
        return grow(links.at(-1)![1]);
      });
      return node(path, a, b);
    };
    const { svg } = drawn(grow("t"))!;
    const boxes = new Map(
      [...svg.matchAll(/<rect x="(\S+)" y="(\S+)" width="(\S+)"[^>]*><text[^>]*>(\w+)/g)]
        .map(([, x, y, width, text]) => [text, { x: +x + +width / 2, y: +y, half: +width / 2 }]),
    );
    expect(boxes.size).toBe(links.length + 1);
    expect(links.map(([parent, child]) => Math.sign(boxes.get(child)!.x - boxes.get(parent)!.x)))
      .toEqual(links.map(([, , side]) => side));
    const all = [...boxes.values()];
    expect(
      all.filter((a) =>
        a.x < a.half ||
        all.some((b) => a !== b && a.y === b.y && Math.abs(a.x - b.x) < a.half + b.half)
      ),
    ).toEqual([]);
  }
});

test("no tangle of objects makes a drawing fail", () => {
  const random = seededRandom(9), below = (count: number) => Math.floor(random() * count);
  for (let turn = 0; turn < 500; turn++) {
    const nodes = Array.from({ length: 1 + below(5) }, (): Node => ({}));
    const any = () => nodes[below(nodes.length)];
    for (const each of nodes) {
      for (const key of ["v", "a", "b"].slice(below(2))) {
        each[key] = [1, null, undefined, any(), any(), [any(), null], [[1, 2], []]][below(7)];
      }
    }
    expect(drawn(nodes[0], any())?.svg ?? "").not.toMatch(/NaN|Infinity|"undefined"/);
  }
});

const open = projectFrom({ "structures.ts": STRUCTURES });

function failure(project: Project, code: string) {
  const work = readCode(project, code), [result] = Object.values(checked(work));
  const miss = result.verdict!.rules[0].misses[0];
  const { script, read } = failingCall(work, result, 1)!;
  return {
    call: explainMiss(project, result.exercise, miss, "fr"),
    teller: new Teller(project, read(inThisProcess(project, 60_000)([script])[0]), "fr"),
  };
}

describe.each([["open", open], ["closed", forPupils(open, "fr")]])(
  "in a project that is %s",
  (_, project) => {
    test("a check draws what was given, expected and got", () => {
      expect(failingCallText(failure(project, WRONG.miroir).call)).toContain(`
  Reçu par la fonction    Attendu    Obtenu
    ┌─5─┐                 ┌─5─┐      ┌─5───┐
  ┌─3   8                 8   3─┐    8   ┌─3
  1                             1        1`);
      const [, expected, got] = failure(project, WRONG.ajouter).call.pictures;
      expect(expected[1].text).toMatch(/\[12\]\s→ \[13\]\s→ null$/);
      expect(got[1].text).toMatch(/\[11\]\s→ \[13\]\s→ null$/);
      expect(failure(project, WRONG.transposer).call.pictures.map(([, { text }]) => text))
        .toEqual(["1 2 3\n4 5 6", "1 4\n2 5\n3 6", "0 0\n2 5\n3 6"]);
    });

    test("a ring that a pupil makes, and a list of 300 cells, come back", () => {
      const got = (body: string) =>
        failure(project, `function ajouter(tete, valeur) { ${body} }`).call.pictures[2][1].text;
      expect(got("tete.suivant.suivant = tete; return tete;")).toBe("[1] → [2] → ↺ [1]");
      expect(got("return liste(...Array(300).fill(0));")).toMatch(/→ …$/);
    });

    test("a trace draws the variables, each by its name", () => {
      const { teller } = failure(project, WRONG.transposer);
      expect(traceCard(teller).parts.at(-1)!.text)
        .toBe("grille\n  1 2 3\n  4 5 6\nresultat\n  0 0\n  2 5\n  3 6");
      const mirror = failure(project, WRONG.miroir).teller;
      expect(mirror.trace.steps.map((_, at) => mirror.picture(at)!.text)).toContain(
        "arbre\n  null",
      );
    });
  },
);

test("a project's own picture wins", () => {
  const own = { svg: "<svg/>", text: "mine" };
  const { call, teller } = failure({ ...open, draw: () => own }, WRONG.miroir);
  expect([...call.pictures.map(([, { text }]) => text), teller.picture(0)!.text])
    .toEqual(["mine", "mine"]);
});

test("a method's trace draws the list in its private field", () => {
  const stack = (next: string) =>
    `class Pile {
  #sommet: object | null = null;
  ${
      doc(
        "Empile.",
        ...shown("const p = new Pile();", "p.empiler(1);", "assertEquals(p.empiler(2), 2);"),
      )
    }
  empiler(valeur: number): number {
    this.#sommet = { valeur, dessous: this.#sommet };
    return ${next};
  }
}`;
  const project = projectFrom({ "pile.ts": `${doc("Une pile.")}\nexport ${stack("valeur")}` });
  const { teller } = failure(project, stack("0"));
  expect(teller.picture(teller.trace.steps.length - 1)?.text).toBe(
    "this.#sommet\n  [2] → [1] → null",
  );
});
