// A teacher's project whose exercises are the methods of a class.
import { commented } from "./subjects.ts";

const inside = (comment: string): string => comment.replace(/^(?=.)/gm, "  ");
const made = (...items: number[]): string =>
  `const p = new Pile();${items.map((item) => `\np.empiler(${item});`).join("")}\n`;

export const STACK = `/**
 * # Les piles
 *
 * @module
 */

const SECRET_LIMIT = 1000;

/** Une pile de nombres. */
export class Pile {
  #elements: number[] = [];

${
  inside(
    commented(
      "Ajoute au sommet.\n\n@hint Pensez à push.",
      `${made(4)}assertEquals(p.taille, 1);`,
      `${made(7, 7, 2)}assertEquals(p.taille, 3);`,
    ),
  )
}  empiler(x: number): void {
    this.#verifier();
    this.#elements.push(x);
  }

${
  inside(
    commented(
      "Retire le sommet, et le renvoie.",
      `${made(1, 2)}assertEquals(p.depiler(), 2);`,
      `${
        made(5, 8, 6)
      }assertEquals(p.depiler(), 6);\nassertEquals(p.depiler(), 8);\nassertEquals(p.depiler(), 5);`,
      `${made()}assertThrows(() => p.depiler());`,
    ),
  )
}  depiler(): number {
    if (this.taille === 0) throw new Error("pile vide");
    return this.#elements.pop()!;
  }

${
  inside(
    commented(
      "Le nombre d'éléments.",
      `${made()}assertEquals(p.taille, 0);`,
      `${made(3)}assertEquals(p.taille, 1);\np.empiler(9);\nassertEquals(p.taille, 2);`,
    ),
  )
}  get taille(): number {
    return this.#elements.length;
  }

${
  inside(
    commented(
      "Une pile faite d'un tableau.",
      "assertEquals(Pile.depuis([1, 2]).depiler(), 2);",
      "assertEquals(Pile.depuis([3, 1, 4]).taille, 3);",
    ),
  )
}  static depuis(t: number[]): Pile {
    const p = new Pile();
    for (const x of t) p.empiler(x);
    return p;
  }

  #verifier(): void {
    if (this.#elements.length >= SECRET_LIMIT) throw new Error("pile pleine");
  }
}
`;

/** The same, then a starter with blanks and a required method, and an async function. */
export const EXAM = `${STACK}
${
  commented(
    "La somme.\n\n@recursive\n@forbid reduce\n@starter\n```ts\nif (...) return 0;\nreturn t[0] + ...;\n```",
    "assertEquals(somme([1, 2]), 3);",
    "assertEquals(somme([]), 0);\nassertEquals(somme([4, 5, 6]), 15);",
  )
}export function somme(t: number[]): number {
  return t.length === 0 ? 0 : t[0] + somme(t.slice(1));
}

${
  commented(
    "Le double, plus tard.",
    "assertEquals(await double(1), 2);",
    "assertEquals(await double(4), 8);",
  )
}export async function double(n: number): Promise<number> {
  return 2 * await Promise.resolve(n);
}
`;

export const RIGHT_STACK = `class Pile {
  #elements: number[] = [];
  empiler(x: number): void {
    this.#elements.push(x);
  }
  depiler(): number {
    if (this.#elements.length === 0) throw new Error("vide");
    return this.#elements.pop()!;
  }
  get taille(): number {
    return this.#elements.length;
  }
  static depuis(t: number[]): Pile {
    const p = new Pile();
    t.forEach((x) => p.empiler(x));
    return p;
  }
}`;

export const LINKED_STACK = `class Pile {
  haut: any = null;
  taille = 0;
  empiler(x: number) {
    this.haut = { x, suite: this.haut };
    this.taille += 1;
    return this;
  }
  depiler(): number {
    if (this.haut === null) throw new Error("vide");
    const { x, suite } = this.haut;
    this.haut = suite;
    this.taille--;
    return x;
  }
  static depuis(t: number[]): Pile {
    const p = new Pile();
    for (const x of t) p.empiler(x);
    return p;
  }
}`;
