// Where a project's files come from. Paths are written with "/".
import type { HelpLimit } from "../spec.ts";

export interface Files {
  /** A text, or the data URL of an image. Undefined if there is no such file. */
  read(path: string): string | undefined;
  /** The names of the files in a folder, if there is one. */
  list(folder: string): string[];
}

/** Every file that a project was loaded from. It is JSON, and loads again anywhere. */
export interface PackedProject {
  /** 2 if a class or a constant is an exercise. In 1, they are all supplied. */
  readonly format: 1 | 2;
  readonly entry: string;
  readonly files: Readonly<Record<string, string>>;
  /** A teacher's choice for this edition, which overrides the project's. */
  readonly helpUpTo?: HelpLimit;
}

export function joinPath(...paths: string[]): string {
  const parts: string[] = [];
  for (const part of paths.flatMap((path) => path.split("/"))) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

export const folderOf = (path: string): string => joinPath(path, "..");
export const nameOf = (path: string): string => path.split("/").at(-1)!;

/** Such as "image/png". Undefined for a file that is read as text. */
export function imageTypeOf(path: string): string | undefined {
  const ending = path.match(/\.(png|jpe?g|gif|webp|svg)$/i)?.[1].toLowerCase();
  return ending && `image/${{ jpg: "jpeg", svg: "svg+xml" }[ending] ?? ending}`;
}

export function filesOf(texts: PackedProject["files"]): Files {
  return {
    read: (path) => Object.hasOwn(texts, path) ? texts[path] : undefined,
    list: (folder) => Object.keys(texts).filter((path) => folderOf(path) === folder).map(nameOf),
  };
}

/** The same files with plain line ends, each kept in `texts` as it is read. */
export function recording(files: Files, texts: Record<string, string>): Files {
  return {
    list: (folder) => files.list(folder).sort(),
    read(path) {
      if (Object.hasOwn(texts, path)) return texts[path];
      const text = files.read(path)?.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
      if (text !== undefined) texts[path] = text;
      return text;
    },
  };
}
