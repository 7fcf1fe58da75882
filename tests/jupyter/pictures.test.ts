import { Buffer } from "node:buffer";
import { beforeAll, expect, test } from "vitest";
import { expectSteps, preparedFolder } from "../support/kernels.ts";

const pictureIn = ({ html }) =>
  Buffer.from(html.match(/svg\+xml;base64,([^"]+)/)[1], "base64").toString();

let folder: string;
beforeAll(() => void (folder = preparedFolder("fr")));

test.each(["tslab", "deno"])("slow: on %s, a picture shows by itself and in a check", (kernel) => {
  const [, shown, , , , failed, , passed, again] = expectSteps(kernel, folder, [
    ['import { disque, rectangle, ROUGE, superposer, texte } from "@recre/paint";'],
    ['superposer(disque(9, 9, 4, "#123456"), texte(20, 2, "<b>é"))'],
    ["rectangle(1, 1, 5, ROUGE as any, 5 as any)", /rectangle[^]*nombre/],
    ['import { verifier } from "recre/fr/hanoi-2";'],
    ["function dessiner_anneau(tour: number, etage: number, taille: number) {\n  return rectangle(1, 1, 3, 2, ROUGE);\n}"],
    ['verifier("dessiner_anneau")', /dessiner_anneau/],
    ['function dessiner_decor() {\n  return superposer(rectangle(0, 0, 80, 44, "#654321"), disque(9, 9, 4, ROUGE));\n}'],
    ['verifier("dessiner_decor")', /Bravo/],
    ['verifier("dessiner_decor")', /Bravo/],
  ]);
  expect(pictureIn(shown)).toContain("#123456");
  expect(shown.html + pictureIn(shown)).not.toContain("<b>");
  expect(pictureIn(failed)).toContain("<svg");
  for (const each of [passed, again]) expect(pictureIn(each)).toContain("#654321");
});
