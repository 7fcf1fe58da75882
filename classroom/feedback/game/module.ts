// A lesson's game as one module that needs only `@recre/paint`, for its pupil to take further.
import { stampComment, stampOf } from "../../project/fingerprint.ts";
import { exerciseNamed, nameIn, NOT_WRITTEN } from "../../project/names.ts";
import { isOfPaint, PAINT } from "../../project/paint/source.ts";
import { givesPicture, isPaintName } from "../../project/paint/supplies.ts";
import {
  declarationOf,
  plainCodeOf,
  signatureOf,
  starterCodeOf,
} from "../../project/source/model.ts";
import { tagged } from "../../project/source/doc_tags.ts";
import { renamedText } from "../../project/source/renaming.ts";
import { freeNames } from "../../project/source/scopes.ts";
import { type Node, parseStatements, typeNamesIn } from "../../project/source/syntax.ts";
import { type Chosen, definitionsFor } from "../../work/choosing.ts";
import { gameIn, rootsOfGame } from "../../work/own_game.ts";
import type { Work } from "../../work/work.ts";
import { type GameSources, isBuiltOn } from "./code.ts";
import { inFrenchFields } from "./parts.ts";

const HEADINGS = {
  fr: ["Vos fonctions", "Ce que la leçon fournissait : vous pouvez tout changer"],
  en: ["Your functions", "What the lesson supplied: you may change all of it"],
};

const namesUsedBy = (code: string): string[] =>
  parseStatements(code).flatMap((node) => [...freeNames(node), ...typeNamesIn(node)]);

/** A lesson writes a state's type out in each signature. Here it is named once, to be added to. */
function nameStates(
  { project, language }: Work,
  codes: Map<string, string>,
  taken: Set<string>,
): string[] {
  const states = [...project.rules.types].map(([name, { doc }]) => ({
    name,
    shape: tagged(doc, "plain")[0]?.text ?? "",
  }))
    .filter(({ shape }) => shape.startsWith("{")).sort((a, b) => b.shape.length - a.shape.length);
  return states.flatMap(({ name, shape }) => {
    const word = (language === "fr" && project.french?.words[name.toLowerCase()]) || name;
    const alias = word[0].toUpperCase() + word.slice(1);
    const users = [...codes].filter(([, code]) => code.includes(shape));
    if (users.length === 0 || taken.has(alias)) return [];
    for (const [user, code] of users) codes.set(user, code.replaceAll(shape, alias));
    return `type ${alias} = ${shape};`;
  });
}

