// Checks the pupil's files at each save, and shows the next exercise.
import { tally } from "../../project/tally.ts";
import { basename } from "node:path";
import { translated } from "../../../common/language.ts";
import { hasHelp } from "../../project/help/ladder.ts";
import { exerciseName } from "../../project/names.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Checked } from "../../feedback/checking/check_work.ts";
import { remarks } from "../../feedback/checking/remarks.ts";
import { SEEDS } from "../../feedback/checking/trials.ts";
import { sandbox } from "../../realm/deno/sandbox.ts";
import { diagnose } from "../../feedback/diagnosis/diagnose.ts";
import { lessonFactsOf } from "../../feedback/views/facts.ts";
import { feedbackOf, MARKS, stateOf, toneOf } from "../../feedback/views/feedback.ts";
import { feedbackText } from "../../feedback/views/text.ts";
import { feedbackWords } from "../../feedback/views/words.ts";
import { wrapProse } from "../../project/source/doc_comment.ts";
import { summaryOf } from "../../project/source/model.ts";
import type { Language } from "../../../games/language.ts";
import type { Work } from "../../work/work.ts";
import { checkAsGrader, problemLines, sayLines } from "./pupil_folder.ts";
import { showHelp } from "./watch_help.ts";
import { isDocumented, leadFor } from "../../feedback/tools/docs_card.ts";

const SETTLING_MS = 100, WIDTH = 78;

const WORDS = translated({
  allDone: "Tous les exercices sont réussis. Bravo !",
  twoFiles: (files: string, saved: string) =>
    `! Vos fonctions diffèrent entre ${files}. Cette vérification prend celles de ${saved}, et la note celles du meilleur fichier.`,
  onlyBonuses: "Il ne reste à coder que des bonus.",
  alsoToDocument: (names: string) => `Documentation à compléter aussi : ${names}.`,
  keys: (hasHints: boolean) =>
    `Enregistrez pour vérifier à nouveau. ${
      hasHints ? "Entrée : un coup de pouce. " : ""
    }Ctrl + C : quitter.`,
}, {
  allDone: "Every exercise is done. Well done!",
  twoFiles: (files, saved) =>
    `! Your functions differ between ${files}. This check takes those of ${saved}, and the mark those of the best file.`,
  onlyBonuses: "Only bonuses are left to code.",
  alsoToDocument: (names) => `Documentation is also still to finish for: ${names}.`,
  keys: (hasHints) => `Save to check again. ${hasHints ? "Enter: a hint. " : ""}Ctrl + C: quit.`,
});

/** Its feedback, then its statement if it is still to be written. */
async function aboutExercise(work: Work, checked: Checked, language: Language): Promise<string[]> {
  const { project } = work;
  const [cause] = await diagnose(work, [checked], SEEDS.lesson, sandbox(project));
  const feedback = feedbackOf(project, lessonFactsOf(work, checked, cause), language);
  const statement = feedback.state === "unwritten"
    ? wrapProse(summaryOf(project, checked.exercise, language), WIDTH)
    : [];
  // With the list of rules, the title would scroll out of a small terminal.
  return [feedbackText({ ...feedback, rules: [], footnotes: [] }, WIDTH), ...statement];
}

/** What the first function lacks, among those that pass and are not fully documented, then the others. */
function docLines(project: Project, results: readonly Checked[], language: Language): string[] {
  const remark = remarks[language],
    nameOf = ({ exercise }: Checked) => exerciseName(exercise, language);
  const lacking = results.filter(({ verdict, docs }) =>
    verdict?.passed && docs && !isDocumented(project, docs)
  );
  const first = lacking.find(({ docs }) => docs!.examples.length > 0 || docs!.hasDescription) ??
    lacking.at(0);
  if (!first?.docs) return [];
  const { docs } = first, others = lacking.filter((each) => each !== first).map(nameOf);
  return [
    `${nameOf(first)} · ${remark.description(docs)} · ${remark.examples(docs)}`,
    ...wrapProse(docs.examples.length > 0 && leadFor(project, first, language) || "", WIDTH),
    ...docs.examples.filter(({ isRight }) => !isRight).slice(0, 1)
      .map((example) => remark.wrongExample(example, !!project.closedFrom)),
    ...others.length > 0 ? wrapProse(WORDS[language].alsoToDocument(others.join(", ")), WIDTH) : [],
  ];
}

/** The check follows the file that was saved last, which the mark may not take. */
function versionLines({ functions, files }: Work, language: Language): string[] {
  const differing = new Set(
    [...functions.values()].flatMap(({ marked, others }) =>
      others.flatMap(({ file }) => file === marked.file ? [] : [marked.file, file])
    ),
  );
  const saved = files.findLast((file) => differing.has(file));
  return saved
    ? wrapProse(WORDS[language].twoFiles([...differing].sort().join(", "), saved), WIDTH)
    : [];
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
    const { work } = reading, all = results.map((each) => lessonFactsOf(work, each));
    const left = all.filter((facts) => stateOf(facts) !== "passed");
    // What cannot be read comes first, then what is begun, then the next exercise, and bonuses last.
    const next = left.find((facts) => stateOf(facts) === "unreadable") ??
      left.find((facts) => stateOf(facts) !== "unwritten") ??
      left.find(({ exercise }) => !exercise.bonus) ?? left.at(0);
    if (next?.exercise !== current) current = next?.exercise, hintsShown = 0;
    const shown = next
      ? await aboutExercise(work, results[all.indexOf(next)], language)
      : work.syntaxErrors.length > 0 || project.closedFrom
      ? []
      : [WORDS[language].allDone];
    const caution = project.closedFrom && left.length < all.length
      ? [`✓ = ${feedbackWords[language].examplesPass}`]
      : [];
    const bonuses = next && left.every(({ exercise }) => exercise.bonus)
      ? [WORDS[language].onlyBonuses]
      : [];
    const others = work.syntaxErrors.filter((error) => error !== next?.syntaxErrors[0]);
    const problems = problemLines(
      { ...reading, work: { ...work, syntaxErrors: others } },
      language,
    );
    const strip = all.map(toneOf).map((tone) => MARKS[tone === "tip" ? "waiting" : tone]).join(" ");
    const docs = docLines(project, results, language);
    if (Deno.stdout.isTerminal()) console.clear();
    sayLines([
      `${project.title[language]}  ${strip}  ${
        tally(project, (each) => !left.some(({ exercise }) => exercise === each))
      }`,
      ...[...caution, ...problems, ...docs, ...bonuses, ""],
      ...shown,
      ...[
        "",
        ...versionLines(work, language),
        WORDS[language].keys(!!current && hasHelp(project, current)),
      ],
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
