// An editable copy of one of our projects, in one language, which owes nothing to games/.
import { filesOf, joinPath } from "../project/loading/files.ts";
import { layoutOf } from "../project/loading/layout.ts";
import { loadProject } from "../project/loading/load.ts";
import type { Project } from "../project/types.ts";
import { codeOf, type Declaration, reachedFrom } from "../project/source/declarations.ts";
import { translateName } from "../project/source/dialect.ts";
import { documentedFileOf } from "../project/source/documented_file.ts";
import { functionIn, parseStatements, typeNamesIn, unexported } from "../project/source/syntax.ts";
import { declaredBy } from "../project/source/scopes.ts";
import type { Language } from "../../games/language.ts";
import { copiedModule, type Copy, importLine, OTHER_RULES, pathInCopy } from "./copied_module.ts";
import { FIGURES_FILE, figuresOf } from "./figures.ts";
import { scaffold, type Texts, withExampleImports } from "./scaffold.ts";
import { withoutUnused } from "./unused.ts";

/** What the checks need of our rules and the documented file lacks. It uses that file in turn. */
function otherRules({ project, main, nameInMain }: Copy, names: Iterable<string>): string {
  const isLacking = ({ name }: Declaration): boolean => !nameInMain(name);
  const lacking = reachedFrom(project.rules, names, isLacking);
  const used = [...new Set(lacking.flatMap(({ uses }) => uses))].filter(nameInMain);
  const imports = importLine(used.map((name) => [nameInMain(name)!, name]), `../${main}`);
  return `${[imports, ...lacking.map((each) => `export ${codeOf(each)}`)].join("\n\n").trim()}\n`;
}

export function copyOf(project: Project, stem: string, language: Language): Texts {
  const { entry, files } = project.packed;
  const documented = withExampleImports(documentedFileOf(project, language, true));
  const declared = parseStatements(documented).map(unexported).flatMap(declaredBy);
  const copy: Copy = {
    project,
    language,
    stem,
    main: `${stem}.ts`,
    nameInMain(name) {
      const within = project.rules.values.get(name);
      if (!within) return undefined;
      // There a text has one language, and the checks want both.
      const type = functionIn(within.node)?.returnType ?? within.node;
      if (typeNamesIn(type).includes("Translated")) return undefined;
      const translated = translateName({ project, language, within }, name);
      return declared.includes(translated) ? translated : undefined;
    },
  };

  const ruleFiles = new Set([...project.rules.values.values()].map(({ file }) => file));
  const modules = withoutUnused(Object.fromEntries(
    Object.keys(files)
      .filter((path) => path.startsWith(`${entry}/`) && path.endsWith(".ts"))
      .filter((path) => !ruleFiles.has(path))
      .map((path) => [pathInCopy(project, path), copiedModule(copy, path)]),
  ));
  const lacking = Object.values(modules).flatMap(parseStatements).flatMap((node) =>
    node.type === "ImportDeclaration" && node.source.value.endsWith(`/${OTHER_RULES}`)
      ? node.specifiers.map(({ local }) => local.name)
      : []
  );
  const texts: Texts = {
    [copy.main]: documented,
    "lesson.md": files[layoutOf(entry, filesOf(files)).lessons[language]!],
    ...modules,
    ...lacking.length > 0 && { [joinPath("support", OTHER_RULES)]: otherRules(copy, lacking) },
    ...scaffold(),
  };
  const figures = figuresOf(loadProject("", filesOf(texts)), language);
  return { ...texts, [FIGURES_FILE]: `${JSON.stringify(figures)}\n` };
}
