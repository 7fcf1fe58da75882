// Writes a folder that a pupil can carry home, and that never needs the checkout.
import { join } from "node:path";
import { bundle, bundledScript, BUNDLES } from "../bundles.ts";
import { writeFile, writeFiles } from "../../deno/files.ts";
import { Failure } from "../../../common/failure.ts";
import { printable } from "../../../common/text.ts";
import { suppliedNames } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import { NOT_WRITTEN } from "../../project/source/model.ts";
import { suppliedTypes } from "../../project/source/supplied.ts";
import type { Language } from "../../../games/language.ts";
import { packedPath, withNeeded } from "../project/shipped.ts";
import { problemLine } from "../../project/problems.ts";
import { pupilPageOf } from "../../pages/page_file.ts";
import { examOf, examWarnings } from "../../project/exam.ts";
import { notebookName, notebookOf } from "../../project/notebook.ts";
import { importMap } from "../../project/package.ts";
import { moduleName, starterModule, SUPPLIED_FILE } from "../../project/handout/module.ts";
import { readmeOf } from "../../project/handout/readme.ts";
import { assertModule, suppliedModule } from "../../project/handout/supplied.ts";
import bonusSource from "./bonus.ts" with { type: "text" };

/** For the class, for the teacher, or for an exam. The last two are also their flags. */
export type Purpose = "lesson" | "solutions" | "exam";

function configOf(project: Project, language: Language): string {
  // Deno opens a network folder only with -A. The tools run a pupil's code in the sandbox.
  const tool = (name: string): string =>
    `deno run -A .recre/tools/tools.js ${project.id} ${language} ${name}`;
  const config = {
    tasks: {
      notebook: tool("notebook"),
      watch: tool("watch"),
      play: project.hasGame
        ? `deno run --allow-read .recre/play/main.js --lang ${language}`
        : undefined,
      module: tool("module"),
      inspect: tool("inspect"),
      "hand-in": tool("hand-in"),
      rendre: tool("hand-in"),
    },
    imports: { "@std/assert": "./.recre/assert.ts", ...importMap(withNeeded(project)) },
    // As lenient as the notebook, so that what passes there passes here.
    compilerOptions: { strict: false },
    exclude: [".recre", "index.html", "subject.html"],
    lock: false,
  };
  return `${JSON.stringify(config, null, 2)}\n`;
}

/** Files are never replaced, so another project's tasks, or the solutions, would stay in the folder. */
function claim(folder: string, edition: string): void {
  const marker = join(folder, ".recre", "edition.txt");
  writeFile(marker, edition, true);
  const present = Deno.readTextFileSync(marker);
  if (present === edition) return;
  throw new Failure({
    fr:
      `${folder} contient déjà un autre dossier distribué (${present}). Choisissez un autre --out.`,
    en: `${folder} already holds another handout (${present}). Choose another --out.`,
  });
}

function gameFiles({ id, hasGame }: Project): [string, string][] {
  const name = `play-${id}`;
  if (!hasGame || !Object.hasOwn(BUNDLES, name)) return [];
  return bundle(name as keyof typeof BUNDLES).map((
    [path, text],
  ) => [path.replace(name, "play"), text]);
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
    ["assert.ts", assertModule(language)],
    ["bonus.ts", `${bonusSource}\nexcuseUnwritten("${NOT_WRITTEN[language]}");\n`],
    ["supplied/supplied.js", suppliedModule(project, language)],
    [
      `${project.id}-${language}.d.ts`,
      `${suppliedTypes(project, language).join("\n")}\nexport {};\n`,
    ],
  ];
}

function pupilFiles(project: Project, language: Language, solved: boolean): [string, string][] {
  const supplied = `// @ts-self-types="./.recre/${project.id}-${language}.d.ts"\n` +
    `import { supplied as __supplied } from "./.recre/supplied/supplied.js";\n\n` +
    `export const { ${suppliedNames(project, language).join(", ")} } = __supplied();\n`;
  const notebooks = withNeeded(project).map((each): [string, string] => [
    notebookName(each, language),
    notebookOf(each, { language, solved }),
  ]);
  return [
    ["index.html", pupilPageOf(withNeeded(project), language, !!project.examOf, bundledScript)],
    ...notebooks,
    [moduleName(project, language), starterModule(project, language, solved)],
    ["README.md", readmeOf(project, withNeeded(project).slice(0, -1), language)],
    [SUPPLIED_FILE[language], supplied],
    ["deno.json", configOf(project, language)],
  ];
}

export function writeHandout(
  given: Project,
  folder: string,
  language: Language,
  purpose: Purpose,
): void {
  const project = purpose === "exam" ? examOf(given, language) : given;
  for (const warning of purpose === "exam" ? examWarnings(given) : []) {
    console.log("%s", printable(problemLine(warning, language)));
  }
  const solved = purpose === "solutions";
  const files = pupilFiles(project, language, solved);
  const { helpUpTo } = project.packed;
  const flags = [purpose !== "lesson" && `--${purpose}`, helpUpTo && `--help-up-to ${helpUpTo}`];
  claim(folder, [project.id, "--lang", language, ...flags].filter(Boolean).join(" "));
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
  for (const line of lines.slice(0, kept.length > 0 ? 2 : 1)) console.log("%s", printable(line));
}
