// `deno task web`, or `recre-grade web` once installed.
import { join, resolve } from "node:path";
import type { CommandSpec } from "../../../common/command_spec.ts";
import { bundledScript } from "../bundles.ts";
import { readCall } from "../../../common/deno/command_line.ts";
import { writeFile } from "../../deno/files.ts";
import { exists } from "../../../common/deno/programs.ts";
import { Failure, WrongCall } from "../../../common/failure.ts";
import { printable } from "../../../common/text.ts";
import type { Language } from "../../../games/language.ts";
import { HELP_FLAG, helpLimitIn, withHelpUpTo } from "../../feedback/help/limit.ts";
import { problemLine } from "../../project/problems.ts";
import { SUBJECT_SIGN, subjectPage } from "../../marking/reports/subject.ts";
import { examWarnings } from "../../project/exam.ts";
import { findProject, PROJECT_HELP } from "../project/find.ts";
import { ourProjects, withNeeded } from "../project/shipped.ts";
import { pupilPageOf, teacherPageOf } from "../../pages/page_file.ts";

const COMMAND: CommandSpec = {
  name: "recre-grade web",
  help: {
    fr: "Écrit la page des élèves : un seul fichier, qui contient les leçons et les jeux.",
    en: "Writes the pupils' page: one file that holds the lessons and the games.",
  },
  operands: [{ usage: "[project...]", help: PROJECT_HELP }],
  flags: [{
    name: "out",
    value: "folder",
    help: { fr: "où l'écrire (par défaut, site)", en: "where to write it (default: site)" },
  }, {
    name: "exam",
    help: {
      fr: "pour un contrôle : sans solution, coup de pouce ni test caché",
      en: "for an exam: with no solution, hint or hidden case",
    },
  }, {
    name: "teacher",
    help: {
      fr: "écrit plutôt teacher.html, la page où le professeur corrige",
      en: "write teacher.html instead, the page where the teacher marks",
    },
  }, HELP_FLAG],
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
  console.log("%s", printable(said[language]));
}

export function webCommand(args: readonly string[], language: Language): number {
  const call = readCall(COMMAND, args, language);
  if (!call) return 0;
  const isExam = call.flags.exam === true;
  const out = String(call.flags.out ?? "site");
  if (call.flags.teacher) {
    if (isExam || call.operands.length > 0) throw TEACHER_ALONE;
    const page = teacherPageOf(ourProjects(), language, bundledScript);
    writePage(join(out, "teacher.html"), page, language);
    return 0;
  }
  const chosen = call.operands.length > 0 ? call.operands.map(findProject) : ourProjects();
  const projects = [
    ...new Map((isExam ? chosen : chosen.flatMap(withNeeded)).map((each) => [each.id, each]))
      .values(),
  ].map((project) => withHelpUpTo(project, helpLimitIn(call)));
  for (const warning of isExam ? projects.flatMap(examWarnings) : []) {
    console.log("%s", printable(problemLine(warning, language)));
  }
  const page = pupilPageOf(projects, language, isExam, bundledScript);
  writePage(join(out, "index.html"), page, language);
  for (const project of call.operands.length > 0 ? chosen : []) {
    const name = chosen.length === 1 ? "subject.html" : `subject-${project.id}.html`;
    writePage(join(out, name), subjectPage(project, language, isExam), language, SUBJECT_SIGN);
  }
  return 0;
}
