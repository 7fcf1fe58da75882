// `deno task web`, or `recre-grade web` once installed.
import { join, resolve } from "node:path";
import type { CommandSpec } from "../../../common/command_spec.ts";
import { bundledScript } from "../bundles.ts";
import { readCall } from "../../../common/deno/command_line.ts";
import { writeFile } from "../../deno/files.ts";
import { Failure, WrongCall } from "../../../common/failure.ts";
import type { Language } from "../../../games/language.ts";
import { HELP_FLAG } from "../../project/help/limit.ts";
import { SUBJECT_SIGN, subjectPage } from "../../marking/reports/subject.tsx";
import { checkPupilsFolder, keepFromPupils, TEACHER_PAGE, USUAL_FOLDERS } from "../folders.ts";
import {
  closedAmong,
  editionsIn,
  EXAM_FLAG,
  lessonsOf,
  sayWhatPupilsRead,
} from "../handing_out.ts";
import { PROJECT_HELP } from "../project/find.ts";
import { ourProjects } from "../project/shipped.ts";
import { pupilPageOf, teacherPageOf } from "../../pages/page_file.ts";
import { newUnlockKey, unlockNotice, unlockOf } from "../../pages/unlock.ts";
import { say } from "../say.ts";
import { exists } from "../../../common/deno/files.ts";

const COMMAND: CommandSpec = {
  name: "recre-grade web",
  help: {
    fr: "Écrit la page des élèves : un seul fichier, qui contient les leçons et les jeux.",
    en: "Writes the pupils' page: one file that holds the lessons and the games.",
  },
  operands: [{ usage: "[project...]", help: PROJECT_HELP }],
  flags: [
    {
      name: "out",
      value: "folder",
      help: {
        fr: "où l'écrire (par défaut, site ; avec --teacher, teacher)",
        en: "where to write it (default: site; with --teacher, teacher)",
      },
    },
    EXAM_FLAG,
    {
      name: "teacher",
      help: {
        fr: "écrit plutôt teacher.html, la page où le professeur corrige",
        en: "write teacher.html instead, the page where the teacher marks",
      },
    },
    HELP_FLAG,
  ],
};

const TEACHER_ALONE = new WrongCall({
  fr: "--teacher ne prend ni projet ni --exam : ils se choisissent dans la page.",
  en: "--teacher takes neither a project nor --exam: they are chosen in the page.",
});

/** A class's results have an index.html too. */
function writePage(
  path: string,
  page: string,
  language: Language,
  sign = '<script type="application/json" id="contents">',
): void {
  if (exists(path) && !Deno.readTextFileSync(path).includes(sign)) {
    throw new Failure({
      fr:
        `${path} existe déjà, et n'a pas été écrit par cette commande. Choisissez un autre --out.`,
      en: `${path} is already there, and this command did not write it. Choose another --out.`,
    });
  }
  writeFile(path, page);
  const said = { fr: `Page écrite : ${resolve(path)}`, en: `Page written: ${resolve(path)}` };
  say(said[language]);
}

function writeTeacherPage(out: string, language: Language): void {
  keepFromPupils(out, TEACHER_PAGE);
  const page = teacherPageOf(ourProjects(), language, bundledScript);
  writePage(join(out, "teacher.html"), page, language);
  const earlier = join(USUAL_FOLDERS.pupils, "teacher.html");
  if (!exists(earlier)) return;
  const said = {
    fr:
      `Une ancienne page du professeur est restée dans le dossier des élèves : ${earlier}. Ouvrez-la pour enregistrer vos corrections, puis supprimez-la.`,
    en:
      `An earlier teacher's page is still in the pupils' folder: ${earlier}. Open it to save your markings, then delete it.`,
  };
  console.log("%s", said[language]);
}

export function webCommand(args: readonly string[], language: Language): number {
  const call = readCall(COMMAND, args, language);
  if (!call) return 0;
  const isExam = call.flags.exam === true;
  if (call.flags.teacher) {
    if (isExam || call.operands.length > 0) throw TEACHER_ALONE;
    writeTeacherPage(String(call.flags.out ?? USUAL_FOLDERS.teacher), language);
    return 0;
  }
  const out = String(call.flags.out ?? USUAL_FOLDERS.pupils);
  const editions = editionsIn(call, language);
  checkPupilsFolder(out, closedAmong(editions), ["index.html"]);
  const key = newUnlockKey();
  const unlock = isExam ? unlockOf(key, editions.map(({ whole }) => whole)) : undefined;
  const page = pupilPageOf(lessonsOf(editions), language, unlock, bundledScript);
  writePage(join(out, "index.html"), page, language);
  if (unlock) console.log("%s", unlockNotice(key, language));
  for (const { whole } of call.operands.length > 0 ? editions : []) {
    const name = editions.length === 1 ? "subject.html" : `subject-${whole.id}.html`;
    writePage(join(out, name), subjectPage(whole, language, isExam), language, SUBJECT_SIGN);
  }
  sayWhatPupilsRead(editions, language);
  return 0;
}
