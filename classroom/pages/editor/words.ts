import { translated } from "../../../common/language.ts";

export const words = translated({
  keys: "Maj + Entrée exécute. Échap, puis Tab, quitte l'éditeur.",
  line: (number: number) => `Ligne ${number}`,
  more: (count: number) => `et ${count} de plus`,
  phrases: { Completions: "Suggestions", "Control character": "Caractère invisible" },
}, {
  keys: "Shift + Enter runs. Escape, then Tab, leaves the editor.",
  line: (number) => `Line ${number}`,
  more: (count) => `and ${count} more`,
  phrases: { Completions: "Suggestions", "Control character": "Invisible character" },
});
