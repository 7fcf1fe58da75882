// The subject on paper: the marking scheme, then the lesson with each function to write.
import type { JSX } from "preact";
import { translated } from "../../../common/language.ts";
import { markdownHtml } from "../../markdown.ts";
import { exerciseName } from "../../project/names.ts";
import type { Exercise, Project } from "../../project/types.ts";
import {
  declarationOf,
  pupilsComment,
  signatureOf,
  starterBodyOf,
  statementOf,
} from "../../project/source/model.ts";
import type { Language } from "../../../games/language.ts";
import { forPupils } from "../../authoring/for_pupils.ts";
import { classText, indented } from "../../project/source/class_text.ts";
import type { Declaration } from "../../project/source/declarations.ts";
import { cellsOf, withoutStatement } from "../../project/notebook.ts";
import { questionTitled, type WrittenQuestion } from "../../project/questions.ts";
import { criterionFor } from "../marks.ts";
import { numberText } from "../sheets/csv.ts";
import { type Scheme, schemeOf, type Terms, usualTerms } from "../sheets/scheme.ts";
import { breakable, CodeBlock, page, trusted } from "./html.tsx";
import { pageWords } from "./page_words.ts";
import { statementMarkdown } from "./statement.ts";
import { counts } from "./teach_again.ts";
import { Typeset } from "./typeset.tsx";
import { words } from "./words.ts";
import { DESCRIPTION_SHARE, EXAMPLES_SHARE } from "../../feedback/checking/shares.ts";

/** Every subject holds this, and no other page of ours. */
export const SUBJECT_SIGN = '<main class="subject">';

const MAX_LINES = 14;

const WORDS = translated({
  exam: "Contrôle",
  subject: "Sujet",
  name: "Nom et prénom :",
  scheme: "Barème",
  outOf: (total: string, share: string) =>
    total === share
      ? `Total : ${total} points.`
      : `Le total, sur ${total}, est ramené à ${share} points.`,
  teacher: (points: string) => `Points attribués par le professeur : ${points}.`,
}, {
  exam: "Exam",
  subject: "Subject",
  name: "Name:",
  scheme: "Marking scheme",
  outOf: (total, share) =>
    total === share
      ? `Total: ${total} points.`
      : `The total, out of ${total}, is scaled to ${share} points.`,
  teacher: (points) => `Points awarded by the teacher: ${points}.`,
});

