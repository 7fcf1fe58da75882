// The subject on paper: the marking scheme, then the lesson with each function to write.
import type { JSX } from "preact";
import { translated } from "../../../common/language.ts";
import { markdownHtml } from "../../markdown.ts";
import { exerciseName } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import { docCommentFor, signatureOf } from "../../project/source/model.ts";
import type { Language } from "../../../games/language.ts";
import { forPupils } from "../../authoring/for_pupils.ts";
import { cellsOf } from "../../project/notebook.ts";
import { DESCRIPTION_SHARE, EXAMPLES_SHARE } from "../points.ts";
import { numberText } from "../sheets/csv.ts";
import { type Scheme, schemeOf, type Terms, usualTerms } from "../sheets/scheme.ts";
import { breakable, CodeBlock, page, trusted } from "./html.tsx";
import { pageWords } from "./page_words.ts";
import { counts } from "./teach_again.ts";
import { words } from "./words.ts";

/** Every subject holds this, and no other page of ours. */
export const SUBJECT_SIGN = '<main class="subject">';

const WORDS = translated({
  exam: "Contrôle",
  subject: "Sujet",
  name: "Nom et prénom :",
  scheme: "Barème",
  outOf: (total: string, share: string) => `Le total, sur ${total}, est ramené à ${share} points.`,
  teacher: (points: string) => `Points attribués par le professeur : ${points}.`,
}, {
  exam: "Exam",
  subject: "Subject",
  name: "Name:",
  scheme: "Marking scheme",
  outOf: (total, share) => `The total, out of ${total}, is scaled to ${share} points.`,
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

/** Its words come from what pupils are given of the project. Only the scheme needs the whole. */
export function subjectPage(
  project: Project,
  language: Language,
  isExam: boolean,
  terms: Terms = usualTerms(project),
): string {
  const scheme = schemeOf(project, terms), own = WORDS[language];
  const shown = forPupils(project, language, isExam);
  const weights = new Map(
    scheme.weights.map((weight) => [exerciseName(weight.exercise, language), weight]),
  );
  const parts = cellsOf(shown, { language }).map(({ role, source, prose, exercise }, index) => {
    if (role === "text") {
      const html = markdownHtml(index === 0 ? prose!.replace(/^# .*/m, "") : prose!);
      return <div key={index} {...trusted(html)} />;
    }
    if (!exercise) return role === "example" && <CodeBlock key={index} code={source} />;
    const name = exerciseName(exercise, language), weight = weights.get(name)!;
    const points = counts(weight)
      ? `… / ${numberText(weight.points + weight.docsPoints, language)}`
      : words[language].notCounted;
    const signature = signatureOf(shown, exercise.name, language);
    return (
      <section key={index}>
        <h3 class="blank">
          <code>{breakable(name)}</code>
          <span>{points}</span>
        </h3>
        <CodeBlock code={`${docCommentFor(shown, exercise, language)}\n${signature}`} />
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
