// What the launchers say to a pupil, and in which language.
import { readFileSync } from "node:fs";
import type { Language, Translated } from "../../../games/language.ts";
import type { RunCell } from "../../feedback/tools/kernel.ts";

/** Written beside the notebooks, for what has to be said before a lesson is loaded. */
const FOLDER_FILE = "node_modules/recre/folder.json";

export interface Folder {
  readonly language: Language;
  /** What the first cell of each lesson imports. */
  readonly names: Translated<readonly string[]>;
}

const fr = {
  time: (seconds: number) =>
    `Cellule arrêtée : elle calcule depuis plus de ${
      seconds.toLocaleString("fr")
    } s. Une boucle sans fin ?\nVérifiez que sa condition finit par devenir fausse.\n` +
    `Le reste de votre travail est conservé.\nSi ce calcul est vraiment long, ajoutez à la cellule la ligne : // limite : ${
      Math.ceil(seconds * 6)
    } s`,
  memory:
    "Cellule arrêtée : elle remplit la mémoire. Une boucle sans fin qui allonge un tableau ?\nVérifiez que sa condition finit par devenir fausse.\nLe reste de votre travail est conservé.",
  full:
    "Cellule arrêtée : la mémoire est pleine, sans doute à cause d'une boucle sans fin. Corrigez-la, puis choisissez Kernel → Restart Kernel and Run All Cells.",
  interrupted: "Cellule interrompue.",
  flood: "… Cette cellule affiche trop de choses : la suite n'est pas montrée.",
  notLoaded:
    "La leçon n'est pas encore chargée. Exécutez la première cellule du notebook (celle qui commence par « import »), ou choisissez Run → Run All Cells.",
};

const en: typeof fr = {
  time: (seconds) =>
    `Cell stopped: it has been computing for over ${seconds} s. An endless loop?\nCheck that its condition ends up false.\n` +
    `The rest of your work is kept.\nIf it really takes that long, add this line to the cell: // limit: ${
      Math.ceil(seconds * 6)
    } s`,
  memory:
    "Cell stopped: it is filling the memory. An endless loop that adds to an array?\nCheck that its condition ends up false.\nThe rest of your work is kept.",
  full:
    "Cell stopped: the memory is full, probably because of an endless loop. Mend it, then choose Kernel → Restart Kernel and Run All Cells.",
  interrupted: "Cell interrupted.",
  flood: "… This cell prints too much: the rest is not shown.",
  notLoaded:
    'The lesson is not loaded yet. Run the first cell of the notebook (the one that begins with "import"), or choose Run → Run All Cells.',
};

export const WORDS = { fr, en };

function folder(): Folder {
  try {
    return JSON.parse(readFileSync(FOLDER_FILE, "utf8"));
  } catch {
    const isFrench = Intl.DateTimeFormat().resolvedOptions().locale.startsWith("fr");
    return { language: isFrench ? "fr" : "en", names: { fr: [], en: [] } };
  }
}

function importedLanguage(cells: readonly RunCell[]): Language | undefined {
  return cells.filter(({ outcome }) => outcome !== "rejected")
    .map(({ text }) => text.match(/\bfrom\s*["']recre\/(fr|en)\//)?.[1] as Language | undefined)
    .findLast(Boolean);
}

export function languageOf(cells: readonly RunCell[]): Language {
  return importedLanguage(cells) ?? folder().language;
}

/** Until a lesson is loaded: those of these names that it would bring, each with what to say. */
export function awaitedAmong(
  used: readonly string[],
  cells: readonly RunCell[],
): [name: string, advice: string][] {
  if (importedLanguage(cells)) return [];
  const { language, names } = folder();
  return ([language, "fr", "en"] as const).flatMap((each) =>
    used.filter((name) => names[each].includes(name))
      .map((name): [string, string] => [name, WORDS[each].notLoaded])
  );
}
