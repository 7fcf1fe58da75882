// A `@question` that would give pupils no cell, or the teacher no criterion.
import { withoutAccents } from "../../../common/text.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { type Problem, problemAt } from "../problems.ts";
import { questionBlocks, USUAL_SCALE } from "../questions.ts";
import { tagged } from "../source/doc_tags.ts";
import type { Block, Project } from "../types.ts";

const NOT_READ: Translated = {
  fr:
    "cette question n'est pas lue : écrivez « @question 2 Titre » seul sur sa ligne, avec ses points (1 par défaut) puis son titre",
  en:
    'this question is not read: write "@question 2 Title" alone on its line, with its points (1 by default) and then its title',
};
const MISPLACED: Translated = {
  fr:
    "@question va dans lesson.md ou, s'il n'y en a pas, dans le premier commentaire, avec @module",
  en: "@question goes in lesson.md or, if there is none, in the first comment, with @module",
};
const TOO_MANY_POINTS: Translated = {
  fr:
    `les points des questions sont pris sur une note sur ${USUAL_SCALE}, et il n'en reste plus pour les exercices`,
  en:
    `the questions' points come out of a mark of ${USUAL_SCALE}, and none is left for the exercises`,
};
const UNMATCHED: Translated = {
  fr:
    "les deux leçons doivent poser les mêmes questions, dans le même ordre et avec les mêmes points",
  en: "both lessons must ask the same questions, in the same order and with the same points",
};

/** As a spreadsheet's titles are compared. */
const keyOf = (title: string): string =>
  withoutAccents(title).toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Those that stayed in a text. `@ question` and `@question2` are among them. */
function unread(block: Block): Problem[] {
  if (block.kind !== "text") return [];
  const bare = block.text.replace(/`[^`]*`/g, (code) => code.replace(/.+/g, ""));
  return bare.split("\n").flatMap((text, index) =>
    /(?:^|[\s*])@ ?question(?!\p{L})/u.test(text)
      ? [problemAt({ file: block.file, line: block.line + index }, NOT_READ)]
      : []
  );
}

function inLesson({ lesson }: Project, language: Language): Problem[] {
  const others = questionBlocks(lesson[language === "fr" ? "en" : "fr"]);
  let total = 0;
  const faults = questionBlocks(lesson[language]).flatMap((block, index, all) => {
    const { title, points } = block, before = total;
    total += points;
    const isRepeated = all.slice(0, index).some((each) => keyOf(each.title) === keyOf(title));
    return [
      (!keyOf(title) || /^[-+]\d/.test(title) || title in {}) && NOT_READ,
      isRepeated && {
        fr: `une autre question a déjà le titre « ${title} »`,
        en: `another question already has the title "${title}"`,
      },
      before < USUAL_SCALE && total >= USUAL_SCALE && TOO_MANY_POINTS,
      others[index]?.points !== points && UNMATCHED,
    ].flatMap((text) => text ? [problemAt(block, text)] : []);
  });
  return [...lesson[language].flatMap(unread), ...faults];
}

export function questionMistakes(project: Project): Problem[] {
  const { rules, lesson } = project;
  const declarations = [...rules.types.values(), ...rules.values.values()];
  const { file } = declarations.at(-1)!;
  const isIntroductionRead = [...lesson.fr, ...lesson.en].every(({ file }) =>
    !file.endsWith(".md")
  );
  const comments = [
    ...declarations,
    ...isIntroductionRead ? [] : [{ doc: rules.introduction, file }],
  ];
  return [
    ...inLesson(project, "fr"),
    ...inLesson(project, "en"),
    ...comments.flatMap(({ doc, file }) =>
      tagged(doc, "question").map(({ line }) => problemAt({ file, line }, MISPLACED))
    ),
  ];
}
