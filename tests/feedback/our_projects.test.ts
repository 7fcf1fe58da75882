import { describe, expect, test } from "vitest";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { wrongEditsOf } from "../../classroom/feedback/checking/documentation.ts";
import { benchFor, SEEDS, wrongVersion } from "../../classroom/feedback/checking/trials.ts";
import { readCode } from "../../classroom/work/work.ts";
import { starterOf } from "../../classroom/project/source/model.ts";
import { fr } from "../../mod.ts";
import { allSolutions, checkCode, checked } from "../support/checking.ts";
import { oneIn } from "../support/sampling.ts";

test("there are at least 32 exercises on the games, and the library has their French names", () => {
  const games = ourProjects().filter(({ id, game }) => id !== "basics" && !game);
  const names = games.flatMap((
    { exercises, supplied },
  ) => [...exercises.map((each) => each.fr.name), ...Object.values(supplied)]);
  expect(games.flatMap(({ exercises }) => exercises).length).toBeGreaterThanOrEqual(32);
  expect(names.filter((name) => !(name in fr))).toEqual([]);
});

describe.each(ourProjects().map((project) => [project.id, project]))("%s", (id, project) => {
  const names = project.exercises.map(({ name }) => name);

  test.each(oneIn(2, [["fr", SEEDS.lesson], ["en", SEEDS.marking]]))(
    "in %s each solution passes and no starter counts",
    async (language, seed) => {
      const results = Object.values(await checkCode(id, allSolutions(id, language), seed));
      expect(results.filter(({ verdict }) => verdict.passed).map(({ exercise }) => exercise.name))
        .toEqual(names);
      const starters = project.exercises.map((exercise) => starterOf(project, exercise, language))
        .join(
          "\n",
        );
      expect(starters).not.toContain("undefined");
      const work = readCode(project, starters);
      expect([work.functions.size, [...work.starters.keys()], work.language]).toEqual([
        0,
        names,
        language,
      ]);
    },
  );

  test("every rule has cases, and our results make sense to the game", () => {
    for (const exercise of project.exercises) {
      const { trial, model } = benchFor(project, exercise, SEEDS.marking);
      expect(trial.rules.filter((cases) => cases.length === 0)).toEqual([]);
      const nonsense = model.rules.flatMap((cases, rule) =>
        cases.filter(([run], index) =>
          exercise.makesSense?.(run.result, trial.rules[rule][index].args) === false
        )
      );
      expect(nonsense).toEqual([]);
    }
  });

  test.each(Object.values(SEEDS))(
    "every known wrong version fails, and is known as itself (seed %i)",
    async (seed) => {
      for (const exercise of project.exercises) {
        for (const edit of wrongEditsOf(project, exercise)) {
          const { verdict } =
            (await checked(wrongVersion(project)(exercise)(edit), seed))[exercise.name];
          const mistake = exercise.mistakes?.find((each) => each.edit === edit);
          expect([exercise.name, verdict.passed, mistake && verdict.mistake?.id]).toEqual([
            exercise.name,
            false,
            mistake?.id,
          ]);
        }
      }
    },
  );

  test("slow: a function that always gives the same value is seen for what it is", async () => {
    for (const value of ["0", "3", "true", "false", '"12345678"', "[]"]) {
      const results = await checkCode(
        id,
        names.map((name) => `function ${name}() { return ${value}; }`).join("\n"),
        SEEDS.marking,
      );
      // Some drawings have too few calls to tell, and a value that is no picture fails them all.
      const isSeen = ({ isConstant, rules }) =>
        isConstant || (project.paints && rules.every(({ misses }) => misses.length > 0));
      expect(Object.keys(results).filter((name) => !isSeen(results[name].verdict))).toEqual([]);
    }
  });
});
