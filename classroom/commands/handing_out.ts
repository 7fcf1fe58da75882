// What `handout`, `web` and `notebooks` have in common: which projects go to pupils, and in what form.
import type { CommandLine, Flag } from "../../common/command_spec.ts";
import { helpLimitIn, withHelpUpTo } from "../project/help/limit.ts";
import { disclosureOf } from "../project/closed.ts";
import { forPupils } from "../authoring/for_pupils.ts";
import type { Project } from "../project/types.ts";
import type { Language } from "../../games/language.ts";
import { OUR_PROJECTS, ourProjectId } from "../../common/our_projects.ts";
import { findProject } from "./project/find.ts";
import { shippedProject, withNeeded } from "./project/shipped.ts";
import { say } from "./say.ts";

export const EXAM_FLAG: Flag = {
  name: "exam",
  help: {
    fr: "pour un contrôle : sans solution, coup de pouce ni test caché",
    en: "for an exam: with no solution, hint or hidden case",
  },
};

export interface Edition {
  readonly whole: Project;
  /** What pupils' files are made from. */
  readonly given: Project;
  readonly isOurs: boolean;
}

/** Of the projects that the call names, or else of all ours. */
export function editionsIn(call: CommandLine, language: Language): Edition[] {
  const names = call.operands.length > 0 ? call.operands : Object.keys(OUR_PROJECTS);
  return names.map((name) => {
    const isOurs = call.operands.length === 0 || !!ourProjectId(name);
    const found = call.operands.length > 0 ? findProject(name) : shippedProject(name);
    const whole = withHelpUpTo(found, helpLimitIn(call));
    const shown = call.flags.solutions ? { ...whole, isOpen: true } : whole;
    return { whole, isOurs, given: forPupils(shown, language, !!call.flags.exam) };
  });
}

/** Each once, after the lessons that it relies on. */
export function lessonsOf(editions: readonly Edition[]): Project[] {
  const all = editions.flatMap(({ given }) => withNeeded(given));
  return [...new Map(all.map((each) => [each.id, each])).values()];
}

/** The whole projects whose solutions pupils are not given. */
export const closedAmong = (editions: readonly Edition[]): Project[] =>
  editions.filter(({ given }) => given.closedFrom).map(({ whole }) => whole);

/** Our solutions are public, so there is nothing to say of ours. */
export function sayWhatPupilsRead(editions: readonly Edition[], language: Language): void {
  for (const { whole, given } of editions.filter(({ isOurs }) => !isOurs)) {
    say(disclosureOf(whole, !!given.examOf)[language]);
  }
}
