import type { Project } from "../types.ts";
import type { Language } from "../../../games/language.ts";
import { answerHeading, markedQuestionsOf, writtenQuestionsOf } from "../questions.ts";
import { moduleName, notebookName, SUPPLIED_FILE } from "./files.ts";
import { LANGUAGES } from "../../../common/language.ts";
import { memoised } from "../../memo.ts";

const WRITE_UP = {
  fr: `## Compte rendu

Répondez ici, sous chaque titre. Votre professeur lira cette partie.

### Mes choix de structures de données

### Les autres fonctions que j'ai écrites

### Un extrait de code, ou un problème rencontré et sa solution
`,
  en: `## Write-up

Answer here, under each heading. Your teacher will read this part.

### My choices of data structures

### The other functions that I wrote

### A piece of code, or a problem that I met and its solution
`,
};

const QUESTIONS = {
  fr: `## Questions

Elles sont posées dans \`subject.html\`. Si vous travaillez dans un éditeur, répondez ici, sous chaque titre, ou à la fin de votre fichier \`.ts\`. La page et le notebook ont leurs propres cases.`,
  en: `## Questions

They are asked in \`subject.html\`. If you work in an editor, answer here, under each heading, or at the end of your \`.ts\` file. The page and the notebook have their own places for that.`,
};

/** A question with no points is answered in the write-up, where the README has one. */
function placesToWrite(project: Project, language: Language): string[] {
  const headings = (project.marksDocs ? markedQuestionsOf : writtenQuestionsOf)(project)
    .map(({ title }) => `${answerHeading(title[language], language)}\n`);
  return [
    ...headings.length > 0 ? [`${QUESTIONS[language]}\n`, ...headings] : [],
    ...project.marksDocs ? [WRITE_UP[language]] : [],
  ];
}

/** Words that only the READMEs of earlier releases have. */
const FORMER_WORDS = "allez écrire complété doit porter are going completed";

