// How far a teacher lets the help go.
import type { CommandLine, Flag } from "../../../common/command_spec.ts";
import { WrongCall } from "../../../common/failure.ts";
import { HELP_LIMITS, type HelpLimit } from "../spec.ts";
import type { Project } from "../types.ts";

export const HELP_FLAG: Flag = {
  name: "help-up-to",
  value: HELP_LIMITS.join("|"),
  accepts: [...HELP_LIMITS],
  help: {
    fr:
      "où s'arrête l'aide : aux coups de pouce, aux lignes à remettre dans l'ordre, ou à la solution (par défaut : solution pour nos leçons, hints pour les vôtres)",
    en:
      "where help stops: at the hints, the lines to put in order, or the solution (default: solution in our lessons, hints in yours)",
  },
};

/** The limit is packed with the project, so it holds wherever that is loaded again. */
export function withHelpUpTo(project: Project, helpUpTo: HelpLimit | undefined): Project {
  return helpUpTo ? { ...project, helpUpTo, packed: { ...project.packed, helpUpTo } } : project;
}

export function helpLimitIn({ flags }: CommandLine): HelpLimit | undefined {
  const limit = flags[HELP_FLAG.name] as HelpLimit | undefined;
  if (!limit || !flags.exam) return limit;
  throw new WrongCall({
    fr: "--exam et --help-up-to ne vont pas ensemble : un contrôle ne donne aucune aide.",
    en: "--exam and --help-up-to do not go together: an exam gives no help.",
  });
}
