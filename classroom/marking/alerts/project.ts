// Warns when the project that marks is not the one that was handed out, or disagrees with itself.
import { translated } from "../../../common/language.ts";
import { failsItself } from "../../feedback/checking/trials.ts";
import { fingerprintOf } from "../../project/fingerprint.ts";
import { exerciseName, isWorkshop } from "../../project/names.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Line } from "../marks.ts";
import type { Results } from "../record/results.ts";
import { type Alert, remark } from "./alert.ts";

const WORDS = translated({
  otherProject: (theirs: string, ours: string, names: string) =>
    `Attention, travail fait sur un autre projet (${theirs}) que celui de cette correction (${ours}) : ${names}. Ces notes peuvent être fausses : corrigez avec le projet que vous avez distribué.`,
  fromLesson: (lesson: string, names: string) =>
    `Jeu parti de la leçon ${lesson} : ${names}. Ici, ses fonctions ne sont pas notées, et il s'arrête à la première qui n'est pas écrite. Corrigez-le plutôt avec cette leçon.`,
  otherVersion: (theirs: string, ours: string, names: string) =>
    `Attention, travail fait sur une autre version du projet (empreinte ${theirs}, et non ${ours}) : ${names}. Les solutions ont changé depuis la distribution : vérifiez que l'énoncé des élèves leur correspond encore.`,
  earlier: (theirs: string, ours: string) =>
    `Ce dossier avait été corrigé avec un autre projet ou une autre version (${theirs}, et maintenant ${ours}).`,
  unhidden: (names: string) =>
    `Aucun test caché pour : ${names}. Recopier les résultats de l'énoncé y suffit pour avoir tous les points.`,
  failing: (names: string) =>
    `Attention, votre solution échoue sur ses propres exemples : ${names}. Lancez « project check » avant de rendre ces notes.`,
  maybeBrief:
    "Aucun de ces travaux ne vient de notre leçon. Si vos élèves ont suivi le sujet d'origine, corrigez d'après lui.",
  cutShort:
    "Le temps ou la mémoire a manqué pour certains travaux. Un autre essai peut faire mieux.",
}, {
  otherProject: (theirs, ours, names) =>
    `Careful, work done on another project (${theirs}) than the one of this marking (${ours}): ${names}. These marks may be wrong: mark with the project that you handed out.`,
  fromLesson: (lesson, names) =>
    `A game begun from the lesson ${lesson}: ${names}. Here its functions are not marked, and it stops at the first that is not written. It is better marked with that lesson.`,
  otherVersion: (theirs, ours, names) =>
    `Careful, work done on another version of the project (fingerprint ${theirs}, not ${ours}): ${names}. The solutions have changed since it was handed out: check that the pupils' statement still matches them.`,
  earlier: (theirs, ours) =>
    `This folder was marked with another project or another version (${theirs}, and now ${ours}).`,
  unhidden: (names) =>
    `No hidden test for: ${names}. Copying the statement's results is enough there to earn every point.`,
  failing: (names) =>
    `Careful, your solution fails its own examples: ${names}. Run "project check" before you give these marks back.`,
  maybeBrief:
    "None of this work comes from our lesson. If your pupils followed the original brief, mark by it.",
  cutShort: "Time or memory ran out for some work. Another try may do better.",
});

/** One for each other project or version that pupils worked on. */
function otherProjects(project: Project, { record, results }: Results): string[] {
  const words = WORDS[record.language];
  const strays = results.flatMap(({ name, assessment }) =>
    assessment?.foreign.slice(0, 1).map((stamp) => ({ name, ...stamp })) ?? []
  );
  return [...Map.groupBy(strays, (each) => each.project + each.fingerprint).values()].map(
    (group) => {
      const names = group.map(({ name }) => name).join(", ");
      if (isWorkshop(project)) return words.fromLesson(group[0].project, names);
      return group[0].project === project.id
        ? words.otherVersion(group[0].fingerprint, fingerprintOf(project), names)
        : words.otherProject(group[0].project, project.id, names);
    },
  );
}

/** Nobody wrote a function that only the lesson asks for. */
function mayBeBrief(project: Project, { results }: Results): boolean {
  const briefs = project.isBrief ? [] : project.brief?.().map(({ name }) => name) ?? [];
  const lines = results.flatMap(({ lines }) => lines);
  const isFromLesson = ({ report }: Line): boolean =>
    report.status !== "unwritten" && !briefs.includes(report.exercise.name);
  return briefs.length > 0 && briefs.length < project.exercises.length && lines.length > 0 &&
    !lines.some(isFromLesson);
}

export function projectAlerts(project: Project, marked: Results): Alert[] {
  const { language, project: earlier, assessments } = marked.record, words = WORDS[language];
  const now = `${project.id} ${fingerprintOf(project)}`;
  const before = `${earlier.id ?? project.id} ${earlier.fingerprint ?? fingerprintOf(project)}`;
  const namesOf = (isWanted: (exercise: Exercise) => boolean): string =>
    project.exercises.filter(isWanted).map((each) => exerciseName(each, language)).join(", ");
  const unhidden = namesOf(({ rules, bonus }) => rules.length === 0 && !bonus);
  const failing = namesOf((exercise) => failsItself(project, exercise));
  const alerts = [
    ...otherProjects(project, marked),
    ...before === now ? [] : [words.earlier(before, now)],
    ...unhidden ? [words.unhidden(unhidden)] : [],
    ...failing ? [words.failing(failing)] : [],
  ].map(remark);
  if (mayBeBrief(project, marked)) alerts.push({ kind: "maybeBrief", text: words.maybeBrief });
  if (Object.values(assessments).some(({ isFinal }) => !isFinal)) {
    alerts.push({ kind: "cutShort", text: words.cutShort });
  }
  return alerts;
}
