// `@recre/paint` as one file. A project that imports it reads it like one of its own.
import { PAINT_IN_FRENCH } from "../../../games/french_errors.ts";
import pictures from "../../../games/paint/pictures.ts" with { type: "text" };

export const PAINT = "@recre/paint", PAINT_FILE = `${PAINT}.ts`;

/** Each name of the kit, in English and in French. */
export const PAINT_NAMES: readonly [english: string, french: string][] = Object.entries(
  PAINT_IN_FRENCH,
)
  .filter(([name]) => new RegExp(`^export \\w+ ${name}\\b`, "m").test(pictures));

/** Without its examples, which are not the project's. */
export const PAINT_SOURCE: string = pictures.replace(/^ \*\n \* @example\n[^]*?(?=^ \*\/)/gm, "") +
  PAINT_NAMES.filter(([english, french]) => english !== french)
    .map(([english, french]) => `\nexport const ${french} = ${english};`).join("") +
  "\n";

export const isOfPaint = ({ file }: { readonly file: string }): boolean => file === PAINT_FILE;
