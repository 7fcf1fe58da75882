// Writes a folder that a pupil can carry home, and that never needs the checkout.
import { join } from "node:path";
import { bundle, bundledScript, BUNDLES } from "../bundles.ts";
import { writeFile, writeFiles } from "../../deno/files.ts";
import { Failure, WrongCall } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import { suppliedTypes } from "../../project/source/supplied.ts";
import type { Language } from "../../../games/language.ts";
import { packedPath, withNeeded } from "../project/shipped.ts";
import {
  checkPupilsFolder,
  EDITION_FILE,
  keepFromPupils,
  SOLUTIONS,
  USUAL_FOLDERS,
} from "../folders.ts";
import { closedAmong, editionsIn, sayWhatPupilsRead } from "../handing_out.ts";
import type { CommandLine } from "../../../common/command_spec.ts";
import { subjectPage } from "../../marking/reports/subject.tsx";
import { pupilPageOf } from "../../pages/page_file.ts";
import { newUnlockKey, unlockNotice, unlockOf } from "../../pages/unlock.ts";
import { notebookOf } from "../../project/notebook.ts";
import { importMap } from "../../project/package.ts";
import { PAINT, PAINT_SOURCE } from "../../project/paint/source.ts";
import { starterModule } from "./module.ts";
import { moduleName, notebookName, SUPPLIED_FILE } from "../../project/handout/files.ts";
import { readmeOf } from "../../project/handout/readme.ts";
import { assertModule, docTestsModule, suppliedFile, suppliedModule } from "./supplied.ts";
import { say } from "../say.ts";
import { exists } from "../../../common/deno/files.ts";

function configOf(project: Project, language: Language): string {
  // Deno opens a network folder only with -A. The tools run a pupil's code in the sandbox.
  const tool = (name: string): string =>
    `deno run -A .recre/tools/tools.js ${project.id} ${language} ${name}`;
  const config = {
    tasks: {
      notebook: tool("notebook"),
      watch: tool("watch"),
      play: project.hasGame || project.game
        ? `deno run --allow-read .recre/play/main.js --lang ${language}`
        : undefined,
      share: project.game && tool("share"),
      module: tool("module"),
      inspect: tool("inspect"),
      "hand-in": tool("hand-in"),
      rendre: tool("hand-in"),
    },
    imports: {
      "@std/assert": "./.recre/assert.ts",
      ...importMap(withNeeded(project)),
      [PAINT]: project.paints ? "./.recre/paint.ts" : undefined,
    },
    unstable: project.game ? ["worker-options"] : undefined,
    // As lenient as the notebook, so that what passes there passes here.
    compilerOptions: { strict: false },
    exclude: [".recre", "index.html", "subject.html"],
    // An earlier part's module imports what that part supplied, and only the game reads it here.
    test: project.game && {
      exclude: withNeeded(project).filter((part) => part !== project).map((part) =>
        moduleName(part, language)
      ),
    },
    lock: false,
  };
  return `${JSON.stringify(config, null, 2)}\n`;
}

/** Files are never replaced, so another project's tasks, or the solutions, would stay in the folder. */
function checkEdition(folder: string, edition: string): void {
  const marker = join(folder, EDITION_FILE);
  const present = exists(marker) ? Deno.readTextFileSync(marker) : edition;
  if (present === edition) return;
  throw new Failure({
    fr:
      `${folder} contient déjà un autre dossier distribué (${present}). Choisissez un autre --out.`,
    en: `${folder} already holds another handout (${present}). Choose another --out.`,
  });
}

function gameFiles({ id, hasGame, game }: Project): [string, string][] {
  const name = game ? "play-painted" : `play-${id}`;
  if (!(hasGame || game) || !Object.hasOwn(BUNDLES, name)) return [];
  const forSharing = game
    ? (["web-polyfills", "web-painted", "web-game"] as const).flatMap(bundle)
    : [];
  return [
    ...bundle(name as keyof typeof BUNDLES).map((
      [path, text],
    ): [string, string] => [path.replace(name, "play"), text]),
    ...forSharing,
  ];
}

