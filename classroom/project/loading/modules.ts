// Runs a project's own modules from their text, so that they need neither a disk nor Deno.
import * as paint from "../../../games/paint/mod.ts";
import * as assertions from "../assert.ts";
import * as kit from "../kit.ts";
import { ProjectError, refuse } from "../problems.ts";
import type { Location } from "../location.ts";
import { readRules, scriptOf } from "../source/declarations.ts";
import { toCommonJs } from "../source/syntax.ts";
import { type Files, folderOf, joinPath } from "./files.ts";

type Exports = Record<string, unknown>;

const BUILT_IN: Readonly<Record<string, Exports>> = {
  "@recre/kit": kit,
  "@recre/paint": paint,
  "@std/assert": assertions,
};

/** Says in which file, and on which line, a project's own code failed. */
export function blaming<T>(file: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof ProjectError) throw error;
    const { loc, stack, message = String(error) } = Object(error);
    // `new Function` writes two lines above the code.
    const thrownAt = Number(String(stack).split(`project:${encodeURI(file)}:`)[1]?.split(":")[0]);
    const line = loc?.line ?? (thrownAt - 2 || 1);
    refuse({ file, line }, {
      fr: `ce code échoue : ${message}`,
      en: `this code fails: ${message}`,
    });
  }
}

/**
 * Gives a function that imports a module. Importing a documented file gives all that it declares,
 * exported or not, and runs none of its author's tries.
 */
export function moduleLoader(
  files: Files,
  documented: readonly string[],
): (path: string) => Exports {
  const loaded = new Map<string, Exports>();

  function declarationsIn(path: string): Exports {
    const { values } = readRules(files, [path]);
    const code = `"use strict";${scriptOf(values.values())}\nreturn { ${[...values.keys()]} };`;
    return new Function(...Object.keys(assertions), code)(...Object.values(assertions));
  }

  function load(path: string, from: Location = { file: path, line: 1 }): Exports {
    if (loaded.has(path)) return loaded.get(path)!;
    const text = files.read(path) ??
      refuse(from, { fr: `${path} est introuvable`, en: `${path} is missing` });
    const exports: Exports = {};
    loaded.set(path, exports);
    function require(name: string): Exports {
      if (Object.hasOwn(BUILT_IN, name)) return BUILT_IN[name];
      const at = { file: path, line: text.split(name)[0].split("\n").length };
      if (name.startsWith(".")) return load(joinPath(folderOf(path), name), at);
      refuse(
        at,
        {
          fr: `un projet n'importe que ses propres fichiers et "@recre/kit", pas "${name}"`,
          en: `a project imports only its own files and "@recre/kit", not "${name}"`,
        },
      );
    }
    blaming(path, () => {
      if (documented.includes(path)) return Object.assign(exports, declarationsIn(path));
      const code = `${toCommonJs(text)}\n//# sourceURL=project:${encodeURI(path)}`;
      new Function("exports", "require", code)(exports, require);
    });
    return exports;
  }
  return load;
}