const wordsOf = (text: string): string[] =>
  text.replace(/`[^`]*`/g, "").normalize().toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const ourWordsIn = memoised((project: Project) => {
  const editions = [project, { ...project, examOf: project.id }]
    .flatMap((each) => LANGUAGES.map((language) => readmeOf(each, [each], language)));
  return new Set([FORMER_WORDS, ...editions].flatMap(wordsOf));
}, new WeakMap());

/** The pupil's own part of a README: nothing, if they left ours as it was. */
export function writeUpIn(project: Project, readme: string): string {
  const text = readme.replace(/\r\n?/g, "\n"), ours = ourWordsIn(project);
  // Pupils also write among our instructions, and at the end of our headings.
  const hasOwnWord = (line: string): boolean => wordsOf(line).some((word) => !ours.has(word));
  const isOwn = (line: string): boolean =>
    line.startsWith("###") ? hasOwnWord(line) || line.includes("`") : line.trim() !== "";
  const unlessBlank = (part: string): string => part.split("\n").some(isOwn) ? part : "";
  if (!text.includes("deno task inspect")) return unlessBlank(text);
  const [instructions, ...sections] = text.split(/^(?=## (?:Compte rendu|Write-up))/m);
  const [opening] = sections.join("").match(/^(?:## .*\s*(?:(?:Répondez ici|Answer here).*)?)?/)!;
  const added = `${instructions}\n${opening}`.split("\n")
    .filter((line) => !/^# |^\|/.test(line) && hasOwnWord(line));
  const answers = unlessBlank(sections.join("").slice(opening.length));
  return [...added, answers].filter(Boolean).join("\n\n");
}

export function readmeOf(
  project: Project,
  earlier: readonly Project[],
  language: Language,
): string {
  const notebook = notebookName(project, language);
  const module = moduleName(project, language);
  const places = placesToWrite(project, language);
  const isGame = !!project.hasGame;
  const before = earlier.map((each) => `\`${notebookName(each, language)}\``).join(", ");
  const play = `deno task play ${project.id} --with ${notebook}`;
  const run = project.program && `deno run ${module} ${project.program.arguments ?? ""}`.trimEnd();
  const table = (...rows: (string | false)[]): string => rows.filter(Boolean).join("\n");
  const body = language === "fr"
    ? `**Ouvrez \`index.html\` dans un navigateur** : vous y écrirez des fonctions en TypeScript, sans rien installer et sans Internet. Votre travail reste dans ce navigateur : avant de partir, téléchargez-le avec le bouton « Rendre ». C'est ce fichier \`.ipynb\` que vous rendrez, et non \`index.html\`.

## Avec JupyterLab ou un éditeur

Travaillez alors dans **un seul** de ces deux fichiers :

- \`${notebook}\`, le notebook : ${
      project.examOf
        ? "le sujet, avec de quoi essayer ses exemples"
        : "la leçon pas à pas, avec des vérifications et des coups de pouce"
    } ;
- \`${module}\`, si vous préférez un éditeur. Ce qui vous est fourni vient de \`${SUPPLIED_FILE.fr}\`.

${
      before && (project.game
        ? `La première partie est dans ${before}. Si vous l'avez déjà faite, copiez ici votre fichier à sa place : le jeu utilisera vos fonctions.\n\n`
        : `Vous découvrez TypeScript ? Commencez par ${before}, qui n'est pas à rendre.\n\n`)
    }Il vous faut [Deno](https://deno.com). Ouvrez un terminal dans ce dossier :

${
      table(
        "| Commande | Effet |\n| --- | --- |",
        "| `deno task notebook` | ouvre le notebook (la première fois, il faut Internet) |",
        "| `deno task watch` | vérifie votre travail à chaque enregistrement, et explique l'exercice suivant |",
        `| \`deno test --doc\` | exécute les exemples écrits dans \`${module}\`, qui ne connaissent que ce que vous déclarez avec \`export\` |`,
        isGame && `| \`${play}\` | lance le vrai jeu sur vos fonctions (ou \`--with ${module}\`) |`,
        !!project.game && `| \`deno task play ${notebook}\` | lance votre jeu (ou \`${module}\`) |`,
        !!project.game &&
          `| \`deno task share ${notebook} --author "Prénom Nom"\` | écrit votre jeu en une page, à emporter |`,
        `| \`deno task module\` | transforme le notebook en \`${module}\`${
          run ? `, qui se lance par \`${run}\`` : ""
        } |`,
        "| `deno task inspect` | montre ce que le correcteur lira dans vos fichiers enregistrés |",
        "| `deno task rendre` | demande votre nom, et écrit le fichier à rendre |",
      )
    }

## À rendre

Depuis la page, rendez le fichier téléchargé. Sinon, enregistrez, puis lancez \`deno task rendre\`. Rendez le petit fichier \`.zip\` qui porte votre nom, et non tout ce dossier : il contient votre notebook ou votre module${
      places.length > 0 ? ", et ce fichier `README.md`, à compléter" : ""
    }. Ne changez pas le nom des fonctions.
${
      project.marksDocs
        ? "\nAjoutez à chaque fonction votre propre description et vos propres exemples : ils comptent dans la note.\n"
        : ""
    }`
    : `**Open \`index.html\` in a browser**: you will write functions in TypeScript there, with nothing to install and no Internet. Your work stays in that browser, so download it with the "Hand in" button before you leave. That \`.ipynb\` file is what you hand in, and not \`index.html\`.

## With JupyterLab or an editor

Then work in **only one** of these two files:

- \`${notebook}\`, the notebook: ${
      project.examOf
        ? "the subject, with checks of its examples"
        : "the lesson step by step, with checks and hints"
    };
- \`${module}\`, if you prefer an editor. What is supplied comes from \`${SUPPLIED_FILE.en}\`.

${
      before && (project.game
        ? `The first part is in ${before}. If you have done it, copy your own file here in its place: the game will use your functions.\n\n`
        : `New to TypeScript? Begin with ${before}, which is not to be handed in.\n\n`)
    }You need [Deno](https://deno.com). Open a terminal in this folder:

${
      table(
        "| Command | Does |\n| --- | --- |",
        "| `deno task notebook` | opens the notebook (the first time needs the Internet) |",
        "| `deno task watch` | checks your work at each save, and explains the next exercise |",
        `| \`deno test --doc\` | runs the examples written in \`${module}\`, which know only what you declare with \`export\` |`,
        isGame &&
          `| \`${play}\` | plays the real game on your functions (or \`--with ${module}\`) |`,
        !!project.game && `| \`deno task play ${notebook}\` | plays your game (or \`${module}\`) |`,
        !!project.game &&
          `| \`deno task share ${notebook} --author "First Last"\` | writes your game as one page, to take home |`,
        `| \`deno task module\` | turns the notebook into \`${module}\`${
          run ? `, which runs with \`${run}\`` : ""
        } |`,
        "| `deno task inspect` | shows what the grader will read in your saved files |",
        "| `deno task hand-in` | asks your name, and writes the file to hand in |",
      )
    }

## To hand in

From the page, hand in the downloaded file. Otherwise save, then run \`deno task hand-in\`. Hand in the small \`.zip\` that bears your name, and not this whole folder: it holds your notebook or your module${
      places.length > 0 ? ", and this `README.md`, which you complete" : ""
    }. Do not rename the functions.
${
      project.marksDocs
        ? "\nEach function must carry your own description and your own examples: they count in the mark.\n"
        : ""
    }`;
  return [`# ${project.title[language]}\n`, body, ...places].join("\n");
}
