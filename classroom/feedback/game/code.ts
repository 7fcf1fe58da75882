// Links a painted game into plain data, which runs with no parser: see `machine.ts`.
import type { Translated } from "../../../games/language.ts";
import { gameIn, isBrokenGame, rootsOfGame } from "../../work/own_game.ts";
import { digest } from "../../digest.ts";
import { fingerprintOf } from "../../project/fingerprint.ts";
import { exerciseName, NOT_WRITTEN, wholeExercises } from "../../project/names.ts";
import { givesPicture } from "../../project/paint/supplies.ts";
import { declarationOf } from "../../project/source/model.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { linkedText, linkScript } from "../../realm/linker.ts";
import { Program } from "../../realm/program.ts";
import { definitionsFor } from "../../work/choosing.ts";
import type { Definition, Work } from "../../work/work.ts";
import { syntaxCause } from "../diagnosis/unreadable.ts";
import { atPlace, type GameCode, type Place } from "./machine.ts";
import { SCRIPT_NAME } from "./realm.ts";
import { withoutAccents } from "../../../common/text.ts";

const MAX_QUOTED = 120;

const NO_GAME: Translated = {
  fr:
    "Ce code ne contient pas de jeu. Il y faut une ligne comme `export const jeu = { debut, dessiner };`.",
  en: "This code holds no game. It takes a line such as `export const game = { start, draw };`.",
};

export interface GameSources {
  readonly work: Work;
  /** On the lessons that come before. Ours stand in for what is not written there. */
  readonly earlier?: readonly Work[];
  /** The project's own solutions stand in too, and nothing is missing. */
  readonly isSolved?: boolean;
  /** By default, the project's. */
  readonly title?: string;
  readonly author?: string;
}

function unwrittenIn({ project, functions, classes }: Work): Exercise[] {
  return wholeExercises(project).filter(({ name, className }) =>
    className ? !classes.has(className) : !functions.has(name)
  );
}

/** The lessons whose functions a project's game calls: it holds their rules too. */
export function isBuiltOn({ rules }: Project, earlier: Project): boolean {
  return [...earlier.exercises.map(({ name }) => name), ...Object.keys(earlier.supplied)]
    .every((name) => rules.values.has(name));
}

/** The script that links some work, and where each of its lines comes from. */
function linked(
  work: Work,
  game?: Definition,
): { script: string; places: (Place | null)[]; text: string } {
  const roots = game ? rootsOfGame(work) : work.functions.keys();
  const definitions = definitionsFor(work, roots, ({ talks }) => !talks, {
    keepsOwnSupplies: true,
  });
  const program = new Program(definitions);
  // A statement that fails as the code loads stops the game, at its line.
  const text = linkedText(work, program, [], program.roots);
  const chosen = definitions.find(({ node }) => node === game?.node), [name] = chosen?.names ?? [];
  const found = chosen ? `\n;__given.__game = ${chosen.renames.get(name) ?? name};` : "";
  const script = linkScript(work, definitions, [], text + found);
  const above = text
    ? script.slice(0, script.lastIndexOf(text + found)).split("\n").length - 1
    : Infinity;
  const count = text.split("\n").length;
  const places = script.split("\n").map((_, at): Place | null => {
    if (at < above || at >= above + count) return null;
    const { line, code, helper } = program.placeAt(at - above + 1);
    const quoted = code.length > MAX_QUOTED ? `${code.slice(0, MAX_QUOTED)}…` : code;
    return [line, quoted, helper === "__default" ? "" : helper ?? ""];
  });
  return { script, places, text };
}

/** A function of a lesson that does not parse is only missing. A game of one's own needs all its code. */
function obstacleIn(work: Work): Translated | undefined {
  const { project, syntaxErrors: [broken], unreadableFiles: [unread] } = work;
  if (unread) return unread.cause;
  if (
    broken &&
    (!project.game || work.syntaxErrors.some(isBrokenGame))
  ) {
    const { line, code, text } = syntaxCause(broken);
    return atPlace(line ? [line, code ?? "", ""] : undefined, text);
  }
  return project.game || gameIn(work) ? undefined : NO_GAME;
}

const slugOf = (name: string): string =>
  withoutAccents(name).toLowerCase().match(/[a-z\d]+/g)?.join("-").slice(
    0,
    40,
  ) ??
    digest(name);

/** Nothing is run. */
export function gameCodeOf({ work, earlier = [], isSolved, title, author }: GameSources): GameCode {
  const { project, language } = work;
  const parts = [
    ...earlier.filter((each) => isBuiltOn(project, each.project)).map((each) => linked(each)),
    linked(work, gameIn(work)),
  ];
  const unwritten = isSolved ? [] : unwrittenIn(work);
  return {
    id: `painted-${slugOf(title ?? project.id)}`,
    title: title === undefined ? project.title : { fr: title, en: title },
    author,
    fingerprint: digest(
      [fingerprintOf(project), !!isSolved, ...parts.map(({ text }) => text)].join(),
    ),
    missing: unwritten.filter(({ bonus }) => !bonus).map((each) =>
      each.className ?? exerciseName(each, language)
    ),
    obstacle: obstacleIn(work),
    script: `(__recre) => [\n${
      parts.map(({ script }) => script).join(",\n")
    }]\n//# sourceURL=${SCRIPT_NAME}`,
    places: [null, ...parts.flatMap(({ places }) => places)],
    ourGame: project.game,
    unwritten: unwritten.map(({ name, className }) => className ?? name),
    painters: project.exercises.filter((each) => givesPicture(declarationOf(project, each.name)))
      .map(({ name }) => name),
    notWritten: NOT_WRITTEN[language],
  };
}
