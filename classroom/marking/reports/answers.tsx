// The written answers: one pupil's on their sheet, and the whole class's question by question.
import type { JSX } from "preact";
import type { Language } from "../../../games/language.ts";
import { askingText, markedQuestionsOf, type WrittenQuestion } from "../../project/questions.ts";
import type { Project } from "../../project/types.ts";
import { answerTo, criterionFor, type Result } from "../marks.ts";
import { criterionPoints } from "./arithmetic.tsx";
import { shadeOf } from "./html.tsx";
import { Typeset } from "./typeset.tsx";
import { words } from "./words.ts";

interface Props {
  readonly project: Project;
  readonly language: Language;
}

function Answer(
  { question, result, language, title, asked }: Pick<Props, "language"> & {
    question: WrittenQuestion;
    result: Result;
    title: string;
    asked?: string;
  },
): JSX.Element {
  const criterion = criterionFor(result, question), answer = answerTo(result, question);
  const { earned, points = 0 } = criterion ?? {}, text = words[language];
  return (
    <section>
      <h3 class={earned === undefined || points === 0 ? "blank" : shadeOf(earned / points)}>
        <div>{title}</div>
        <span>{points > 0 ? criterionPoints(criterion!, language) : text.notCounted}</span>
      </h3>
      {asked && <Typeset markdown={asked} look="asked" />}
      {answer
        ? <Typeset markdown={answer} look="answer" />
        : <p class="quiet">{text.unanswered(result.assessment?.writeUp)}</p>}
    </section>
  );
}

export function PupilAnswers({ project, result, language }: Props & { result: Result }) {
  return markedQuestionsOf(project).map((question) => (
    <Answer
      key={question.index}
      {...{ question, result, language }}
      title={question.title[language]}
      asked={askingText(project, question, language)}
    />
  ));
}

export function ClassAnswers(
  { project, results, language }: Props & { results: readonly Result[] },
) {
  const graded = results.filter(({ status }) => status === "graded");
  return markedQuestionsOf(project).map((question) => (
    <div key={question.index}>
      <h2>{words[language].answersTo(question.title[language])}</h2>
      <Typeset markdown={askingText(project, question, language)} look="asked" />
      <div class="again">
        {graded.map((result) => (
          <Answer key={result.page} {...{ question, result, language }} title={result.name} />
        ))}
      </div>
    </div>
  ));
}
