// A likeness: in a sentence, and side by side.
import type { JSX } from "preact";
import { exerciseName } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import { solutionOf } from "../../project/source/model.ts";
import type { Language } from "../../../games/language.ts";
import type { Likeness } from "../likeness/likenesses.ts";
import { CodeBlock } from "./html.tsx";
import { pageWords } from "./page_words.ts";
import { words } from "./words.ts";

const DOC_COMMENTS = /\/\*\*[^]*?\*\/\s*/g;

export function headline({ kind, pupils, functions }: Likeness, language: Language): string {
  const text = pageWords[language];
  const mistakes = functions.filter(({ hasSameMistake }) => hasSameMistake).length;
  if (kind === "help") return text.asInHelp(pupils.join(", "));
  return kind === "solution"
    ? text.copied(pupils.join(", "))
    : text.alike(pupils.join(", ")) + (mistakes > 0 ? text.sharedMistakes(mistakes) : "");
}

const functionNames = ({ functions }: Likeness, language: Language): string =>
  functions.map(({ exercise }) => exerciseName(exercise, language)).join(", ");

export function likenessText(likeness: Likeness, language: Language): string {
  return `${headline(likeness, language)} (${functionNames(likeness, language)})`;
}

interface Props {
  readonly project: Project;
  readonly likeness: Likeness;
  readonly language: Language;
}

export function LikenessView(props: Props): JSX.Element {
  const { likeness, language } = props;
  return (
    <>
      {headline(likeness, language)}
      <div class="quiet">{functionNames(likeness, language)}</div>
      <details>
        <summary>{pageWords[language].compare}</summary>
        <SideBySide {...props} />
      </details>
    </>
  );
}

function Comparison(
  { project, likeness, language, compared }: Props & { compared: Likeness["functions"][number] },
): JSX.Element {
  const text = pageWords[language], { exercise, versions, hasSameMistake } = compared;
  // Two pupils get a column each even for one same text. A larger ring would be a wall of them.
  const theirs = likeness.pupils.length > 2
    ? versions
    : likeness.pupils.flatMap((name) =>
      versions.filter(({ pupils }) => pupils.includes(name))
        .map(({ code }) => ({ pupils: [name], code }))
    );
  const ours = likeness.kind === "pupils" ? [] : [{
    pupils: [text.ourSolution],
    code: solutionOf(project, exercise, language).replace(DOC_COMMENTS, ""),
  }];
  const tags = [
    hasSameMistake && text.sameMistake,
    versions.length === 1 && versions[0].pupils.length > 1 && text.sameText,
  ];
  return (
    <>
      <h3>
        <code>{exerciseName(exercise, language)}</code>
        {tags.map((tag) => tag && [" ", <span key={tag} class="tag">{tag}</span>])}
      </h3>
      <div class="sides">
        {[...theirs, ...ours].map(({ pupils, code }, at) => (
          <figure key={at}>
            <figcaption>{pupils.join(", ")}</figcaption>
            <CodeBlock code={code} />
          </figure>
        ))}
      </div>
    </>
  );
}

export function SideBySide(props: Props): JSX.Element {
  return (
    <>
      <p class="quiet">{words[props.language].flagsChangeNothing}</p>
      {props.likeness.functions.map((each, at) => (
        <Comparison
          key={at}
          {...props}
          compared={each}
        />
      ))}
    </>
  );
}
