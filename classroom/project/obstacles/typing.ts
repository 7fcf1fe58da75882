// Tags and fences that look like ours and are not, so that pupils would read what they were to hide.
import { distance } from "fastest-levenshtein";
import { withoutAccents } from "../../../common/text.ts";
import type { Location } from "../location.ts";
import { type Problem, problemAt } from "../problems.ts";
import { type Doc, type Fence, OUR_TAGS, tagged } from "../source/doc_tags.ts";
import type { Block, Project } from "../types.ts";
import { questionMistakes } from "./questions.ts";

/** Those of JSDoc, TSDoc, TypeScript and Deno. */
const STANDARD_TAGS = `abstract access alias alpha arg argument async augments author beta borrows
  callback category class classdesc const constant constructor constructs copyright decorator default
  defaultvalue deprecated desc description emits enum event eventproperty example exception
  experimental exports extends external field file fileoverview fires func function generator global
  hideconstructor host ignore implements import inheritdoc inner instance interface internal kind
  label lends license link linkcode linkplain listens member memberof method mixes mixin module name
  namespace overload override overview package packagedocumentation param private privateremarks prop
  property protected public readonly remarks requires return returns satisfies sealed see since static
  summary tags template this throws todo tutorial type typedef typeparam var variation version virtual
  yield yields`.split(/\s+/);

/** Each of our words, with others that an author may write for it. No accents, and no capitals. */
type Meanings = Readonly<Record<string, string>>;

const TAGS: Meanings = {
  points: "pts pt bareme score weight poids coef coefficient",
  bonus: "facultatif optionnel optional",
  hint: "indice indication aide astuce conseil piste coup coupdepouce tip clue",
  help: "helpupto",
  supplied: "fourni fournie donne donnee given provided supply",
  open: "ouvert ouverte",
  example: "exemple",
  module: "",
  question: "",
};
const HIDDEN: Meanings = { hidden: "hide cache cacher masque secret invisible" };
const ANSWER: Meanings = { answer: "reponse solution corrige correction" };
const DIRECTIVES: Meanings = { exercise: "exercice exo", pause: "", question: "" };

const LANGUAGE = /^(?:[cm]?[tj]s|[tj]sx|typescript|javascript)$/;
/** What Deno and its standard library write after a fence's language. */
const ATTRIBUTE = /^(?:ignore|no[-_](?:check|run|eval|assert)|expect-error|should[-_]panic)$/;
/** `title="a.ts"` and `{1,3}`, which only change how a fence is displayed. */
const DISPLAY = /\s[\w-]+=(?:"[^"]*"|\S+)|\s\{[\d,\s-]*\}/g;

/** Or a line of the lesson, which the `@module` comment may hold. */
export const isStandardTag = (name: string): boolean =>
  STANDARD_TAGS.includes(name.toLowerCase()) || name === "question";

function isClose(written: string, word: string): boolean {
  const sorted = (text: string): string => [...text].sort().join("");
  const slips = word.length < 4 ? 0 : word.length < 6 ? 1 : 2;
  // Two letters that changed places count as two slips, which is many for a short word.
  return distance(written, word) <= slips ||
    (word.length > 3 && distance(written, word) === 2 && sorted(written) === sorted(word));
}

function meantBy(written: string, meanings: Meanings): string | undefined {
  const plain = withoutAccents(written).toLowerCase().replace(/[\d_ ]/g, "");
  const nearestFirst = Object.keys(meanings).sort((a, b) =>
    distance(plain, a) - distance(plain, b)
  );
  return nearestFirst.find((word) =>
    isClose(plain, word) ||
    meanings[word].split(" ").some((other) =>
      [other, `${other}s`].includes(plain) || (other.length > 5 && distance(plain, other) === 1)
    )
  );
}

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
const speaksOfHiding = (text: string): boolean =>
  /hidden/i.test(text) || wordsIn(text).some((word) => meantBy(word, HIDDEN));

const TAG = /(?:^|\s)@( ?[\p{L}\p{M}\d_]+)(?![\p{L}\p{M}\d_/])/gu;

/** Outside `code`, and not in an address or a `{@link}`. */
const tagsIn = (text: string): string[] =>
  [...text.replace(/`[^`]*`/g, "").matchAll(TAG)].map(([, name]) => name);

function mistyped(at: Location, written: string, meant: string): Problem {
  return problemAt(
    at,
    {
      fr:
        `@${written} est inconnu, et les élèves le liraient tel quel : vouliez-vous écrire @${meant} ?`,
      en: `@${written} is unknown, and pupils would read it as it is: did you mean @${meant}?`,
    },
  );
}

function notHidden(at: Location, written: string): Problem {
  return problemAt(
    at,
    {
      fr:
        `« ${written} » ne cache rien aux élèves. Un exemple caché commence par une ligne \`\`\`ts hidden`,
      en:
        `"${written}" hides nothing from pupils. A hidden example begins with a line \`\`\`ts hidden`,
    },
  );
}

