// What is said of one function, in a lesson and in a marking.
import { renderToString } from "preact-render-to-string";
import { describe, expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { checkWorkSync } from "../../classroom/feedback/checking/check_work.ts";
import { lessonFactsOf } from "../../classroom/feedback/views/facts.ts";
import { feedbackOf } from "../../classroom/feedback/views/feedback.ts";
import { feedbackText } from "../../classroom/feedback/views/text.ts";
import { FeedbackView } from "../../classroom/feedback/views/view.tsx";
import { exerciseNamed } from "../../classroom/project/names.ts";
import { solutionOf, starterOf } from "../../classroom/project/source/model.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { readCode } from "../../classroom/work/work.ts";
import { reportsOn } from "../support/checking.ts";

const project = shippedProject("basics"), doubler = exerciseNamed(project, "doubler")!;
const RIGHT = "function doubler(x) {\n  return 2 * x;\n}";
const other = project.exercises.find((each) => each !== doubler)!;

function inLesson(code: string, { run = inThisProcess(project), exercise = doubler } = {}): string {
  const work = readCode(project, code), [checked] = checkWorkSync(work, [exercise], 1, run);
  return feedbackText(feedbackOf(project, lessonFactsOf(work, checked), "fr"));
}

async function onSheet(code: string): Promise<string> {
  const [report] = await reportsOn(project, code);
  return renderToString(FeedbackView({ feedback: feedbackOf(project, report, "fr") }))
    .replace(/<[^>]*>/g, "");
}

describe.each([
  ["in the function", "function doubler(x) {\n  return (2 * x;\n}", 2],
  ["after it", `${RIGHT}\n}`, 4],
  ["in its helper", "function doubler(x) { return deux(x); }\nfunction deux(x) { return (x; }", 2],
])("a syntax error %s", (_, code, line) => {
  test("is all that a lesson says, with its line", () => {
    expect(inLesson(code)).toMatch(
      new RegExp(`^✗ doubler : erreur de syntaxe\\nLigne ${line}\\b.*\\n.+$`),
    );
  });

  test("comes first on a sheet, with its line", async () => {
    expect(await onSheet(code)).toMatch(
      new RegExp(`^Erreur de syntaxe[^(]*\\(work.ts, ligne ${line}\\)`),
    );
  });
});

test("a stray brace costs no point, and goes to the function above it alone", async () => {
  const code = `${solutionOf(project, other, "fr")}\n${RIGHT}\n}`;
  expect((await reportsOn(project, code)).map(({ status }) => status)).toEqual([
    "passed",
    "passed",
  ]);
  expect(inLesson(code, { exercise: other })).toContain("Bravo");
  expect(inLesson(code)).toContain("erreur de syntaxe");
});

test("only a body that throws is told to replace that line", () => {
  expect(inLesson(starterOf(project, doubler, "fr"))).toContain("Remplacez sa ligne « throw »");
  for (const body of ["", "// throw"]) {
    expect(inLesson(`function doubler(x) {\n${body}\n}`))
      .toBe(
        "○ doubler : pas encore écrite\nElle est vide : écrivez votre code entre ses accolades.",
      );
  }
});

test("an error is told once", async () => {
  const code = 'function doubler(x) {\n  throw new Error("pas encore écrite");\n  return 2 * x;\n}';
  for (const said of [inLesson(code), await onSheet(code)]) {
    expect(said.match(/du code de départ est encore exécuté/g)).toHaveLength(1);
  }
});

test("a check that the clock stopped blames nobody", () => {
  const said = inLesson(RIGHT, { run: (scripts) => scripts.map(() => "time") });
  expect(said).toMatch(/^→ doubler : la vérification a été interrompue[^]*Vérifiez à nouveau/);
  expect(said).not.toMatch(/✗|lent|trop de temps|ne se termine pas/);
});

test("a lesson shows one failing call, and a sheet one for each rule that fails", async () => {
  const wrong = "function doubler(x) { return x + 100; }";
  expect(inLesson(wrong).match(/Appel/g)).toHaveLength(1);
  expect((await onSheet(wrong)).match(/Appel/g)).toHaveLength(doubler.rules.length + 1);
});

test("a failing game says that its screen is drawn by our functions, even where the pupil's are right", () => {
  const slots = shippedProject("slots"), game = exerciseNamed(slots, "main_game")!;
  const work = readCode(
    slots,
    `function afficher_bandit(chaine, gain) { console.log(chaine, gain); }
    function main_game() { afficher_bandit("777", 0); return 500; }`,
  );
  const [checked] = checkWorkSync(work, [game], 1, inThisProcess(slots));
  expect(feedbackText(feedbackOf(slots, lessonFactsOf(work, checked), "fr")))
    .toContain("avec notre version des exercices qu'elle appelle.");
});

test("a sheet counts lines in the code that it shows", async () => {
  const [report] = await reportsOn(
    project,
    "/**\n * Twice.\n */\nfunction doubler(x) {\n  return x;\n}",
  );
  const text = { fr: "…", en: "…" };
  const cause = { kind: "any", text, file: "work.ts", cell: null, line: 5, code: "return x;" };
  expect(feedbackOf(project, { ...report, cause, causeLine: 1 }, "fr").cause?.heading).toBe(
    "Ligne 2 du code évalué :",
  );
});
