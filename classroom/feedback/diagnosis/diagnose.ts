// Finds why a function fails, and on which line. How the code is run is up to the caller.
import { isNameOf } from "../../project/names.ts";
import { isImage } from "../../project/paint/showing.ts";
import { givesPicture } from "../../project/paint/supplies.ts";
import { declarationOf } from "../../project/source/model.ts";
import type { Remark } from "../../project/types.ts";
import {
  carryOut,
  carryOutSync,
  type Runner,
  type Steps,
  type SyncRunner,
} from "../../realm/runner.ts";
import type { Unreadable, Work } from "../../work/work.ts";
import { type Checked, checking } from "../checking/check_work.ts";
import { isNothing } from "../checking/values.ts";
import type { Cause, Suspect } from "./cause.ts";
import { likeliest } from "./choice.ts";
import { isMakeshift } from "./deeper_faults.ts";
import { evidenceOn } from "./evidence.ts";
import { mayBeMeant } from "./warnings.ts";
import { together } from "./scripts.ts";
import { syntaxCause } from "./unreadable.ts";
import { unknownNameIn } from "../errors/classify.ts";
import { isDrawnByChance, missingImportIn } from "../checking/doubts.ts";
import { ANOTHER_KIND } from "../checking/misses.ts";
import { functionIn } from "../../project/source/syntax.ts";
import { classIn } from "../../project/source/members.ts";
import { NUMBER_FOR_BOOLEAN } from "../checking/mistakes.ts";

export type { Cause };
const ANOTHER_METHOD = {
  fr: "L'erreur peut aussi venir d'une autre méthode appelée par l'exemple : suivez-le pas à pas.",
  en: "The fault may also be in another method that the example calls: step through it.",
};

const ELSEWHERE_IN_CLASS = {
  id: "another-method",
  fr:
    "Cette méthode réussit au milieu des méthodes du corrigé. L'erreur est sans doute dans une autre méthode appelée par l'exemple, ou dans la façon dont elles rangent leurs données : suivez-le pas à pas.",
  en:
    "This method passes among the solution's methods. The fault is probably in another method that the example calls, or in the way they store their data: step through it.",
};

const DRAWS_AT_RANDOM = {
  id: "draws-at-random",
  fr:
    "Ce dessin fait un tirage au hasard, et peut donc changer à chaque image. Pour être vérifié, il doit toujours donner la même image avec les mêmes arguments.",
  en:
    "This drawing uses chance, and so may change at each frame. To be checked, it must always give the same picture for the same arguments.",
};

type Causes = (Cause | undefined)[];

/** One for each of `checked`: undefined if it passed, is not written, or nothing is known. */
export function diagnose(
  work: Work,
  checked: readonly Checked[],
  seed: number,
  run: Runner,
): Promise<Causes> {
  return carryOut(diagnosing(work, checked, seed), run);
}

export function diagnoseSync(
  work: Work,
  checked: readonly Checked[],
  seed: number,
  run: SyncRunner,
): Causes {
  return carryOutSync(diagnosing(work, checked, seed), run);
}

function diagnosing(work: Work, checked: readonly Checked[], seed: number): Steps<Causes> {
  return together<Causes>(checked.map((each) => causeOf(work, each, seed)));
}

/** The syntax error of the function's latest version, or else of a function that it calls. */
function brokenIn(work: Work, { exercise, verdict }: Checked): Unreadable | undefined {
  const marked = work.functions.get(exercise.name)?.marked;
  const isLatest = ({ file, cell = 0, firstLine = Infinity }: Unreadable): boolean =>
    !marked || (file === marked.file && (cell - (marked.cell ?? 0) ||
          firstLine - (marked.firstLine + marked.node.loc!.start.line - 1)) >= 0);
  const unknown = unknownNameIn(verdict?.smallest?.run.error);
  return work.syntaxErrors.findLast((each) => isNameOf(exercise, each.name) && isLatest(each)) ??
    work.syntaxErrors.findLast(({ name }) => name && name === unknown);
}

/** What to say of a line, once the checker has recognised a mistake by the function's behaviour. */
function sentenceFor({ exercise, verdict }: Checked, mistake: Remark, found: Suspect): Remark {
  const both = { ...mistake, fr: `${mistake.fr} ${found.fr}`, en: `${mistake.en} ${found.en}` };
  const written = exercise.mistakes?.find(({ en }) => en === mistake.en);
  // The author's sentence stands alone, unless it tells only what happens and the line shows why.
  const showsWhy = found.isSure && !mayBeMeant(found.kind) && found.kind !== "leaves-loop-early";
  if (written) return !written.shownBy && showsWhy ? both : mistake;
  const isVague = found.kind === "deciding-condition" || found.kind === "return-taken";
  const isAuthors = !mistake.isDoubt && mistake.id === verdict?.smallest?.remark?.id;
  if (isVague) return both;
  if (isAuthors && isMakeshift(found)) return mistake;
  return { ...isAuthors && found.kind !== mistake.id ? both : found, id: found.kind };
}