/** What the lesson asked for and is not written stays unwritten, so that the module can be marked. */
export function gameModuleOf({ work, earlier = [] }: GameSources): string {
  const { project, language } = work, { values, types } = project.rules;
  const works = [work, ...earlier.filter((each) => isBuiltOn(project, each.project))];
  const theirs: string[] = [], defined = new Set<string>(), wanted = new Set<string>();
  const english = (name: string): string =>
    works.map((each) => exerciseNamed(each.project, name)?.name).find(Boolean) ??
      Object.entries(project.supplied).find(([, french]) => french === name)?.[0] ?? name;

  /** By their statement, the names that the pupil's values have in the module. */
  const taken = new Map<Node, readonly string[]>();

  const ourNames = new Set(
    [...values.keys()].flatMap((
      each,
    ) => [each, nameIn(project, each, language) ?? project.french?.words[each]]),
  );

  /** An earlier lesson's helper gives way to anything of its name. */
  function freeName(from: Work, name: string): string {
    if (from === work || exerciseNamed(from.project, name)) return name;
    const isFree = (each: string): boolean => !defined.has(each) && !ourNames.has(each);
    let free = name;
    for (let copy = 2; !isFree(free); copy++) free = `${name}_${copy}`;
    return free;
  }

  function take(from: Work, roots: Parameters<typeof definitionsFor>[1]): void {
    const chosen = definitionsFor(from, roots, () => true, { keepsOwnSupplies: true })
      .filter(({ isGlue }) => !isGlue);
    const finals = new Map<string, string>(), added: Chosen[] = [];
    for (const each of chosen) {
      const names = each.names.map((name) => each.renames.get(name) ?? name);
      if (!taken.has(each.node)) {
        const free = names.map((name) => freeName(from, name));
        if (!free.some((name) => defined.has(name))) added.push(each);
        for (const name of free) defined.add(name), defined.add(english(name));
        taken.set(each.node, free);
      }
      names.forEach((name, at) => finals.set(name, taken.get(each.node)![at]));
    }
    for (const { node, source, names, uses, renames, comments = [] } of added) {
      const finalOf = (name: string): string => {
        const linked = renames.get(name) ?? name;
        return finals.get(linked) ?? linked;
      };
      const changes = [...names, ...uses].filter((name) => finalOf(name) !== name);
      const code = renamedText(node, source, new Map(changes.map((name) => [name, finalOf(name)])));
      if (node !== own?.node) theirs.push([...comments, code].join("\n"));
      for (const name of [...uses.map(finalOf), ...typeNamesIn(node)]) wanted.add(english(name));
    }
  }
  const own = gameIn(work);
  take(work, rootsOfGame(work));
  if (!own && project.game) wanted.add(project.game);

  const ours = new Map<string, string>();
  for (const name of wanted) {
    const declaration = values.get(name) ?? types.get(name);
    if (!declaration || isOfPaint(declaration) || defined.has(name)) continue;
    const exercise = exerciseNamed(project, name);
    const before = works.slice(1).find((each) => exerciseNamed(each.project, name));
    if (before?.functions.has(name)) take(before, [name]);
    else if (exercise && givesPicture(declaration)) {
      wanted.add("overlay").add("superposer").add("Image");
      const blank = nameIn(project, "overlay", language) ?? "superposer";
      ours.set(
        name,
        `${signatureOf(project, name, language)} {\n  return ${blank}(); // ${
          NOT_WRITTEN[language]
        }\n}`,
      );
    } else if (exercise) ours.set(name, starterCodeOf(project, exercise, language));
    else {
      const from = before?.project ?? project;
      ours.set(name, plainCodeOf(from, name, language));
      for (const used of namesUsedBy(plainCodeOf(from, name, "en"))) wanted.add(used);
    }
  }

  const states = nameStates(work, ours, defined);
  const inOrder = [...types.keys(), ...values.keys()].filter((name) =>
    ours.has(name) && name !== project.game
  );
  const game = ours.get(project.game ?? "");
  const isFrench = language === "fr" && !!project.french;
  const kit = Object.keys(project.supplied).filter((name) => isPaintName(project.rules, name))
    .map((name) => nameIn(project, name, language)!).filter((name) => !defined.has(name));
  const [yours, supplied] = HEADINGS[language].map((heading) => `// ${heading}`);
  const isToWrite = (name: string): boolean => !!exerciseNamed(project, name);
  const isValue = (name: string): boolean =>
    declarationOf(project, name).node.type !== "FunctionDeclaration";
  return [
    `${stampComment(stampOf(project))}\nimport {\n${
      [...kit, "type Image"].join(", ").replace(/(.{1,90}(?:,|$)) ?/g, "  $1\n")
    }} from "${PAINT}";`,
    ...states,
    // Constants come first, since the pupil's own may be worked out from them.
    ...new Set(inOrder.filter(isValue).map((name) => ours.get(name)!)),
    yours,
    ...theirs,
    ...inOrder.filter(isToWrite).map((name) => ours.get(name)!),
    supplied,
    ...inOrder.filter((name) => !isValue(name) && !isToWrite(name)).map((name) => ours.get(name)!),
    [...own?.comments ?? [], ""].join("\n") +
    `export ${own?.text ?? (isFrench ? inFrenchFields(game!) : game)}\n`,
  ].join("\n\n");
}
