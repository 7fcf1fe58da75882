import { translated } from "../../../common/language.ts";

export const words = translated({
  keys: (action: string) =>
    `\`Maj + Entrée\` : ${action} · \`Échap\` puis \`Tab\` : sortir du code`,
  signs: "Signes",
  left: "Vers la gauche",
  right: "Vers la droite",
  indent: "Indenter la ligne",
  undo: "Annuler",
  line: (number: number) => `Ligne ${number}`,
  more: (count: number) => `et ${count} de plus`,
  sprite: (name: string) => `Aperçu du sprite : ${name}`,
  noColour: (letters: string) => `Sans couleur : ${letters}`,
  phrases: { Completions: "Suggestions", "Control character": "Caractère invisible" },
}, {
  keys: (action) => `\`Shift + Enter\`: ${action} · \`Esc\` then \`Tab\`: leave the code`,
  signs: "Signs",
  left: "Left",
  right: "Right",
  indent: "Indent the line",
  undo: "Undo",
  line: (number) => `Line ${number}`,
  more: (count) => `and ${count} more`,
  sprite: (name) => `Preview of the sprite: ${name}`,
  noColour: (letters) => `No colour: ${letters}`,
  phrases: { Completions: "Suggestions", "Control character": "Invisible character" },
});
