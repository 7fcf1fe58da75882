// Where a pupil answers a lesson's question in words.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { translated } from "../../../../common/language.ts";
import {
  ANSWER_LABEL,
  answerInSource,
  answerSource,
  questionTitled,
} from "../../../project/questions.ts";
import { type CellProps, useTyping } from "./parts.tsx";
import type { Workspace } from "./workspace.ts";
import { Prose } from "../../theme/prose.tsx";

const WORDS = translated({
  invitation: "Écrivez votre réponse ici.",
  preview: "Ce que lira votre professeur",
  unanswered: (count: number) => `Question${count > 1 ? "s" : ""} sans réponse :`,
}, {
  invitation: "Write your answer here.",
  preview: "What your teacher will read",
  unanswered: (count) => `Unanswered question${count > 1 ? "s" : ""}:`,
});

/** Code, emphasis, a formula or a picture: what does not read as it is typed. */
const MARKUP = /`|\*\S.*\*|\$[^$]+\$|!\[/;
const CHARACTERS_A_LINE = 70;

export function WrittenAnswer(props: CellProps & { title: string }): JSX.Element {
  const { workspace: { language, askName }, cell, title } = props;
  const type = useTyping(props), id = useId(), text = WORDS[language];
  const answer = answerInSource(title, language, cell.source);
  const lines = answer.split("\n")
    .reduce((sum, { length }) => sum + 1 + Math.floor(length / CHARACTERS_A_LINE), 0);
  const lockedEdit = askName && (() => askName(cell.id));
  return (
    <div class="sheet written-answer">
      <label for={id}>✎ {ANSWER_LABEL[language]} {title}</label>
      <textarea
        id={id}
        rows={Math.min(25, Math.max(5, lines + 1))}
        placeholder={text.invitation}
        value={answer}
        readOnly={!!askName}
        onClick={lockedEdit}
        onKeyDown={({ key }) => (key.length === 1 || key === "Enter") && lockedEdit?.()}
        onInput={({ currentTarget }) =>
          type(() => answerSource(title, language, currentTarget.value))}
      />
      <div class={MARKUP.test(answer) ? "preview" : "preview on-paper"}>
        <p class="quiet">{text.preview}</p>
        <Prose source={answer} topHeading={3} />
      </div>
    </div>
  );
}

/** No check looks at them, so the lesson's end names those that count and are still blank. */
export function Unanswered({ workspace }: { workspace: Workspace }): JSX.Element | null {
  const { project, language, cells, place } = workspace;
  const blank = cells.filter(({ question, source }) =>
    question && questionTitled(project, question)!.points > 0 &&
    !answerInSource(question, language, source).trim()
  );
  return blank.length === 0 ? null : (
    <p class="row">
      <b>{WORDS[language].unanswered(blank.length)}</b>
      {blank.map(({ id, question }) => (
        <button
          key={id}
          type="button"
          onClick={() => place.goTo(id)}
        >
          {question}
        </button>
      ))}
    </p>
  );
}
