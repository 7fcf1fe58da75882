// The one loader, for our projects and for a teacher's.
import { Failure } from "../../../common/failure.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { withHelpUpTo } from "../help/limit.ts";
import * as kit from "../kit.ts";
import { exerciseName } from "../names.ts";
import { givenUnasked } from "../obstacles/supplies.ts";
import { PAINT_HEADING, paintGuide } from "../paint/guide.ts";
import {
  GAME_NAMES,
  isPaintName,
  paintLanguageOf,
  suppliedPaint,
  usesPaint,
} from "../paint/supplies.ts";
import { type Problem, problemAt, ProjectError, refuse } from "../problems.ts";
import type { ExerciseSpec, ProjectSpec, Text } from "../spec.ts";
import type { Location } from "../location.ts";
import type { Block, Exercise, Project } from "../types.ts";
import { classIn } from "../source/members.ts";
import { withClassesSupplied, withOnlyChecked } from "./checked.ts";
import { rulesWithImports } from "./example_needs.ts";
import { BLANK } from "../source/blanks.ts";
import { readRules, type Rules, topLevelName } from "../source/declarations.ts";
import { functionIn } from "../source/syntax.ts";
import { tagged } from "../source/doc_tags.ts";
import {
  documentedSpec,
  exerciseSection,
  helpLimitOf,
  hiddenRules,
  markedParts,
  suppliedSection,
  suppliedTypesOf,
  suppliedValuesOf,
} from "./documented.ts";
import { type Files, filesOf, joinPath, nameOf, type PackedProject, recording } from "./files.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { readIntroduction, readLesson, titleOf } from "./lesson.ts";
import { blaming, moduleLoader } from "./modules.ts";
import { eachLanguage } from "../../../common/language.ts";

type Located<T> = T & { readonly at: Location };

const inBothLanguages = (text: Text): Translated =>
  typeof text === "string" ? { fr: text, en: text } : text;
/** A module's default export is a spec, or a function that is given the kit and returns one. */
function readSpecs(files: Files, layout: Layout): [ProjectSpec, Located<ExerciseSpec>[]] {
  const load = moduleLoader(files, layout.documented);
  function specIn<T>(file: string): Located<T> {
    const given = load(file).default;
    const spec = typeof given === "function" ? blaming(file, () => given(kit)) : given;
    const at = { file, line: 1 };
    if (typeof spec === "object" && spec !== null) return { ...spec, at };
    refuse(at, {
      fr: "il manque « export default { … } »",
      en: '"export default { … }" is missing',
    });
  }
  if (!layout.spec) return [{}, []];
  const { at, ...spec } = specIn<ProjectSpec>(layout.spec);
  const listed = (spec.exercises ?? []).map((exercise) => ({ ...exercise, at }));
  return [{ closedFrom: spec.examOf, ...spec }, [
    ...listed,
    ...layout.exercises.map(specIn<ExerciseSpec>),
  ]];
}

function exercisesOf(
  rules: Rules,
  specs: readonly Located<ExerciseSpec>[],
  { french, closedFrom }: ProjectSpec,
  problems: Problem[],
): Exercise[] {
  const marked = markedParts(rules, (name) => specs.some((each) => each.name === name));
  const isKnown = (name: string): boolean => marked.some((each) => each.name === name);
  specs.forEach(({ name, at }, index) => {
    if (!isKnown(name)) {
      problems.push(
        problemAt(at, {
          fr: `aucun exercice ne s'appelle ${name}`,
          en: `no exercise is called ${name}`,
        }),
      );
    } else if (specs.findIndex((each) => each.name === name) < index) {
      problems.push(
        problemAt(at, { fr: `${name} est décrit deux fois`, en: `${name} is described twice` }),
      );
    }
  });
  return marked.flatMap((declaration) => {
    const { name, doc } = declaration;
    const given = specs.find((each) => each.name === name);
    const spec = french ? given : documentedSpec(rules, declaration, given ?? {}, problems);
    if (!spec) return [];
    if (doc.examples.length === 0 && !spec.rules?.length && !closedFrom) {
      problems.push(problemAt(
        declaration,
        {
          fr: `rien ne vérifie ${name} : ajoutez-lui un @example, ou marquez-la @supplied`,
          en: `nothing checks ${name}: give it an @example, or tag it @supplied`,
        },
      ));
    }
    return {
      ...spec,
      fr: spec.fr ?? { name, summary: doc.prose, parameters: {} },
      points: spec.points ?? 1,
      className: classIn(rules.values.get(topLevelName(name))!.node) && topLevelName(name),
      hasExamples: doc.examples.some(({ isHidden }) => !isHidden),
      rules: [...hiddenRules(declaration), ...spec.rules ?? []],
      hints: (spec.hints ?? []).map(inBothLanguages),
    };
  });
}

/** The exercises' blocks then hold their names in the rules, whatever the lesson's language. */
function withKnownExercises(
  blocks: readonly Block[],
  exercises: readonly Exercise[],
  language: Language,
  problems: Problem[],
): Block[] {
  const left = new Map(exercises.map((each) => [exerciseName(each, language), each.name]));
  return blocks.flatMap((block): Block[] => {
    if (block.kind !== "exercise") return [block];
    const name = left.get(block.name);
    if (left.delete(block.name)) return [{ ...block, name: name! }];
    problems.push(problemAt(
      block,
      {
        fr: `« ${block.name} » n'est pas un exercice du projet, ou figure déjà plus haut`,
        en: `"${block.name}" is not an exercise of the project, or already stands above`,
      },
    ));
    return [];
  });
}

function idFrom(name: string): string {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}_]+/gu)?.join("-") ?? "project";
}

