// Tells a pupil's own description from our words, and whether it seems to say something.
import { memoised } from "../../memo.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Work } from "../../work/work.ts";
import { isFormerSentence } from "../../work/given_lines.ts";
import {
  readDocComment,
  readDocComments,
  sentencesOf,
  wordsOf,
} from "../../project/source/doc_comment.ts";
import { DOC_PROMPTS, statementOf } from "../../project/source/model.ts";
import { NOT_WRITTEN } from "../../project/names.ts";
import { LANGUAGES } from "../../../common/language.ts";

const MIN_OWN_WORDS = 3;
/** So many words in a row are not the same as ours by chance. */
const COPIED_RUN = 6;
const MAX_WORDS = 1000, MAX_QUOTED = 80;

/** What any description of code may speak of. */
const CODE_WORDS = `boucle parcourt tableau liste renvoie retourne calcule compte compare teste
  vérifie appelle utilise affiche demande choisit cherche filtre construit génère aléatoire résultat
  loop array list returns computes counts compares tests checks calls uses prints asks picks finds
  filters builds generates random result`;
/** Long enough to pass for a subject, yet about nothing. */
const EMPTY_WORDS = `avec dans pour sans sont elle cette votre vous mais plus tout tous faut fait
  quoi comme fonction écrire écrivez mettre that this with what your each then there from they when
  does must have function write`;

export interface Description {
  readonly hasDescription: boolean;
  /** The pupil wrote words of their own, but too few to earn. */
  readonly isTooShort?: boolean;
  /** The start of a description that earns its points, but that the teacher should read. */
  readonly doubtful?: string;
}

const stemOf = (word: string): string => word.replace(/s$/, "").slice(0, 5);
const spaced = (words: readonly string[]): string => ` ${words.join(" ")} `;

function statementsOf(project: Project, exercise: Exercise): string[] {
  return LANGUAGES.map((language) => statementOf(project, exercise, language).join("\n"));
}

const ourWords = memoised((project: Project) => {
  const aboutExercises = project.exercises.flatMap((exercise) => [
    ...statementsOf(project, exercise),
    ...[...exercise.hints, ...exercise.rules, ...exercise.mistakes ?? []]
      .flatMap(({ fr, en }) => [fr, en]),
  ]);
  const lessons = LANGUAGES.flatMap((language) => [
    ...project.lesson[language].flatMap((block) => "text" in block ? block.text : []),
    ...Object.values(DOC_PROMPTS[language]),
    NOT_WRITTEN[language],
  ]);
  const empty = new Set(wordsOf(EMPTY_WORDS).map(stemOf));
  const subject = wordsOf([...aboutExercises, CODE_WORDS].join(" "));
  const all = wordsOf([...aboutExercises, ...lessons].join(" "));
  return {
    text: spaced(all),
    known: new Set([...all, ...subject].map(stemOf)),
    onSubject: new Set(
      subject.filter(({ length }) => length >= 4).map(stemOf).filter((stem) => !empty.has(stem)),
    ),
  };
}, new WeakMap());

/** Without the sentences, nor the long runs of words, that stand or stood in our text. */
function withoutCopies(summary: string, ours: string): string[] {
  return sentencesOf(summary).flatMap((sentence) => {
    if (isFormerSentence(sentence)) return [];
    const words = wordsOf(sentence);
    const run = Math.min(COPIED_RUN, words.length);
    const copied = new Set<number>();
    for (let start = 0; start + run <= words.length; start++) {
      if (!ours.includes(spaced(words.slice(start, start + run)))) continue;
      for (let index = start; index < start + run; index++) copied.add(index);
    }
    return words.filter((_, index) => !copied.has(index));
  });
}

function ownWords(work: Work, exercise: Exercise, summary: string, ours: string): string[] {
  const start = summary.split(" ", MAX_WORDS).join(" ");
  const words = withoutCopies(start, ours);
  // A sentence of the statement that was only touched up is still ours.
  const whole = spaced(wordsOf(start));
  const stated = statementsOf(work.project, exercise).map((text) => readDocComment(text).summary);
  for (const sentence of stated.flatMap(sentencesOf).map(wordsOf)) {
    const left = sentence.filter((word) => words.includes(word));
    if (whole.includes(spaced(sentence)) || left.length < 0.6 * sentence.length) continue;
    for (const word of left) if (words.includes(word)) words.splice(words.indexOf(word), 1);
  }
  return words;
}

/** The pupil's words as they typed them, from where those begin. */
function quoted(summary: string, words: readonly string[]): string {
  const typed = summary.split(" ", MAX_WORDS), start = spaced(words.slice(0, MIN_OWN_WORDS));
  const from = (at: number): string => typed.slice(at, at + MAX_QUOTED).join(" ");
  const at = typed.findIndex((word, at) =>
    wordsOf(word).length > 0 && spaced(wordsOf(from(at))).startsWith(start)
  );
  return (at < 0 ? words.join(" ") : from(at)).slice(0, MAX_QUOTED);
}

/** The description of each written function. */
export const descriptionsIn: (work: Work) => ReadonlyMap<Exercise, Description> = memoised(
  (work) => {
    const { text, known, onSubject } = ourWords(work.project);
    const ours = text + spaced(wordsOf(work.instructions ?? ""));
    const all = work.project.exercises.filter(({ name }) => work.functions.has(name))
      .map((exercise) => {
        const { summary } = readDocComments(work.functions.get(exercise.name)!.docs);
        const words = summary ? ownWords(work, exercise, summary, ours) : [];
        const count = wordsOf(summary ?? "").length;
        return {
          exercise,
          summary,
          words,
          isShort: count > 0 && count < MIN_OWN_WORDS,
          joined: words.join(" "),
        };
      });
    return new Map(all.map(({ exercise, summary, words, isShort, joined }) => {
      const hasDescription = new Set(words).size >= MIN_OWN_WORDS;
      const stems = words.map(stemOf);
      const makesSense = stems.some((stem) => onSubject.has(stem)) &&
        stems.filter((stem) => known.has(stem)).length > stems.length / 3;
      // Exercises whose code is dictated may well be described alike.
      const alike = all.filter((other) => other.joined === joined);
      const isRepeated = alike.length >= 3 && !alike.every((other) => other.exercise.dictated);
      const isDoubtful = hasDescription && (!makesSense || isRepeated);
      return [exercise, {
        hasDescription,
        isTooShort: !hasDescription && (isShort || words.length > 0),
        doubtful: isDoubtful ? quoted(summary, words) : undefined,
      }];
    }));
  },
  new WeakMap(),
);