function inLine(text: string, at: Location): Problem[] {
  const [, brokenFence] = text.match(/((?:[`~]{2,}|'{3,}|^\s*`?(?=ts\s))[^`]*)$/) ?? [];
  if (brokenFence && speaksOfHiding(brokenFence)) return [notHidden(at, text.trim())];
  return tagsIn(text).flatMap((name) => {
    const meant = meantBy(name, TAGS);
    // `@Example` is standard but for its capital, and would not be read.
    const isKnown = OUR_TAGS.includes(name) || meant === name ||
      (isStandardTag(name) && meant !== name.toLowerCase());
    if (isKnown) return [];
    if (meant) return mistyped(at, name, meant);
    return meantBy(name, { ...HIDDEN, ...ANSWER }) ? notHidden(at, `@${name}`) : [];
  });
}

function inFence({ info, line, isClosed }: Fence, file: string): Problem[] {
  const at = { file, line };
  const words = ` ${info}`.replace(DISPLAY, "").trim().toLowerCase().split(/[\s,]+/);
  const [language, ...attributes] = words;
  if (!isClosed) {
    return [
      problemAt(at, {
        fr: "ce bloc de code n'est pas refermé",
        en: "this code fence is not closed",
      }),
    ];
  }
  if (words.includes("hidden")) return [];
  const isUnknown = LANGUAGE.test(language) && attributes.some((each) => !ATTRIBUTE.test(each));
  if (isUnknown || speaksOfHiding(info.replace(/"[^"]*"/g, ""))) return [notHidden(at, info)];
  const isMistyped = !LANGUAGE.test(language) &&
    (/^(?:st|tss|tts)$/.test(language) || isClose(language, "typescript"));
  return !isMistyped ? [] : [problemAt(
    at,
    {
      fr: `un bloc « ${language} » n'est pas vérifié : vouliez-vous écrire \`\`\`ts ?`,
      en: `a "${language}" fence is not checked: did you mean \`\`\`ts?`,
    },
  )];
}

function inComment(doc: Doc, file: string, isIntroduction: boolean): Problem[] {
  const misplaced = tagged(doc, "open").filter(({ text, isInSentence }) =>
    !isIntroduction || isInSentence || text !== ""
  );
  const titled = doc.examples.filter(({ title, isHidden }) =>
    !isHidden && /^(?:hidden|cach[ée])$/i.test(title)
  );
  const mentioned = doc.tags.filter(({ name, text, isInSentence }) =>
    ["supplied", "bonus"].includes(name) && (isInSentence || text !== "")
  );
  const split = doc.examples.filter(({ code, isHidden }) =>
    !isHidden && /^\s*hidden\s*$/m.test(code)
  );
  return [
    ...mentioned.map(({ name, line }) =>
      problemAt(
        { file, line },
        {
          fr:
            `@${name} s'applique même au milieu d'une phrase : mettez-le seul sur sa ligne si c'est voulu, sinon entre accents graves`,
          en:
            `@${name} takes effect even inside a sentence: put it alone on its line if you mean it, or else between backquotes`,
        },
      )
    ),
    ...split.map(({ line }) => notHidden({ file, line }, "hidden")),
    ...doc.lines.flatMap(({ text, line }) => inLine(text, { file, line })),
    ...doc.fences.flatMap((fence) => inFence(fence, file)),
    ...titled.map(({ title, line }) => notHidden({ file, line: line - 1 }, `@example ${title}`)),
    ...misplaced.map(({ line }) =>
      problemAt(
        { file, line },
        {
          fr:
            "@open vaut pour tout le projet : mettez-le seul sur sa ligne, dans le premier commentaire, avec @module",
          en:
            "@open is for the whole project: put it alone on its line, in the first comment, with @module",
        },
      )
    ),
  ];
}

/** Pupils read all of a lesson but what follows `// @answer`. */
function inLesson(block: Block): Problem[] {
  if (!("text" in block) || !block.file.endsWith(".md")) return [];
  return block.text.split("\n").flatMap((text, index): Problem | Problem[] => {
    const at = { file: block.file, line: block.line + index };
    if (block.kind === "code") {
      const [written, name] = text.match(/\/[/*]\s*@ ?(\p{L}+)/u) ?? [];
      if (!written || text.includes("// @answer ") || !meantBy(name, ANSWER)) return [];
      return problemAt(
        at,
        {
          fr:
            `« ${written} » ne cache rien aux élèves : écrivez « // @answer », une espace, puis la réponse`,
          en:
            `"${written}" hides nothing from pupils: write "// @answer", a space, then the answer`,
        },
      );
    }
    if (text.replace(/`[^`]*`/g, "").includes("<!--")) {
      return problemAt(
        at,
        {
          fr: "les élèves liraient ce commentaire <!-- … --> : retirez-le de la leçon",
          en: "pupils would read this <!-- … --> comment: take it out of the lesson",
        },
      );
    }
    const [, info] = text.match(/^\s*(?:`{3,}|~{3,})([^`]+)$/) ?? [];
    const [, name = ""] = text.match(/^@(\p{L}+)/u) ?? [];
    const meant = name && meantBy(name, DIRECTIVES);
    if (meant && meant !== name) return mistyped(at, name, meant);
    const isSecret = (info && speaksOfHiding(info)) || text.includes("// @answer ") ||
      (name && meantBy(name, { hint: TAGS.hint, ...HIDDEN, ...ANSWER }));
    return !isSecret ? [] : problemAt(
      at,
      {
        fr:
          "les élèves liraient ceci : les exemples cachés et les @hint vont dans le commentaire d'une fonction, et « // @answer » dans un bloc ```ts",
        en:
          'pupils would read this: hidden examples and @hint go in a function\'s comment, and "// @answer" in a ```ts fence',
      },
    );
  });
}

export function typingMistakes(project: Project): Problem[] {
  const { rules, lesson } = project;
  const declarations = [...rules.types.values(), ...rules.values.values()];
  return [
    ...inComment(rules.introduction, declarations.at(-1)!.file, true),
    ...declarations.flatMap(({ doc, file }) => inComment(doc, file, false)),
    ...[...lesson.fr, ...lesson.en].flatMap(inLesson),
    ...questionMistakes(project),
  ];
}
