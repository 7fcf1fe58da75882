// `deno task hand-in`: the pupil's own files, without our tools, in one zip that bears their name.
import { tally } from "../../project/tally.ts";
import { writeFile } from "../../deno/files.ts";
import { Failure, WrongCall } from "../../../common/failure.ts";
import { translated } from "../../../common/language.ts";
import { printable } from "../../../common/text.ts";
import { zipOf } from "../../zip.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import { HAND_IN_MARK } from "../../work/files/entries.ts";
import { readEntries } from "../../work/files/pupil_files.ts";
import { workWords } from "../../work/files/words.ts";
import {
  HANDED_IN,
  handedIn,
  ownEntries,
  problemLines,
  sayLines,
  unansweredLines,
} from "./pupil_folder.ts";
import { exists } from "../../../common/deno/files.ts";

/** For a file that the grader does not read, such as a picture. */
const MAX_ATTACHMENT_BYTES = 2_000_000;

const WORDS = translated({
  question: "Vos prénom et nom :",
  leftOut: (file: string) =>
    `${file} n'est pas joint : c'est une archive, ou un fichier trop gros.`,
  functions: (count: string) => `Fonctions écrites : ${count}.`,
  done: (file: string, size: number, files: string) =>
    `Fichier à rendre : ${file} (${size} ko). Il contient ${files}.\nSi vous modifiez votre travail, relancez cette commande.`,
}, {
  question: "Your first and last names:",
  leftOut: (file) => `${file} is left out: it is an archive, or too large.`,
  functions: (count) => `Functions written: ${count}.`,
  done: (file, size, files) =>
    `File to hand in: ${file} (${size} kB). It holds ${files}.\nIf you change your work, run this command again.`,
});

function fileNamedAfter(words: readonly string[], language: Language): string {
  const given = words.length > 0 ? words.join(" ") : prompt(WORDS[language].question) ?? "";
  const name = printable(given).normalize().replace(/[\s<>:"/\\|?*]+/g, " ")
    .replace(/^[ .]+|(?:\.zip)?[ .]*$/gi, "").slice(0, 100);
  if (!/[\p{L}\p{N}]/u.test(name) || name.startsWith("-")) {
    throw new WrongCall({
      fr: "Donnez vos prénom et nom : deno task rendre Prénom Nom",
      en: "Give your first and last names: deno task hand-in First Last",
    });
  }
  const file = `${name}.zip`;
  if (!exists(file) || handedIn().includes(file)) return file;
  throw new Failure({
    fr: `${file} existe déjà, et n'est pas remplacé. Déplacez-le, puis recommencez.`,
    en: `${file} is already there, and is not replaced. Move it, then try again.`,
  });
}

export async function handIn(
  project: Project,
  words: readonly string[],
  language: Language,
): Promise<void> {
  const text = WORDS[language];
  const target = fileNamedAfter(words, language);
  const entries = ownEntries(".");
  const reading = await readEntries(project, entries, language);
  const packed: [string, Uint8Array][] = [];
  const leftOut: string[] = [];
  for (const [index, { file, fate }] of reading.files.entries()) {
    if (fate === "ours") continue;
    const { size, read } = entries[index];
    const isTooLarge = fate === "unread" && size > MAX_ATTACHMENT_BYTES;
    const bytes = isTooLarge ? undefined : await read().catch(() => undefined);
    if (bytes) packed.push([file, bytes]);
    else leftOut.push(file);
  }
  const zip = await zipOf([...packed, [HAND_IN_MARK, new TextEncoder().encode(project.id)]]);
  writeFile(HANDED_IN, [...new Set([...handedIn(), target])].join("\n"));
  writeFile(target, zip);
  const problems = reading.problems.filter(({ file }) => !leftOut.includes(file));
  sayLines([
    ...problemLines({ ...reading, problems }, language),
    ...leftOut.map((file) => `! ${text.leftOut(file)}`),
    ...(project.marksDocs && !reading.writeUp ? [`! ${workWords[language].noWriteUp}`] : []),
    ...unansweredLines(reading, language),
    text.functions(tally(project, ({ name }) => reading.work.functions.has(name))),
    text.done(target, Math.ceil(zip.length / 1000), packed.map(([file]) => file).join(", ")),
  ]);
}