/** `entry` is a documented file or a folder. Throws a ProjectError, which lists what is wrong. */
export function loadProject(
  entry: string,
  source: Files,
  format: PackedProject["format"] = 2,
): Project {
  const texts: Record<string, string> = {};
  const files = recording(source, texts);
  const layout = layoutOf(entry, files);
  const [spec, specs] = readSpecs(files, layout);
  const paths = spec.rules?.map((path) => joinPath(layout.folder, path)) ?? [layout.main()];
  const declared = spec.french
    ? readRules(files, paths)
    : rulesWithImports(files, paths, layout.folder);
  const read = format === 1 || spec.french ? withClassesSupplied(declared) : declared;
  const hasCases = (name: string): boolean =>
    !!(spec.french || spec.closedFrom) || specs.some((each) => each.name === name);
  const rules = withOnlyChecked(read, hasCases, format > 1 && !spec.french);
  const top = { file: paths.at(-1)!, line: 1 };
  const problems: Problem[] = [];
  const exercises = exercisesOf(rules, specs, spec, problems);
  if (exercises.length === 0) problems.push(...givenUnasked(rules, true));
  const paints = usesPaint(rules);
  if (exercises.length === 0 && problems.length === 0 && !(paints && spec.french)) {
    problems.push(
      problemAt(
        top,
        {
          fr:
            "aucun exercice : écrivez « export » devant chaque fonction ou classe à faire écrire, et donnez-lui un @example",
          en:
            'no exercise: write "export" before each function or class that pupils are to write, and give it an @example',
        },
      ),
    );
  }
  const supplied = {
    ...spec.french?.supplied ??
      Object.fromEntries(suppliedValuesOf(rules).map((name) => [name, name])),
    ...paints && suppliedPaint(rules, !!spec.french),
  };
  const suppliedTypes = [
    ...new Set([
      ...spec.french ? [] : suppliedTypesOf(rules),
      ...isPaintName(rules, "Image") ? ["Image"] : [],
    ]),
  ];
  const game = paints ? GAME_NAMES.find((name) => Object.hasOwn(supplied, name)) : undefined;
  const helpUpTo = helpLimitOf(rules, spec, top.file, problems);
  const stem = nameOf(top.file).replace(/\.\w+$/, "");

  const lesson = eachLanguage((language) => {
    const file = layout.lessons[language];
    const written = file
      ? readLesson(files.read(file)!, files, file)
      : readIntroduction(rules.introduction, files, top.file);
    const blocks = withKnownExercises(written, exercises, language, problems);
    // What the lesson leaves out comes after it, as the comments describe it.
    const words = new Set(file ? files.read(file)!.match(/[\p{L}\p{N}_$]+/gu) : []);
    const unnamed = spec.french ? [] : [...suppliedTypes, ...Object.keys(supplied)]
      .filter((name) => !words.has(name) && name !== BLANK && !isPaintName(rules, name))
      .map((name) => rules.values.get(name) ?? rules.types.get(name)!);
    const rest = exercises
      .filter(({ name }) => !blocks.some((block) => "name" in block && block.name === name))
      .flatMap(({ name }) => exerciseSection(rules.members.get(name) ?? rules.values.get(name)!));
    const first = blocks.findIndex((block) => block.kind === "exercise");
    const heading = blocks.findLastIndex((block, index) =>
      index < first && block.kind === "text" && block.text.startsWith("## ")
    );
    const at = first === -1 ? blocks.length : heading === -1 ? first : heading;
    const hasGuide = blocks.some((block) =>
      "text" in block && block.text.startsWith(PAINT_HEADING[language])
    );
    const guide: Block[] = !paints || hasGuide ? [] : [
      {
        ...top,
        kind: "text",
        text: paintGuide(language, spec.french ? language : paintLanguageOf(rules)),
      },
    ];
    return [...blocks.toSpliced(at, 0, ...guide, ...suppliedSection(unnamed, language)), ...rest];
  });
  // A lesson for both languages has been read twice.
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  if (distinct.size > 0) throw new ProjectError([...distinct.values()]);

  const place = ({ name }: Exercise): number =>
    lesson.en.findIndex((block) => "name" in block && block.name === name);
  const title = (language: Language): string =>
    titleOf(lesson[language]) ?? rules.introduction.prose.match(/^# +(.+)/m)?.[1] ??
      rules.introduction.prose.match(/^([^\n]{0,59}[^\n.:])(?:\n\n|$)/)?.[1] ?? stem;
  return {
    ...spec,
    id: idFrom(spec.id ?? stem),
    title: inBothLanguages(spec.title ?? eachLanguage(title)),
    fileName: eachLanguage((language) =>
      inBothLanguages(spec.fileName ?? stem)[language].replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "_")
    ),
    supplied,
    suppliedTypes,
    paints,
    game,
    helpUpTo,
    isOpen: spec.isOpen || tagged(rules.introduction, "open").some(({ text }) => text === ""),
    exercises: spec.french ? exercises.sort((a, b) => place(a) - place(b)) : exercises,
    rules,
    lesson,
    packed: {
      format: exercises.every(({ name }) => functionIn(rules.values.get(topLevelName(name))!.node))
        ? 1
        : 2,
      entry,
      files: texts,
    },
  };
}

export function unpackProject({ format, entry, files, helpUpTo }: PackedProject): Project {
  if (format <= 2) return withHelpUpTo(loadProject(entry, filesOf(files), format), helpUpTo);
  throw new Failure({
    fr: "Ce projet vient d'une version plus récente de Récré.",
    en: "This project comes from a newer version of Récré.",
  });
}
