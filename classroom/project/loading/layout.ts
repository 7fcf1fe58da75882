// Which file of a project is which.
import type { Language, Translated } from "../../../games/language.ts";
import { refuse } from "../problems.ts";
import { type Files, folderOf, joinPath, nameOf } from "./files.ts";

export interface Layout {
  readonly folder: string;
  /** The folder's `project.ts`. */
  readonly spec?: string;
  readonly exercises: readonly string[];
  /** The files beside it that hold examples. */
  readonly documented: readonly string[];
  readonly lessons: Translated<string | undefined>;
  /** The file of the exercises, where `project.ts` names none. */
  main(): string;
}

const isModule = (name: string): boolean =>
  name.endsWith(".ts") && !/(?:[._]test|\.d)\.ts$/.test(name);

export function layoutOf(entry: string, files: Files): Layout {
  const isFile = entry.endsWith(".ts");
  const folder = isFile ? folderOf(entry) : entry;
  const names = files.list(folder);
  const present = (name: string): string | undefined =>
    names.includes(name) ? joinPath(folder, name) : undefined;
  const isDocumented = (path: string): boolean => /^\s*\* *@example/m.test(files.read(path) ?? "");
  // A lone file may itself be called project.ts.
  const spec = [present("project.ts")].find((path) => path && !isDocumented(path));
  const modules = isFile && entry !== spec ? [entry] : names.filter(isModule)
    .map((name) => joinPath(folder, name)).filter((path) => path !== spec);
  const documented = modules.length === 1 && !spec ? modules : modules.filter(isDocumented);
  const lesson = (language: Language): string | undefined =>
    present(`lesson.${language}.md`) ?? present("lesson.md");
  const exercises = joinPath(folder, "exercises");

  function main(): string {
    const isImported = (path: string): boolean =>
      documented.some((other) =>
        other !== path && files.read(other)!.includes(`./${nameOf(path)}"`)
      );
    const tops = documented.filter((path) => !isImported(path));
    if (tops.length === 1) return tops[0];
    if (tops.length === 0) {
      refuse(
        { file: modules[0] ?? entry, line: 1 },
        {
          fr: "ce n'est pas un projet : aucun fichier .ts n'y contient d'@example",
          en: "this is no project: no .ts file in it holds an @example",
        },
      );
    }
    const list = tops.map(nameOf).join(", ");
    refuse(
      { file: tops[1], line: 1 },
      {
        fr: `ce dossier contient plusieurs projets (${list}) : donnez le chemin de l'un d'eux`,
        en: `this folder holds several projects (${list}): give the path of one of them`,
      },
    );
  }

  return {
    folder,
    spec,
    exercises: spec
      ? files.list(exercises).filter(isModule).map((name) => joinPath(exercises, name))
      : [],
    documented,
    lessons: { fr: lesson("fr") ?? lesson("en"), en: lesson("en") ?? lesson("fr") },
    main,
  };
}