/** What goes under `.recre`, and is written again each time. */
function toolFiles(project: Project, language: Language): (readonly [string, string])[] {
  return [
    ...bundle("lessons"),
    ...bundle("tools"),
    ...gameFiles(project),
    ...withNeeded(project).map(({ id, packed }) =>
      [packedPath(id), JSON.stringify(packed)] as const
    ),
    // Every example imports `@std/assert`, so none needs an import of its own to be named.
    ["assert.ts", 'import "./doc_tests.js";\nexport * from "./assertions.ts";\n'],
    ["assertions.ts", assertModule(language)],
    ...project.paints ? [["paint.ts", PAINT_SOURCE] as const] : [],
    ["doc_tests.js", docTestsModule(project, language)],
    // The examples in a module that a pupil began on an earlier handout import this.
    ["bonus.ts", 'import "./doc_tests.js";\n'],
    ["supplied/supplied.js", suppliedModule(project, language)],
    [
      `${project.id}-${language}.d.ts`,
      `${suppliedTypes(project, language).join("\n")}\nexport {};\n`,
    ],
  ];
}

function pupilFiles(project: Project, language: Language, solved: boolean): [string, string][] {
  const notebooks = withNeeded(project).map((each): [string, string] => [
    notebookName(each, language),
    notebookOf(each, { language, solved }),
  ]);
  return [
    ...notebooks,
    [moduleName(project, language), starterModule(project, language, solved)],
    ["README.md", readmeOf(project, withNeeded(project).slice(0, -1), language)],
    [SUPPLIED_FILE[language], suppliedFile(project, language)],
    ["deno.json", configOf(project, language)],
  ];
}

export function writeHandout(call: CommandLine, language: Language): void {
  const solved = !!call.flags.solutions, isExam = !!call.flags.exam;
  if (solved && isExam) {
    throw new WrongCall({
      fr: "--exam et --solutions ne vont pas ensemble.",
      en: "--exam and --solutions do not go together.",
    });
  }
  const editions = editionsIn(call, language), [{ whole, given: project }] = editions;
  const usual = USUAL_FOLDERS[solved ? "solutions" : isExam ? "exam" : "handout"];
  const folder = String(call.flags.out || join(usual, whole.id));
  if (solved) keepFromPupils(folder, SOLUTIONS);
  const { helpUpTo } = whole.packed;
  const edition = [
    `${whole.id} --lang ${language}`,
    solved ? "--solutions" : isExam ? "--exam" : project.closedFrom && "closed",
    helpUpTo && `--help-up-to ${helpUpTo}`,
  ].filter(Boolean).join(" ");
  checkEdition(folder, edition);
  if (!solved) checkPupilsFolder(folder, closedAmong(editions));

  const key = newUnlockKey(), unlock = project.examOf ? unlockOf(key, [whole]) : undefined;
  const files = [
    ["index.html", pupilPageOf(withNeeded(project), language, unlock, bundledScript)],
    ...pupilFiles(project, language, solved),
    ["subject.html", subjectPage(solved ? project : whole, language, isExam)],
  ];
  writeFile(join(folder, EDITION_FILE), edition);
  writeFiles(join(folder, ".recre"), toolFiles(project, language));
  const kept = files.filter(([name, content]) => !writeFile(join(folder, name), content, true))
    .map(([name]) => name);

  const lines = {
    fr: [
      `Dossier ${solved ? "du professeur" : "à distribuer"} : ${folder}`,
      `Déjà présents, et laissés tels quels : ${kept.join(", ")}`,
    ],
    en: [
      `${solved ? "Teacher's copy" : "Folder to hand out"}: ${folder}`,
      `Already there, and left as they are: ${kept.join(", ")}`,
    ],
  }[language];
  for (const line of lines.slice(0, kept.length > 0 ? 2 : 1)) say(line);
  if (unlock && !kept.includes("index.html")) console.log("%s", unlockNotice(key, language));
  if (!solved) sayWhatPupilsRead(editions, language);
}