function SchemeView({ scheme, language }: { scheme: Scheme; language: Language }): JSX.Element {
  const text = words[language], own = WORDS[language];
  const number = (value: number): string => numberText(value, language);
  const weights = scheme.weights.filter(counts);
  const total = weights.reduce((sum, { points, docsPoints }) => sum + points + docsPoints, 0);
  const hasDocs = weights.some(({ docsPoints }) => docsPoints > 0);
  const isUsual = weights.every(({ exercise }) =>
    exercise.hasExamples && exercise.rules.length > 0
  );
  return (
    <>
      <h2>{own.scheme}</h2>
      <table class="sums">
        <thead>
          <tr>
            <th>{text.function}</th>
            <th class="n">{text.points}</th>
            {hasDocs && <th class="n">{text.documentation}</th>}
          </tr>
        </thead>
        <tbody>
          {weights.map(({ exercise, points, docsPoints }) => (
            <tr key={exercise.name}>
              <td>
                <code>{breakable(exerciseName(exercise, language))}</code>
              </td>
              <td class="n">{number(points)}</td>
              {hasDocs && <td class="n">{number(docsPoints)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <b>
          {own.outOf(number(total), number(scheme.scale - scheme.teacherShare))}
          {scheme.teacherShare > 0 && ` ${own.teacher(number(scheme.teacherShare))}`}
        </b>
      </p>
      {scheme.criteria.map(({ name, points }) => (
        <p key={name}>{`${name}${text.colon} ${number(points)}`}</p>
      ))}
      <p class="quiet">
        {isUsual && pageWords[language].examplesAndRules(100 * EXAMPLES_SHARE)}
        {hasDocs && ` ${text.howDocsEarn(100 * DESCRIPTION_SHARE)}`}
      </p>
    </>
  );
}

/** Lines to write on: more for a question that is worth more, and most for a write-up. */
function Room(
  { question, scheme, language }: { question: WrittenQuestion; scheme: Scheme; language: Language },
): JSX.Element {
  const points = criterionFor(scheme, question)?.points;
  const length = Math.min(MAX_LINES, 3 + Math.ceil(2 * question.points || MAX_LINES));
  return (
    <section class="room">
      <h3 class="blank">
        <div>{question.title[language]}</div>
        {!!points && <span>… / {numberText(points, language)}</span>}
      </h3>
      {Array.from({ length }, (_, line) => <div key={line} />)}
    </section>
  );
}

/** A class is outlined with its first exercise. Otherwise a signature is enough, but for `@starter`. */
function givenCode(
  project: Project,
  exercise: Exercise,
  language: Language,
  isFirst: boolean,
): string {
  const { name, className } = exercise, declaration = declarationOf(project, name);
  const signature = signatureOf(project, name, language);
  const own = declaration.doc.starter === undefined
    ? signature
    : `${signature} {\n${indented(starterBodyOf(declaration, language))}\n}`;
  if (!className || !isFirst) return own;
  const comment = pupilsComment(project, language);
  const commentOf = (each: Declaration) =>
    project.exercises.some(({ name }) => name === each.name) ? "" : comment(each);
  const whole = declarationOf(project, className);
  const outline = classText(project, whole, { commentOf, bodyOf: () => "…" }).replace(
    /\{\s*…\s*\}/g,
    "{ … }",
  );
  return [commentOf(whole), outline, own !== signature && `\n${own}`].filter(Boolean).join("\n");
}

/** Its words come from what pupils are given of the project. Only the scheme needs the whole. */
export function subjectPage(
  project: Project,
  language: Language,
  isExam: boolean,
  terms: Terms = usualTerms(project, language),
): string {
  const scheme = schemeOf(project, terms), own = WORDS[language];
  const shown = forPupils(project, language, isExam);
  const weights = new Map(
    scheme.weights.map((weight) => [exerciseName(weight.exercise, language), weight]),
  );
  const cells = cellsOf(shown, { language });
  const parts = cells.map(({ role, source, prose, method, exercise = method, question }, index) => {
    if (role === "text") {
      const text = withoutStatement(
        shown,
        prose!,
        cells[index + 1]?.exercise ?? cells[index + 1]?.method,
      );
      const html = markdownHtml(index === 0 ? text.replace(/^# .*/m, "") : text);
      return <div key={index} {...trusted(html)} />;
    }
    if (question) {
      const asked = questionTitled(project, question)!;
      return <Room key={index} question={asked} {...{ scheme, language }} />;
    }
    if (!exercise) return role === "example" && <CodeBlock key={index} code={source} />;
    const name = exerciseName(exercise, language), weight = weights.get(name)!;
    const points = counts(weight)
      ? `… / ${numberText(weight.points + weight.docsPoints, language)}`
      : words[language].notCounted;
    return (
      <section key={index}>
        <h3 class="blank">
          <code>{breakable(name)}</code>
          <span>{points}</span>
        </h3>
        <CodeBlock code={givenCode(shown, exercise, language, !method)} />
        <Typeset markdown={statementMarkdown(statementOf(shown, exercise, language), language)} />
      </section>
    );
  });
  const title = project.title[language], kind = isExam ? own.exam : own.subject;
  const body = (
    <main class="subject">
      <header>
        <div>
          <h1>{title}</h1>
          <div class="quiet">{kind}</div>
        </div>
        <div>{own.name} {"…".repeat(16)}</div>
        <div class="mark">… / {numberText(scheme.scale, language)}</div>
      </header>
      <SchemeView scheme={scheme} language={language} />
      <div class="lesson">{parts}</div>
    </main>
  );
  return page(`${title} · ${kind}`, language, body);
}
