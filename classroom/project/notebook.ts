// Turns a project's lesson into a Jupyter notebook.
import { translated } from "../../common/language.ts";
import { hasHelp } from "./help/ladder.ts";
import { practiceCode } from "./help/practice.ts";
import { illustratedLesson } from "./pictures/in_lessons.ts";
import { stampOf } from "./fingerprint.ts";
import { exerciseName, exerciseNamed, writtenWith } from "./names.ts";
import type { Block, Exercise, Project } from "./types.ts";
import { declarationOf, solutionOf, starterOf } from "./source/model.ts";
import type { Language } from "../../games/language.ts";
import { importedNames, importPathOf } from "./package.ts";
import { answerId, answerSource } from "./questions.ts";
import { toolName } from "./tools.ts";
import { notebookName } from "./handout/files.ts";

export const KERNELS = {
  tslab: { display_name: "TypeScript (tslab)", language: "typescript", name: "tslab" },
  deno: { display_name: "TypeScript (Deno)", language: "typescript", name: "deno" },
} as const;

export interface Edition {
  readonly language: Language;
  readonly solved?: boolean;
  readonly kernel?: keyof typeof KERNELS;
}

const WORDS = translated({
  colon: " :",
  start:
    "Exécutez d'abord la cellule ci-dessous : cliquez dedans, puis **Maj + Entrée**. Chaque fois que vous rouvrez ce notebook, choisissez *Run → Run All Cells* pour tout recharger.",
  bonus: "Bonus",
  // The page knows this comment in an opened notebook by its words, so they must not change.
  stuck: "Bloqué ? Retirez les deux barres de la ligne suivante.",
  stop: "**Une séance de 55 minutes peut s'arrêter ici.** Enregistrez avec Ctrl + S.",
  end: "## Où en êtes-vous ?",
  play: (command: string) =>
    `## Jouez avec votre code\n\nEnregistrez (Ctrl + S), ouvrez un terminal (*File → New → Terminal*), et tapez :\n\n\`\`\`sh\n${command}\n\`\`\`\n\nLe vrai jeu tourne alors sur vos fonctions, et sur les nôtres pour celles qui manquent. Mettez exprès une erreur dans l'une des vôtres, et regardez ce qui change.`,
  playSoon: (file: string) =>
    `Pour voir votre jeu, à n'importe quelle étape, enregistrez (Ctrl + S), ouvrez un terminal (*File → New → Terminal*), et tapez \`deno task play ${file}\`.`,
  painted: (file: string) =>
    `## Jouez à votre jeu, et emportez-le\n\nEnregistrez (Ctrl + S), ouvrez un terminal (*File → New → Terminal*), et tapez :\n\n\`\`\`sh\ndeno task play ${file}\n\`\`\`\n\nLe jeu tourne sur vos fonctions, et dit lesquelles lui manquent. Cette commande en fait une page, qui s'ouvre sans Internet sur un téléphone :\n\n\`\`\`sh\ndeno task share ${file} --author "Prénom Nom"\n\`\`\``,
  plain: (names: string) =>
    `En plein écran, le jeu gère lui-même les questions et l'affichage : ajoutez \`--plain\` à la commande pour utiliser aussi ${names}.`,
}, {
  colon: ":",
  start:
    "First run the cell below: click in it, then press **Shift + Enter**. Each time you reopen this notebook, choose *Run → Run All Cells* to load everything again.",
  bonus: "Bonus",
  stuck: "Stuck? Remove the two slashes from the next line.",
  stop: "**A 55-minute class can stop here.** Save with Ctrl + S.",
  end: "## How far have you come?",
  play: (command) =>
    `## Play on your own code\n\nSave (Ctrl + S), open a terminal (*File → New → Terminal*), and type:\n\n\`\`\`sh\n${command}\n\`\`\`\n\nThe real game then runs on your functions, and on ours for those that are missing. Put a mistake in one of yours on purpose, and see what changes.`,
  playSoon: (file) =>
    `To see your game, at any step, save (Ctrl + S), open a terminal (*File → New → Terminal*), and type \`deno task play ${file}\`.`,
  painted: (file) =>
    `## Play your game, and take it home\n\nSave (Ctrl + S), open a terminal (*File → New → Terminal*), and type:\n\n\`\`\`sh\ndeno task play ${file}\n\`\`\`\n\nThe game runs on your functions, and says which it lacks. This command makes a page of it, which opens on a phone with no Internet:\n\n\`\`\`sh\ndeno task share ${file} --author "First Last"\n\`\`\``,
  plain: (names) =>
    `The full screen asks and prints in its own way: add \`--plain\` to the command to also use ${names}.`,
});

export interface LessonCell {
  readonly type: "markdown" | "code";
  readonly source: string;
  /** Plumbing is what only Jupyter needs: the page has buttons for it, or no use. */
  readonly role: "text" | "example" | "exercise" | "method" | "answer" | "pause" | "plumbing";
  readonly exercise?: Exercise;
  /** It checks this method, whose code is in the cell of its class's first exercise. */
  readonly method?: Exercise;
  /** The title of the question that it is ready for. */
  readonly question?: string;
  /** A text, without what it says of Jupyter. */
  readonly prose?: string;
}

/** A lesson keeps a remark for notebooks by quoting it: `> **JupyterLab:** …`. */
const FOR_JUPYTER = /^> \*\*JupyterLab\b.*(?:\n>.*)*\n*/gm;

