// The teacher's command: `deno task grade` and `deno task handout`, or `recre-grade` once installed.
import type { CommandLine, CommandSpec } from "../../../common/command_spec.ts";
import { readCall, requestedLanguage } from "../../../common/deno/command_line.ts";
import { WrongCall } from "../../../common/failure.ts";
import { exitWith, runMain } from "../../../common/deno/run_main.ts";
import { withWildcardsExpanded } from "../wildcards.ts";
import { isClutter } from "../../work/files/entries.ts";
import { HELP_FLAG } from "../../project/help/limit.ts";
import { findProject, PROJECT_HELP } from "../project/find.ts";
import { ourProjectId } from "../../../common/our_projects.ts";
import { grade } from "./grade.ts";
import { EXAM_FLAG } from "../handing_out.ts";
import { workshopProject } from "../../project/paint/workshop.ts";
import { writeHandout } from "../handout/handout.ts";
import { languageIn } from "./folder.ts";

const GAME = { usage: "<project>", help: PROJECT_HELP };

const HANDOUT: CommandSpec = {
  name: "recre-grade handout",
  help: {
    fr: "Écrit le dossier à distribuer aux élèves.",
    en: "Writes the folder to give to pupils.",
  },
  operands: [GAME],
  flags: [
    {
      name: "out",
      value: "folder",
      help: {
        fr:
          "le dossier à écrire (par défaut, un dossier au nom du projet dans handout, solutions ou exam)",
        en:
          "the folder to write (default: one named after the project, in handout, solutions or exam)",
      },
    },
    {
      name: "solutions",
      help: {
        fr: "écrit l'exemplaire du professeur, avec les solutions",
        en: "write the teacher's copy, with the solutions",
      },
    },
    EXAM_FLAG,
    HELP_FLAG,
  ],
};

const GRADE: CommandSpec = {
  name: "recre-grade",
  help: {
    fr:
      "Corrige le travail d'une classe. Pour écrire le dossier à distribuer : recre-grade handout --help. Pour écrire un projet : recre-grade new --help, recre-grade check --help. Pour faire une page d'un jeu : recre-grade share --help",
    en:
      "Marks a class's work. To write the folder to hand out: recre-grade handout --help. To write a project: recre-grade new --help, recre-grade check --help. To make a page of a game: recre-grade share --help",
  },
  operands: [GAME, {
    usage: "[path...]",
    help: {
      fr:
        "des fichiers, des dossiers ou des archives zip (sans rien : le travail déjà corrigé dans --out)",
      en: "files, folders or zip archives (with none: the work already marked in --out)",
    },
  }],
  flags: [
    {
      name: "out",
      value: "folder",
      help: { fr: "le dossier à écrire (obligatoire)", en: "the folder to write (required)" },
    },
    {
      name: "add",
      help: {
        fr: "ces fichiers sont des travaux en retard, et non toute la classe",
        en: "these files are late work, and not the whole class",
      },
    },
    {
      name: "accept",
      help: {
        fr: "accepte toutes les propositions d'attribution",
        en: "accept all the proposals of whose work is whose",
      },
    },
    {
      name: "corrections",
      value: "keep|drop",
      accepts: ["keep", "drop"],
      help: {
        fr: "garde ou retire ce que vous aviez donné à un rendu précédent",
        en: "keep or drop what you gave to an earlier hand-in",
      },
    },
    {
      name: "name",
      value: "text",
      help: { fr: "le nom de la correction", en: "the marking's name" },
    },
    {
      name: "new",
      help: {
        fr: "commence une autre correction, et range celle du dossier dans earlier/",
        en: "start another marking, and put the folder's away in earlier/",
      },
    },
    {
      name: "same",
      help: {
        fr: "confirme qu'il s'agit de la même classe et du même sujet",
        en: "confirm that this is the same class and subject",
      },
    },
    {
      name: "round",
      value: "0.25|0.5|1|0",
      accepts: ["0.25", "0.5", "1", "0", "0,25", "0,5"],
      help: {
        fr: "arrondit les notes au quart de point, au demi-point, au point, ou pas du tout",
        en: "round marks to a quarter, a half or a whole point, or not at all",
      },
    },
    {
      name: "scale",
      value: "n",
      accepts: { min: 1, max: 1000 },
      help: {
        fr: "la note maximale (par défaut, celle du barème : 20)",
        en: "the highest mark (default: the scheme's, 20)",
      },
    },
    {
      name: "brief",
      help: {
        fr: "corrige un travail fait d'après le sujet d'origine, et non d'après la leçon",
        en: "mark work written from the original brief, and not from the lesson",
      },
    },
    {
      name: "scheme",
      value: "csv",
      help: {
        fr: "un barème (par défaut, scheme.csv dans le dossier écrit)",
        en: "a marking scheme (default: scheme.csv in the output folder)",
      },
    },
    {
      name: "class",
      value: "csv",
      help: { fr: "la liste de la classe, avec ses binômes", en: "the class list, with its pairs" },
    },
    {
      name: "worksheet",
      value: "csv",
      help: {
        fr: "le formulaire d'évaluation de Moodle, à remplir",
        en: "Moodle's grading worksheet, to fill in",
      },
    },
    {
      name: "forget",
      value: "class|worksheet",
      accepts: ["class", "worksheet"],
      help: {
        fr: "oublie la liste ou le formulaire d'évaluation de la dernière correction",
        en: "forget the last marking's class list or worksheet",
      },
    },
  ],
};

function folderIn({ flags: { out } }: CommandLine): string {
  if (typeof out !== "string" || out === "") {
    throw new WrongCall({
      fr: "Il manque --out, le dossier à écrire.",
      en: "--out, the folder to write, is missing.",
    });
  }
  return out;
}

await runMain(async (args, language) => {
  if (args[0] === "new" || args[0] === "check") {
    const { author } = await import("../project/author.ts");
    return author("recre-grade", args, language);
  }
  if (args[0] === "web") {
    return (await import("../web/command.ts")).webCommand(args.slice(1), language);
  }
  if (args[0] === "share") {
    return (await import("../game/share.ts")).shareCommand(args.slice(1), language);
  }
  const isHandout = args[0] === "handout";
  const call = readCall(isHandout ? HANDOUT : GRADE, args.slice(isHandout ? 1 : 0), language);
  if (!call) return 0;
  if (isHandout) writeHandout(call, language);
  else {
    const project = findProject(call.operands[0]), out = folderIn(call);
    const { scale, round, add, brief, forget } = call.flags;
    const path = (flag: string) => call.flags[flag] as string | undefined;
    const unlessForgotten = (flag: string) => path(flag) ?? (forget === flag ? null : undefined);
    await grade({
      project,
      isOwn: !ourProjectId(call.operands[0]) && project !== workshopProject(),
      isBrief: !!brief,
      isAdding: !!add,
      isNew: !!call.flags.new,
      isSame: !!call.flags.same,
      acceptsProposals: !!call.flags.accept,
      outdated: call.flags.corrections as "keep" | "drop" | undefined,
      name: path("name"),
      out,
      language: requestedLanguage(args),
      paths: withWildcardsExpanded(call.operands.slice(1), isClutter),
      scale: scale as number | undefined,
      rounding: typeof round === "string" ? Number(round.replace(",", ".")) : undefined,
      scheme: path("scheme"),
      classList: unlessForgotten("class"),
      worksheet: unlessForgotten("worksheet"),
    }).catch((error) => exitWith(error, requestedLanguage(args) ?? languageIn(out) ?? language));
  }
  return 0;
});
