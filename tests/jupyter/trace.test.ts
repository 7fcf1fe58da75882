import { beforeAll, test } from "vitest";
import { expectSteps, preparedFolder } from "../support/kernels.ts";

let folder: string;
beforeAll(() => void (folder = preparedFolder("fr")));

test.each(["tslab", "deno"])("slow: on %s, a trace needs no new import", (kernel) => {
  expectSteps(kernel, folder, [
    ['import { verifier } from "recre/fr/hanoi";'],
    ["function compter_coups(n: number): number {\n  if (n === 0) return 1;\n  return 2 * compter_coups(n - 1) + 1;\n}"],
    ['verifier("compter_coups")', /pas_a_pas\("compter_coups"\)/],
    ['pas_a_pas("compter_coups")', /compter_coups\(0\)[^]*2 +if \(n === 0\).*vrai[^]*renvoie 1/],
    ["pas_a_pas(() => compter_coups(2))", /compter_coups\(2\) → 7\n│ compter_coups\(1\) → 3/],
    ['pas_a_pas("creer_tours")', /creer_tours/],
  ]);
});
