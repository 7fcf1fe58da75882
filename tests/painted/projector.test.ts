import { expect, test } from "vitest";
import { nameMask } from "../../classroom/pages/teacher/name_mask.ts";

// Made-up names.
const mask = nameMask([
  "Maël Dubois",
  "Zoé Le Goff",
  "Jean-Luc N'Diaye",
  "Max Petit",
  "Yi Li",
  "Chloé Lebœuf",
]);

test.each([
  ['texte(0, 0, "par Yi Li, LEBOEUF, Yi")', 'texte(0, 0, "par •••, •••, •••")'],
  ["const scoreDeMael = 0;", "const scoreDe••• = 0;"],
  ["// mpetit@lycee.example", "// •••@lycee.example"],
  ['texte(0, 0, "Zoé LE GOFF")', 'texte(0, 0, "•••")'],
  ["// Jean-Luc N'Diaye, 1G2", "// •••, 1G2"],
  ["let zoelegoff = max_petit;", "let ••• = •••;"],
  ['const login = "mdubois";', 'const login = "•••";'],
  ['texte(0, 0, "M A Ë L")', 'texte(0, 0, "•••")'],
  ['`texte(0, 0, "Jeu de Duboi…`', '`texte(0, 0, "Jeu de •••…`'],
  ['texte(0, 0, "MAELCRAFT")', 'texte(0, 0, "•••")'],
  ["// fait par max", "// fait par •••"],
])("the projector shows %s as %s", (text, shown) => expect(mask(text)).toBe(shown));

test("the projector leaves code that only shares a word with a name", () => {
  const code = "const le = Math.max(n, petit); // Le jeu";
  expect(mask(code)).toBe(code);
});

test("a name that the screen's edge cuts is hidden", () => {
  expect(["Maël Duboi", "bois a gagné", "Du bois vert"].map((text) => mask(text, true)))
    .toEqual(["•••", "••• a gagné", "Du bois vert"]);
});

test("in a pupil's own code, their name is hidden in lower case too", () => {
  expect(nameMask(["Max Petit"], true)("const max = Math.max(n, 1);"))
    .toBe("const ••• = Math.max(n, 1);");
});
