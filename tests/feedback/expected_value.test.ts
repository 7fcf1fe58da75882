import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { expectsValue } from "../../classroom/pages/running/expected_value.ts";

test.each([
  ['choisir_symbole("7")', true],
  ['const s = "7"; choisir_symbole(s);', true],
  ['afficher_bandit("777")', false],
  ['console.log(choisir_symbole("7"))', false],
  ["choisir_symbole(", false],
])("a try of %s shows an undefined result: %s", (code, isShown) => {
  expect(expectsValue(shippedProject("slots"), code)).toBe(isShown);
});
