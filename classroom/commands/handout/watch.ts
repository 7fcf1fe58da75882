// Checks the pupil's files at each save, and shows the next exercise.
import { tally } from "../../project/tally.ts";
import { basename } from "node:path";
import { translated } from "../../../common/language.ts";
import { hasHelp } from "../../project/help/ladder.ts";
import { exerciseName } from "../../project/names.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Checked } from "../../feedback/checking/check_work.ts";
import { explainMiss, explanationText } from "../../feedback/checking/feedback.ts";
import { remarks } from "../../feedback/checking/remarks.ts";
import { SEEDS } from "../../feedback/checking/trials.ts";
import { sandbox } from "../../realm/deno/sandbox.ts";
import { type Cause, diagnose } from "../../feedback/diagnosis/diagnose.ts";
import { causeLines } from "../../feedback/diagnosis/shown.ts";
import { failureOf, isWaiting, needsOf } from "../../feedback/tools/verdict_cards.ts";
import { wrapProse } from "../../project/source/doc_comment.ts";
import { summaryOf } from "../../project/source/model.ts";
import type { Language } from "../../../games/language.ts";
import { workWords } from "../../work/files/words.ts";
import { checkAsGrader, problemLines, say } from "./pupil_folder.ts";
import { showHelp } from "./watch_help.ts";

const SETTLING_MS = 100;

const WORDS = translated({
  allDone: "Tous les exercices sont réussis. Bravo !",
  keys: (hasHints: boolean) =>
    `Enregistrez pour vérifier à nouveau. ${
      hasHints ? "Entrée : un coup de pouce. " : ""
    }Ctrl + C : quitter.`,
}, {
  allDone: "Every exercise is done. Well done!",
  keys: (hasHints) => `Save to check again. ${hasHints ? "Enter: a hint. " : ""}Ctrl + C: quit.`,
});

function feedback(
  project: Project,
  checked: Checked,
  cause: Cause | undefined,
  language: Language,
): string[] {
  const { exercise, verdict, crash } = checked, remark = remarks[language];
  const title = `${exerciseName(exercise, language)}${workWords[language].colon}`;
  const said = cause
    ? ["", ...causeLines(cause, language).flatMap((each) => wrapProse(each, 78))]
    : [];
  if (crash) return [`✗ ${title} ${workWords[language].crashes[crash]}`];
  if (!verdict && cause) return [`✗ ${title} ${workWords[language].outcomes.unreadable}`, ...said];
  if (!verdict) {
    return [
      `○ ${title} ${remark.unwritten}`,
      ...wrapProse(summaryOf(project, exercise, language), 78),
    ];
  }
  const needs = needsOf(checked, language);
  if (isWaiting(checked)) return [`○ ${title} ${needs}`];
  return [
    `✗ ${title} ${failureOf(project, verdict, language)}`,
    explanationText(explainMiss(project, exercise, verdict.smallest!, language)),
    ...said,
    ...needs ? ["", `${title} ${needs}`] : [],
  ];
}

const WORK_FILE = /\.(?:ts|js|ipynb)$/;

/** The file that the pupil was working on. */
function lastSaved(): string | undefined {
  const time = (name: string): number => Number(Deno.statSync(name).mtime);
  return [...Deno.readDirSync(".")].filter(({ name, isFile }) => isFile && WORK_FILE.test(name))
    .map(({ name }) => name).sort((a, b) => time(a) - time(b)).at(-1)?.normalize();
}

export async function watch(project: Project, language: Language): Promise<void> {
  let current: Exercise | undefined;
  let hintsShown = 0;
  let saved = lastSaved();

  async function check(): Promise<void> {
    const { reading, checked: results } = await checkAsGrader(project, ".", language, saved);
    const left = results.filter(({ verdict }) => !verdict?.passed);
    // What the pupil has begun comes first, then the next exercise, and bonuses last.
    const next = left.find(({ verdict, crash }) => verdict || crash) ??
      left.find(({ exercise }) => !exercise.bonus) ?? left[0];
    if (next?.exercise !== current) current = next?.exercise, hintsShown = 0;
    const [cause] = next
      ? await diagnose(reading.work, [next], SEEDS.lesson, sandbox(project))
      : [];
    const strip = results.map(({ verdict, crash }) =>
      verdict?.passed ? "✓" : verdict || crash ? "✗" : "○"
    ).join(" ");
    const docs = results.filter(({ verdict }) => verdict?.passed).slice(-1).flatMap((
      { exercise, docs },
    ) =>
      docs
        ? [
          `${exerciseName(exercise, language)} · ${remarks[language].description(docs)} · ${
            remarks[language].examples(docs)
          }`,
        ]
        : []
    );
    if (Deno.stdout.isTerminal()) console.clear();
    say([
      `${project.title[language]}  ${strip}  ${
        tally(project, (each) => !left.some(({ exercise }) => exercise === each))
      }`,
      ...[...problemLines(reading, language), ...docs, ""],
      ...(next
        ? feedback(project, next, cause, language)
        : [project.closedFrom ? `✓ ${remarks[language].examplesPass}` : WORDS[language].allDone]),
      ...["", WORDS[language].keys(!!current && hasHelp(project, current))],
    ]);
  }

  async function giveHints(): Promise<void> {
    for await (const _ of Deno.stdin.readable) {
      if (current) showHelp(project, current, hintsShown++, language);
    }
  }

  const changes = Deno.watchFs(".", { recursive: false });
  let checking = check();
  let timer: ReturnType<typeof setTimeout> | undefined;
  giveHints();
  for await (const { kind, paths } of changes) {
    const changed = paths.findLast((path) => WORK_FILE.test(path));
    if (kind === "access" || !changed) continue;
    saved = basename(changed).normalize();
    // Editors save in several steps.
    clearTimeout(timer);
    timer = setTimeout(() => checking = checking.then(check), SETTLING_MS);
  }
}