/** With no lesson of its own, a notebook repeats each statement as text. Pages typeset it anyway. */
export function withoutStatement(project: Project, prose: string, next?: Exercise): string {
  const statement = next && `\n\n${declarationOf(project, next.name).doc.prose}`;
  return statement && prose.endsWith(statement) ? prose.slice(0, -statement.length) : prose;
}

const isHeading = (block: Block): boolean => block.kind === "text" && block.text.startsWith("## ");

export function cellsOf(project: Project, { language, solved }: Edition): LessonCell[] {
  const words = WORDS[language];
  const tool = (id: string): string => toolName(project, id, language);
  const markdown = (source: string, role: LessonCell["role"] = "plumbing"): LessonCell => ({
    type: "markdown",
    source,
    role,
  });
  const code = (source: string, role: LessonCell["role"] = "plumbing"): LessonCell => ({
    type: "code",
    source,
    role,
  });
  const text = (source: string, forJupyter?: string): LessonCell => ({
    ...markdown(forJupyter ? `${source}\n\n${forJupyter}` : source, "text"),
    prose: source.replace(FOR_JUPYTER, ""),
  });
  const progress = code(`${tool("progress")}();`);
  const blocks = illustratedLesson(project, language);
  let step = 0;

  /** The exercise that a heading leads to, if one comes before the next heading. */
  function exerciseUnder(heading: number): Exercise | undefined {
    const next = blocks.slice(heading + 1).find((block) =>
      block.kind === "exercise" || isHeading(block)
    );
    return next?.kind === "exercise" ? exerciseNamed(project, next.name) : undefined;
  }

  function render(block: Block, index: number): LessonCell[] {
    if (block.kind === "pause") return [markdown(`---\n\n${words.stop}`, "pause"), progress];
    if (block.kind === "question") {
      return [{
        ...markdown(answerSource(block.title, language), "answer"),
        question: block.title,
      }];
    }
    if (block.kind === "exercise") {
      const exercise = exerciseNamed(project, block.name)!;
      const name = exerciseName(exercise, language);
      const hint = hasHelp(project, exercise)
        ? `\n// ${words.stuck}\n// ${tool("hint")}("${name}", 1);`
        : "";
      const check = `${tool("check")}("${name}");${hint}`;
      const first = blocks.find((each) =>
        each.kind === "exercise" &&
        writtenWith(project, exercise).some(({ name }) => name === each.name)
      );
      if (first !== block) return [{ ...code(check, "method"), method: exercise }];
      return [
        {
          ...code((solved ? solutionOf : starterOf)(project, exercise, language), "exercise"),
          exercise,
        },
        code(check),
      ];
    }
    if (block.kind === "code") return [code(practiceCode(block.text, !!solved), "example")];
    const isNumbered = /^## (?:\d|bonus)/i.test(block.text);
    const exercise = isHeading(block) && !isNumbered ? exerciseUnder(index) : undefined;
    if (!exercise) return [text(block.text)];
    const number = exercise.bonus ? words.bonus + words.colon : `${++step}.`;
    return [text(`## ${number} ${block.text.slice("## ".length)}`)];
  }

  const [first] = blocks;
  const opening = first.kind === "text" && !isHeading(first) ? first.text : "";
  const pitch = opening.split("\n")[0] === project.title[language] ? `# ${opening}` : opening;
  const title = /^# /m.test(pitch) ? "" : `# ${project.title[language]}`;
  const imports = importedNames(project, language).map((names) => `  ${names.join(", ")},`);
  const command = `deno task play ${project.id} --with ${notebookName(project, language)}`;
  const talking = project.exercises.filter(({ talks }) => talks)
    .map((exercise) => `\`${exerciseName(exercise, language)}\``).join(", ");
  const play = words.play(command) + (talking ? `\n\n${words.plain(talking)}` : "");
  const playSoon = project.game ? `${words.playSoon(notebookName(project, language))}\n\n` : "";
  return [
    text([title, pitch].filter(Boolean).join("\n\n"), playSoon + words.start),
    code(`import {\n${imports.join("\n")}\n} from "${importPathOf(project, language)}";`),
    ...blocks.flatMap((block, index) => index === 0 && opening ? [] : render(block, index)),
    markdown(words.end),
    progress,
    ...(project.hasGame ? [markdown(play)] : []),
    ...(project.game ? [markdown(words.painted(notebookName(project, language)))] : []),
  ];
}

/** The text of the .ipynb file, without outputs, laid out as Jupyter saves it. */
export function notebookOf(project: Project, edition: Edition): string {
  const cells = cellsOf(project, edition).map((cell, index) => ({
    ...cell,
    id: cell.question ? answerId(cell.question) : `cell-${index + 1}`,
  }));
  return notebookWith(project, cells, edition.kernel);
}

export function notebookWith(
  project: Project,
  given: readonly (Pick<LessonCell, "type" | "source"> & { readonly id: string })[],
  kernel: keyof typeof KERNELS = "tslab",
  help: readonly string[] = [],
): string {
  const cells = given.map(({ type, source, id }) => ({
    cell_type: type,
    ...(type === "code" ? { execution_count: null } : {}),
    id,
    metadata: {},
    ...(type === "code" ? { outputs: [] } : {}),
    source: source.match(/[^\n]*\n|[^\n]+/g) ?? [""],
  }));
  const metadata = {
    kernelspec: KERNELS[kernel],
    language_info: { name: "typescript", mimetype: "text/typescript" },
    recre: { ...stampOf(project), ...(help.length > 0 ? { help } : {}) },
  };
  return `${JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }, null, 1)}\n`;
}
