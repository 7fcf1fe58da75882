import type { Translated } from "../../games/language.ts";

export const commandText = {
  recre: {
    fr: "Récré : des jeux dans le terminal, pour apprendre à programmer.",
    en: "Récré: games in the terminal, for learning to program.",
  },
  withOtherNames: (help: Translated, names: readonly string[]): Translated =>
    names.length === 0 ? help : {
      fr: `${help.fr} (aussi : ${names.join(", ")})`,
      en: `${help.en} (also: ${names.join(", ")})`,
    },
  seed: {
    fr: "fixe le hasard : le même nombre donne la même partie",
    en: "fix the randomness: same number, same game",
  },
  with: {
    fr: "joue avec les fonctions d'un notebook ou d'un fichier .ts",
    en: "play on the functions of a notebook or a .ts file",
  },
  paintedPath: {
    fr: "un jeu écrit avec @recre/paint : son fichier, ou son projet",
    en: "a game written with @recre/paint: its file, or its project",
  },
  withWhichGame: {
    fr: "--with attend le nom d'un jeu, par exemple : hanoi --with mon.ipynb",
    en: "--with needs the name of a game, as in: hanoi --with my.ipynb",
  },
  ascii: { fr: "n'affiche que des caractères ASCII", en: "draw with ASCII characters only" },
  export: { fr: "exporte les sauvegardes et les scores", en: "export saves and scores" },
  exportFile: {
    fr: "le fichier à créer (par défaut, la sortie standard)",
    en: "the file to create (default: standard output)",
  },
  import: { fr: "importe des sauvegardes et des scores", en: "import saves and scores" },
  importFile: {
    fr: "un fichier écrit par export (par défaut, l'entrée standard)",
    en: "a file written by export (default: standard input)",
  },
  importWhat: {
    fr: "Quel fichier importer ? Écrivez : import parties.json, ou import < parties.json",
    en: "Which file? Write: import saves.json, or import < saves.json",
  },
  doctor: {
    fr: "vérifie que cette machine convient aux jeux et aux leçons",
    en: "check that this machine suits the games and the lessons",
  },
  exists: { fr: "ce fichier existe déjà", en: "that file already exists" },
  standardInput: { fr: "l'entrée standard", en: "standard input" },
  exported: (count: number) => ({
    fr: `Sauvegardes et scores exportés : ${count}.`,
    en: `Saves and scores exported: ${count}.`,
  }),
  imported: (added: number, known: number) => ({
    fr: `Sauvegardes et scores importés : ${added}. Déjà présents : ${known}.`,
    en: `Saves and scores imported: ${added}. Already here: ${known}.`,
  }),
  plain: { fr: "joue en mode texte, ligne par ligne", en: "play as plain text, line by line" },
  noTerminal: (hasPlain: boolean) => ({
    fr: "Ce jeu a besoin d'un terminal, mais son entrée ou sa sortie est redirigée." +
      (hasPlain ? " Essayez --plain." : ""),
    en: "This game needs a terminal, but its input or output is redirected." +
      (hasPlain ? " Try --plain." : ""),
  }),
};
