// What every new project has: a name, and the files with which `deno test --doc` runs its examples.
import assertSource from "../project/assert.ts" with { type: "text" };
import { EXAMPLE_TOOLS } from "../project/names.ts";
import { PAINT, PAINT_NAMES, PAINT_SOURCE } from "../project/paint/source.ts";
import { exampleToolsSource } from "../project/source/example_tools.ts";

/** Texts, by their path in the project's folder. */
export type Texts = Record<string, string>;

function exampleTools(): string {
  const inFrench = EXAMPLE_TOOLS.map(({ en, fr }) => `export const ${fr} = ${en};\n`);
  return `${exampleToolsSource()}\n${inFrench.join("")}`;
}

export function scaffold(): Texts {
  const config = {
    imports: {
      "@std/assert": "./support/assert.ts",
      "@recre/examples": "./support/examples.ts",
      [PAINT]: "./support/paint.ts",
    },
    test: { exclude: ["support", "exercises", "*.md"] },
    lock: false,
  };
  return {
    "deno.json": `${JSON.stringify(config, null, 2)}\n`,
    "support/assert.ts": assertSource,
    "support/examples.ts": exampleTools(),
    "support/paint.ts": PAINT_SOURCE,
  };
}

/** Starts each example of a documented file with the imports that it needs. */
export function withExampleImports(source: string): string {
  return source.replace(/^( \* ```ts.*\n)([^]*?)(?=^ \* ```$)/gm, (_, fence, code: string) => {
    const called = [...new Set(code.match(/\w+(?=\()/g))].sort();
    const tools: string[] = EXAMPLE_TOOLS.flatMap(({ en, fr }) => [en, fr]);
    const imports = Object.entries({
      "@std/assert": called.filter((name) => name.startsWith("assert")),
      // A project may have its own thing of such a name.
      [PAINT]: PAINT_NAMES.flat().filter((name, at, all) =>
        source.includes(`"${PAINT}"`) && all.indexOf(name) === at &&
        code.split(/\W+/).includes(name) &&
        !new RegExp(`^export \\w+ ${name}\\b`, "m").test(source)
      ),
      "@recre/examples": called.filter((name) => tools.includes(name)),
    }).filter(([, names]) => names.length > 0)
      .map(([from, names]) => ` * import { ${names.join(", ")} } from "${from}";\n`);
    return `${fence}${imports.join("")} *\n${code}`;
  });
}
