// Warns when the project that marks is not the one that was handed out, or disagrees with itself.
import { translated } from "../../common/language.ts";
import { examplePasses } from "../feedback/checking/misses.ts";
import { benchFor, SEEDS } from "../feedback/checking/trials.ts";
import { fingerprintOf, type Stamp } from "../project/fingerprint.ts";
import { exerciseName } from "../project/names.ts";
import type { Exercise, Project } from "../project/types.ts";
import type { Language } from "../../games/language.ts";
import type { Result } from "./marks.ts";

const WORDS = translated({
  otherProject: (theirs: string, ours: string, names: string) =>
    `Attention, travail fait sur un autre projet (${theirs}) que celui de cette correction (${ours}) : ${names}. Ces notes peuvent être fausses : corrigez avec le projet que vous avez distribué.`,
  otherVersion: (theirs: string, ours: string, names: string) =>
    `Attention, travail fait sur une autre version du projet (empreinte ${theirs}, et non ${ours}) : ${names}. Les solutions ont changé depuis la distribution : vérifiez que l'énoncé des élèves leur correspond encore.`,
  earlier: (theirs: string, ours: string) =>
    `Ce dossier avait été corrigé avec un autre projet ou une autre version (${theirs}, et maintenant ${ours}).`,
  unhidden: (names: string) =>
    `Aucun test caché pour : ${names}. Recopier les résultats de l'énoncé y suffit pour avoir tous les points.`,
  failing: (names: string) =>
    `Attention, votre solution échoue sur ses propres exemples : ${names}. Lancez « project check » avant de rendre ces notes.`,
}, {
  otherProject: (theirs, ours, names) =>
    `Careful, work done on another project (${theirs}) than the one of this marking (${ours}): ${names}. These marks may be wrong: mark with the project that you handed out.`,
  otherVersion: (theirs, ours, names) =>
    `Careful, work done on another version of the project (fingerprint ${theirs}, not ${ours}): ${names}. The solutions have changed since it was handed out: check that the pupils' statement still matches them.`,
  earlier: (theirs, ours) =>
    `This folder was marked with another project or another version (${theirs}, and now ${ours}).`,
  unhidden: (names) =>
    `No hidden test for: ${names}. Copying the statement's results is enough there to earn every point.`,
  failing: (names) =>
    `Careful, your solution fails its own examples: ${names}. Run "project check" before you give these marks back.`,
});

function failsItself(project: Project, exercise: Exercise): boolean {
  const { examples, rules } = benchFor(project, exercise, SEEDS.marking).model;
  return [...examples, ...rules.flat(2)].some((run) => run.failedChecks && !examplePasses(run));
}

export function projectAlerts(
  project: Project,
  results: readonly Result[],
  earlier: Partial<Stamp> | undefined,
  language: Language,
): string[] {
  const text = WORDS[language];
  const fingerprint = fingerprintOf(project);
  const strays = results.flatMap(({ name, assessment }) =>
    assessment?.foreign.slice(0, 1).map((stamp) => ({ name, ...stamp })) ?? []
  );
  const alerts = [...Map.groupBy(strays, (each) => each.project + each.fingerprint).values()].map(
    (group) => {
      const names = group.map(({ name }) => name).join(", ");
      return group[0].project === project.id
        ? text.otherVersion(group[0].fingerprint, fingerprint, names)
        : text.otherProject(group[0].project, project.id, names);
    },
  );
  const before = `${earlier?.project ?? project.id} ${earlier?.fingerprint ?? fingerprint}`;
  const now = `${project.id} ${fingerprint}`;
  if (before !== now) alerts.push(text.earlier(before, now));
  const unhidden = project.exercises.filter(({ rules, bonus }) => rules.length === 0 && !bonus)
    .map((exercise) => exerciseName(exercise, language));
  if (unhidden.length > 0) alerts.push(text.unhidden(unhidden.join(", ")));
  const failing = project.exercises.filter((exercise) => failsItself(project, exercise))
    .map((exercise) => exerciseName(exercise, language));
  return failing.length > 0 ? [...alerts, text.failing(failing.join(", "))] : alerts;
}
