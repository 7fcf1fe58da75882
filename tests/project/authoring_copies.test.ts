import { expect, test } from "vitest";
import { checkWork } from "../../classroom/feedback/checking/check_work.ts";
import {
  applies,
  benchFor,
  SEEDS,
  wrongVersion,
} from "../../classroom/feedback/checking/trials.ts";
import { sandbox } from "../../classroom/realm/deno/sandbox.ts";
import { trialScript } from "../../classroom/realm/linker.ts";
import { runTrusted } from "../../classroom/realm/prelude.ts";
import type { Attempt, Trial } from "../../classroom/project/runs.ts";
import { filesOf } from "../../classroom/project/loading/files.ts";
import { loadProject } from "../../classroom/project/loading/load.ts";
import { illustratedLesson } from "../../classroom/project/pictures/in_lessons.ts";
import { exerciseName } from "../../classroom/project/names.ts";
import type { Edit, Exercise, Project } from "../../classroom/project/types.ts";
import { readWork } from "../../classroom/work/work.ts";
import type { Language } from "../../games/language.ts";
import { notebookOf } from "../../classroom/project/notebook.ts";
import { copyOf } from "../../classroom/authoring/copy.ts";
import { FIGURES_FILE, staleStatements } from "../../classroom/authoring/figures.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { OUR_PROJECTS } from "../../common/our_projects.ts";
import { oneIn } from "../support/sampling.ts";

function copy(id: string, language: Language, from = "", to = "") {
  const texts = copyOf(shippedProject(id), "mine", language);
  expect(texts["mine.ts"]).toContain(from);
  const project = loadProject(
    "",
    filesOf({ ...texts, "mine.ts": texts["mine.ts"].replace(from, to) }),
  );
  const stale = staleStatements(project, texts[FIGURES_FILE]).map(({ file, line }) =>
    `${file} ${project.packed.files[file].split("\n")[line - 1].trim()}`
  );
  return { project, stale };
}

/** The exercises that the solved notebook of one project fails in another. */
async function failed(solved: Project, project: Project, language: Language): Promise<string[]> {
  const notebook = notebookOf(solved, { language, solved: true });
  // A copy supplies its stakes, which would replace the original's if they kept that name.
  const text = solved === project ? notebook : notebook.replaceAll("ENJEUX", "MES_ENJEUX");
  const work = readWork(project, [{ name: "a.ipynb", text }]);
  return (await checkWork(work, project.exercises, SEEDS.marking, sandbox(project)))
    .filter(({ verdict }) => !verdict?.passed).map(({ exercise }) => exercise.name);
}

/** Its wrong versions are all run on the cases of `trial`, so that two projects can be compared. */
function outline(project: Project, exercise: Exercise, language: Language, trial: Trial) {
  const { name, points, bonus, hints, rules, mistakes = [], wrongVersions = [] } = exercise;
  const compared = trial.rules.filter((_, index) => !rules[index].judge);
  const results = (edit: Edit) => {
    const work = wrongVersion(project)(exercise)(edit);
    const cases = { names: [name], examples: [], rules: compared, maxSteps: 10_000 };
    const attempt: Attempt = JSON.parse(
      runTrusted(project, trialScript(work, work.definitions, cases)),
    );
    return attempt.rules.flat(2).map(({ result }) => result);
  };
  return {
    name: exerciseName(exercise, language),
    points,
    bonus: !!bonus,
    hints: hints.map((hint) => hint[language]),
    rules: rules.map((rule) => rule[language]),
    edited: [...mistakes.map(({ edit }) => edit), ...wrongVersions]
      .map((edit) => applies(project, exercise, edit) && results(edit)),
  };
}

const EDITIONS = Object.keys(OUR_PROJECTS).flatMap((id) => [[id, "fr"], [id, "en"]] as const);

test.each(oneIn(4, EDITIONS))(
  "a copy of %s in %s checks as the original does",
  async (id, language) => {
    const original = shippedProject(id);
    const { project, stale } = copy(id, language);
    expect(stale).toEqual([]);
    expect(Object.keys(project.packed.files).join()).not.toContain("games/");
    expect([project.id, project.french, project.hasGame]).toEqual(["mine", undefined, undefined]);
    const trials = original.exercises.map((each) => benchFor(original, each, SEEDS.marking).trial);
    const outlines = (of: Project) =>
      of.exercises.map((each, index) => outline(of, each, language, trials[index]));
    expect(outlines(project)).toEqual(outlines(original));
    const pictures = (of: Project) =>
      JSON.stringify(illustratedLesson(of, language)).match(/data:[^)]*/g);
    expect(pictures(project)).toEqual(pictures(original));
    expect(await failed(original, project, language)).toEqual([]);
  },
);

test("the marks follow a new payout", async () => {
  const { project } = copy("slots", "en", "return 100 * bet", "return 200 * bet");
  expect(await failed(project, project, "en")).toEqual([]);
  expect(await failed(shippedProject("slots"), project, "en")).toEqual(["payout"]);
});

test("the marks follow a new least bet, and the statements are named", async () => {
  const { project, stale } = copy("slots", "fr", "leastBet: 10", "leastBet: 20");
  expect(await failed(project, project, "fr")).toEqual([]);
  expect(await failed(shippedProject("slots"), project, "fr")).toContain("saisir_mise");
  for (const words of ["entre 10 et le pot", "ne pas dépasser le pot", "au moins 10 €"]) {
    expect(stale.join("\n")).toContain(words);
  }
  expect(stale.join("\n")).not.toMatch(/10 fois la mise|classic/);
});

test("the marks follow another wire, and its rule is named", async () => {
  const { project, stale } = copy("bomb", "en", "RED) === 0) return 1", "RED) === 0) return 0");
  expect(await failed(project, project, "en")).toEqual([]);
  expect(await failed(shippedProject("bomb"), project, "en")).toEqual(["wireAmongThree"]);
  expect(stale).toEqual(
    ["mine.ts", "support/other_rules.ts"].map((file) =>
      expect.stringMatching(`^${file} .*no red wire, cut the second wire`)
    ),
  );
});
