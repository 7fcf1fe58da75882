// A teacher's subject with two written questions and some formulas.
import { doc, hidden, shown } from "./teacher.ts";

export const SORTING = `${
  doc(
    "Renvoie le **minimum** de $t_0, \\dots, t_{n-1}$, en $O(n)$ comparaisons.",
    "",
    "@param t Un tableau non vide.",
    "@returns Sa plus petite valeur.",
    "@points 3",
    ...shown("assertEquals(minimum([4, 2, 7]), 2);"),
    ...hidden("Des négatifs", "assertEquals(minimum([-1, -5]), -5);"),
  )
}
export function minimum(t: number[]): number {
  return Math.min(...t);
}
`;

export const SORTING_LESSON = `# Le tri par sélection

Un cahier coûte 5 $ et un stylo 6 $.

## Le minimum

@exercise minimum

## Le coût du tri

Le tri cherche $n - 1$ fois un minimum. Il fait donc ce nombre de comparaisons :

$$
\\sum_{i=1}^{n-1} i = \\frac{n(n-1)}{2}
$$

Pourquoi dit-on que son coût est en $O(n^2)$ ?

@question 3 Coût

Que se passe-t-il si le tableau est déjà trié ?

@question Coût au mieux
`;

export const SORTING_FILES = { "tri/tri.ts": SORTING, "tri/lesson.md": SORTING_LESSON };
export const MINIMUM = "function minimum(t: number[]): number {\n  return Math.min(...t);\n}";
