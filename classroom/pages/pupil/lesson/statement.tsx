// An exercise's statement, typeset from its doc comment.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Miss } from "../../../feedback/checking/misses.ts";
import { MARKS } from "../../../feedback/views/feedback.ts";
import type { Tag } from "../../../project/source/doc_tags.ts";
import type { Exercise } from "../../../project/types.ts";
import { exampleGroupsOf, type ExampleLine, statementDoc } from "./examples.ts";
import type { Workspace } from "./workspace.ts";
import { Prose } from "../../theme/prose.tsx";

type Text = Workspace["text"];

function Line({ line: { code, answers, result }, text }: { line: ExampleLine; text: Text }) {
  return (
    <div class="stated">
      <code>{code}</code>
      {answers && <span class="quiet">{text.answering(answers.join(", "))}</span>}
      {result && (
        <span class="result">
          <span role="img" aria-label={text.gives}>{result.kind === "isAbout" ? "≈" : "→"}</span>
          {result.kind === "throws" ? text.anError : <code>{result.code}</code>}
        </span>
      )}
    </div>
  );
}

/** `@param {number} n - The count` names `n`. Another tag is named by its kind. */
function termOf({ name, text: written }: Tag, text: Text): [term: JSX.Element, meaning: string] {
  const said = written.replace(/^\{[^@].*?\} +/, "");
  const [, parameter, meaning] = said.match(/^(\S+) *(?:- +)?(.*)/) ?? [];
  if (name === "param" && parameter) return [<code key={name}>{parameter}</code>, meaning];
  const label = /^returns?$/.test(name) ? text.returns : name === "throws" ? text.throws : name;
  return [<b key={name}>{label}</b>, said];
}

interface Props {
  readonly workspace: Workspace;
  readonly exercise: Exercise;
  /** Those of the examples. Missing while the code on screen has not been judged. */
  readonly misses?: readonly Miss[];
}

export function Statement({ workspace, exercise, misses }: Props): JSX.Element {
  const { project, language, text } = workspace;
  // The same element is not drawn again at each key.
  return useMemo(() => {
    const { prose, tags } = statementDoc(project, exercise, language);
    const terms = tags.filter(({ name }) => name !== "example").map((tag) => termOf(tag, text));
    const toneOf = (index: number) =>
      !misses ? "waiting" : misses.some(({ example }) => example === index) ? "bad" : "good";
    return (
      <div class="statement">
        <Prose source={prose} topHeading={3} />
        {terms.length > 0 && (
          <dl>
            {terms.map(([term, meaning], index) => (
              <div key={index}>
                <dt>{term}</dt>
                <dd>
                  <Prose source={meaning} />
                </dd>
              </div>
            ))}
          </dl>
        )}
        {exampleGroupsOf(project, exercise, language).map(({ caption, examples }, group) => (
          <div key={group}>
            {caption && <Prose source={caption} topHeading={3} />}
            {examples.length > 0 && (
              <ul class="examples" aria-label={text.examples}>
                {examples.map(({ index, lines }) => (
                  <li key={index} class={toneOf(index)}>
                    <span class="mark" role="img" aria-label={text.exampleTones[toneOf(index)]}>
                      {MARKS[toneOf(index)]}
                    </span>
                    <div>{lines.map((line, at) => <Line key={at} line={line} text={text} />)}</div>
                  </li>
                ))}
              </ul>
            )}
          </div>
        ))}
      </div>
    );
  }, [exercise, misses]);
}
