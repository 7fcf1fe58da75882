// Definitions that stand for what a pupil's imports and exports make: a whole module as an object,
// or an exercise that has its name only there.
import * as assertions from "../project/assert.ts";
import { exerciseNamed, suppliedBy } from "../project/names.ts";
import type { Project } from "../project/types.ts";
import { parseStatements } from "../project/source/syntax.ts";
import { type Definition, definitionOf } from "./definitions.ts";
import { fileOf, type Link } from "./links.ts";

const withoutExport = (name: string): string => name.replace(/^export /, "");

export function glue(
  project: Project,
  definitions: Definition[],
  links: Link[],
  files: readonly string[],
): void {
  const isExercise = (name: string): boolean => !!exerciseNamed(project, name);
  function add(file: string, source: string): void {
    const [node] = parseStatements(source);
    definitions.unshift({
      ...definitionOf(node, { file, source, firstLine: 1 }),
      isGlue: true,
    });
  }

  function namesIn(file: string | undefined, seen: (string | undefined)[] = []): string[] {
    if (file === undefined) return [...suppliedBy(project).flat(), ...Object.keys(assertions)];
    if (seen.includes(file)) return [];
    const exported = links.filter((link) => link.file === file && link.local.startsWith("export "));
    return [
      ...definitions.filter((each) => each.file === file && !each.isGlue).flatMap(({ names }) =>
        names
      ),
      ...exported.flatMap((link) =>
        link.local === "export *"
          ? namesIn(fileOf(link, files), [...seen, file])
          : withoutExport(link.local)
      ),
    ].filter((name) => /^[\p{ID_Continue}$]+$/u.test(name));
  }

  for (const [index, link] of [...links].entries()) {
    const { file, imported } = link;
    const local = withoutExport(link.local), target = fileOf(link, files);
    const alias = (name: string): string => {
      links.push({ ...link, local: `__${index}_${name}`, imported: name });
      return links.at(-1)!.local;
    };
    if (imported === "*" && local !== "*") {
      if (links.some((each) => each.file === target && each.local === "export =")) {
        links[index] = { ...link, imported: "default" };
      } else if (target !== undefined || !/^(?:node:|npm:|https?:)/.test(link.from!)) {
        const getters = [...new Set(namesIn(target))].map((name) =>
          `get ${name}() { return ${alias(name)}; }`
        );
        add(file, `const ${local} = { ${getters.join(", ")} };`);
        links[index] = { ...link, local: "" };
      }
    } else if (isExercise(local) && !isExercise(imported) && target !== undefined) {
      const isDefined = imported === "default" && namesIn(target).includes(local);
      if (!isDefined) {
        add(file, `function ${local}(...values) { return ${alias(imported)}(...values); }`);
      }
    }
  }
}
