// What a lesson's tool shows: a title in a tone, then parts that each read as text and as HTML.
import type { ComponentChildren, JSX } from "preact";
import type { Picture } from "../../project/pictures/svg.ts";
import type { Tone } from "../../project/spec.ts";
import { type Feedback, MARKS } from "./feedback.ts";
import { feedbackLines } from "./text.ts";
import { Sentence } from "./sentence.tsx";
import { FeedbackView, Mark, PictureView, TINTS } from "./view.tsx";

export interface Part {
  readonly text: string;
  readonly view: ComponentChildren;
}

export interface Card {
  readonly tone: Tone;
  readonly title: string;
  readonly parts: readonly Part[];
}

export const QUIET = "opacity:0.8", STRONG = "font-weight:600";

export const card = (tone: Tone, title: string, ...parts: Part[]): Card => ({ tone, title, parts });

export const withParts = (shown: Card, ...parts: Part[]): Card =>
  card(shown.tone, shown.title, ...shown.parts, ...parts);

export const line = (text: string, style = ""): Part => (
  { text, view: <div style={`margin:4px 0;${style}`}>{text}</div> }
);

/** A line whose code stands between backquotes. */
export const sentence = (text: string): Part => (
  {
    text,
    view: (
      <div style="margin:4px 0">
        <Sentence text={text} />
      </div>
    ),
  }
);

export const markedLine = (tone: Tone, text: string): Part => (
  {
    text: `${MARKS[tone]} ${text}`,
    view: (
      <div>
        <Mark tone={tone} /> {text}
      </div>
    ),
  }
);

export const codePart = (text: string): Part => (
  { text, view: <pre style="margin:8px 0;white-space:pre-wrap">{text}</pre> }
);

export const picturePart = (picture: Picture): Part => (
  {
    text: picture.text,
    view: (
      <div style="margin-top:6px">
        <PictureView picture={picture} />
      </div>
    ),
  }
);

export function feedbackCard(feedback: Feedback): Card {
  const text = feedbackLines(feedback).join("\n");
  return card(feedback.tone, feedback.title, { text, view: <FeedbackView feedback={feedback} /> });
}

export function cardText({ tone, title, parts }: Card): string {
  return [`${MARKS[tone]} ${title}`, ...parts.map(({ text }) => text)].filter(Boolean).join("\n");
}

interface Props {
  readonly card: Card;
  /** For a notebook, which has no style sheet to frame it. */
  readonly hasOwnFrame?: boolean;
  /** The host's controls. */
  readonly children?: ComponentChildren;
}

export function CardView(
  { card: { tone, title, parts }, hasOwnFrame, children }: Props,
): JSX.Element {
  const frame = `border-left:5px solid rgb(${TINTS[tone]});background:rgba(${TINTS[tone]},0.09);` +
    "padding:8px 14px;text-align:left;width:100%;box-sizing:border-box";
  return (
    <div class={`verdict ${tone}`} style={hasOwnFrame ? frame : undefined}>
      <b>
        <span aria-hidden="true">{MARKS[tone]}</span> {title}
      </b>
      <div>{parts.map(({ view }) => view)}</div>
      {children}
    </div>
  );
}
