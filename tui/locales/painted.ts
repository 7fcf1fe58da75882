// The words of a game that is written with `@recre/paint`.
import { translated } from "../../common/language.ts";

export const paintedText = translated({
  by: (author: string) => `un jeu de ${author}`,
  tagline: "un jeu écrit avec Récré",
  rules: "Les règles de ce jeu sont celles que son auteur a programmées.",
  keys: [["Clic", "jouer, si le jeu se joue à la souris"], [
    "Touches",
    "jouer, s'il se joue au clavier",
  ], ["Échap", "ouvrir le menu"]] as [string, string][],
  arrows: { left: "Gauche", up: "Haut", down: "Bas", right: "Droite" },
  space: "Espace",
  waits: "Un clic ou une touche pour commencer",
  missing: (names: string) => `À écrire : ${names}`,
  nothingYet: "Votre dessin apparaîtra ici.",
  over: "Partie terminée",
  points: (count: string, isPlural: boolean) => `${count} point${isPlural ? "s" : ""}`,
  moves: (count: number) => `${count} coup${count > 1 ? "s" : ""}`,
  scores: "Scores",
  otherCode: "autre version du code",
  tooNarrow: "Ce jeu demande 80 colonnes : élargissez la fenêtre.",
}, {
  by: (author) => `a game by ${author}`,
  tagline: "a game written with Récré",
  rules: "The rules of this game are those that its author programmed.",
  keys: [
    ["Click", "play, if the game takes the mouse"],
    ["Keys", "play, if it takes the keyboard"],
    ["Esc", "open the menu"],
  ],
  arrows: { left: "Left", up: "Up", down: "Down", right: "Right" },
  space: "Space",
  waits: "Click or press a key to begin",
  missing: (names) => `To write: ${names}`,
  nothingYet: "Your drawing will show here.",
  over: "Game over",
  points: (count, isPlural) => `${count} point${isPlural ? "s" : ""}`,
  moves: (count) => `${count} move${count === 1 ? "" : "s"}`,
  scores: "Scores",
  otherCode: "other version of the code",
  tooNarrow: "This game needs 80 columns: widen the window.",
});