/** Declaring the variable may not be enough, and the pupil may run their code where it is allowed. */
function* causeIfDeclared(
  work: Work,
  { exercise }: Checked,
  seed: number,
): Steps<Cause | undefined> {
  const written = work.functions.get(exercise.name)!;
  // A class is strict wherever it stands.
  if (exercise.className || written.marked.isScript) return undefined;
  // The functions that it calls share its scope, which is a script only if they all are.
  const loose = new Map(work.definitions.map((each) => [each, { ...each, isScript: true }]));
  const asScript = {
    ...work,
    functions: new Map(
      [...work.functions].map((
        [name, each],
      ) => [name, { ...each, marked: loose.get(each.marked) ?? each.marked }]),
    ),
    definitions: [...loose.values()],
  };
  const [checked] = yield* checking(asScript, [exercise], seed);
  const cause = yield* causeOf(asScript, checked, seed);
  return cause?.line && !/^(?:return-taken|undeclared-variable)$/.test(cause.kind)
    ? cause
    : undefined;
}

/** The other line is quoted, as a lesson and a sheet do not number lines alike. */
function andAlso(cause: Cause, other: Suspect, line: string): Cause {
  const code = `\`${line.trim()}\``;
  return {
    ...cause,
    text: {
      fr: `${cause.text.fr} Il y a une autre erreur, dans ${code}. ${other.fr}`,
      en: `${cause.text.en} There is another mistake, in ${code}. ${other.en}`,
    },
  };
}

const draws = ({ project }: Work, { exercise }: Checked): boolean =>
  givesPicture(declarationOf(project, exercise.name));

/** A mistake whatever the drawing. A click may need only one of its coordinates. */
const isPlainSlip = (work: Work, checked: Checked, { kind }: Suspect): boolean =>
  /^(?:leaves-loop-early|undeclared-variable|returns-in-for-each)$/.test(kind) ||
  (kind === "unused-parameter" && draws(work, checked));

/**
 * The function ran, and gave a picture or a place in one. Many edits give another layout that passes,
 * so one that does says nothing of what the pupil meant.
 */
function isMatterOfLayout(work: Work, checked: Checked): boolean {
  const { project } = work, { exercise, verdict } = checked;
  const { error, stopped, result } = verdict?.smallest?.run ?? {};
  if (!project.paints || error !== undefined || stopped) return false;
  return draws(work, checked)
    ? isImage(result) || !!verdict?.smallest?.check
    : !!exercise.worksWith && !isNothing(result);
}

/** What no edit to one line would mend, so that none is searched for. */
function faultOfNoLine({ verdict, definitions }: Checked): Remark | undefined {
  const [imported, module] = missingImportIn(verdict, definitions) ?? [];
  if (module?.startsWith(".")) {
    return {
      id: "missing-module",
      fr:
        `\`${imported}\` vient de \`${module}\`, qui n'a pas été lu : seuls vos fichiers .ts et .js le sont, et il faut les rendre tous.`,
      en:
        `\`${imported}\` comes from \`${module}\`, which was not read: only your .ts and .js files are, and they must all be handed in.`,
    };
  }
  if (isDrawnByChance(verdict, definitions)) return DRAWS_AT_RANDOM;
  return [ANOTHER_KIND, NUMBER_FOR_BOOLEAN].find(({ id }) => id === verdict?.mistake?.id);
}

function* causeOf(work: Work, checked: Checked, seed: number): Steps<Cause | undefined> {
  const { exercise, verdict } = checked;
  if (verdict?.passed) return undefined;
  if (checked.breach) return checked.breach;
  const broken = brokenIn(work, checked);
  if (broken) return syntaxCause(broken);
  // The fault may lie in a function that it needs, and a line of this one would be blamed for it.
  if (!verdict || checked.needed.length > 0) return undefined;

  const { marked } = work.functions.get(exercise.name)!, { mistake } = verdict;
  const { file, cell = null } = marked;
  const withoutLine = ({ id: kind, fr, en }: Remark): Cause => (
    { kind, text: { fr, en }, file, cell, line: null, code: null }
  );
  const whole = faultOfNoLine(checked);
  if (whole) return withoutLine(whole);
  const [evidence] = yield* together([evidenceOn(work, checked, verdict, seed)]);
  const guess = evidence && likeliest(evidence);
  const found = guess && (!isMatterOfLayout(work, checked) || isPlainSlip(work, checked, guess))
    ? guess
    : undefined;
  const hidden = found?.kind === "undeclared-variable" &&
    (yield* causeIfDeclared(work, checked, seed));
  if (hidden) return andAlso(hidden, found, evidence!.program.placeOf(found.node).code);
  // An edit to another method may pass this one's examples by chance.
  if (checked.passesAmongOurs && !found?.isSure) return withoutLine(ELSEWHERE_IN_CLASS);
  // Where the checker doubts its own verdict, it takes a proof to accuse a line.
  if (evidence && found && (!mistake?.isDoubt || found.isSure || found === evidence.repaired)) {
    const { id: kind, fr, en } = mistake
      ? sentenceFor(checked, mistake, found)
      : { ...found, id: found.kind };
    const { helper, ...place } = evidence.program.placeOf(found.node);
    const { node: around } = evidence.program.definitionOf(found.node);
    const isInHelper = ![exercise.name, ...marked.names].includes(helper!) &&
      !!(functionIn(around) ?? classIn(around));
    // Nothing is lent in a closed project, so this method may only have met another's fault.
    const mayBeAnother = exercise.className && work.project.closedFrom &&
      found !== evidence.repaired &&
      /^(?:throws|return-taken|deciding-condition|missing-value|inside-null)$/.test(kind);
    return {
      kind,
      text: mayBeAnother
        ? { fr: `${fr} ${ANOTHER_METHOD.fr}`, en: `${en} ${ANOTHER_METHOD.en}` }
        : { fr, en },
      ...place,
      ...isInHelper && { helper },
    };
  }
  return mistake && withoutLine(mistake);
}
