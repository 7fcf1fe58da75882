// Feedback as HTML, for the pages, the reports and the notebooks. Styles are inline, because a
// notebook's output cannot have a style sheet. The classes let other hosts add their own.
import type { ComponentChildren, JSX } from "preact";
import { dataUrl, type Picture } from "../../project/pictures/svg.ts";
import type { Tone } from "../../project/spec.ts";
import type { FailingCall } from "./failing_call.ts";
import { type Feedback, MARKS, type Reason, type RuleFeedback } from "./feedback.ts";
import { CODE, Sentence } from "./sentence.tsx";

/** As red, green and blue. They suit light and dark themes alike. */
export const TINTS: Readonly<Record<Tone, string>> = {
  good: "46,160,67",
  bad: "230,110,20",
  waiting: "128,128,128",
  tip: "47,127,209",
};

/** A longer call, or one with several pictures, would push its cause off the screen, and comes after it. */
const LINES_ABOVE_CAUSE = 8;

const LABEL = "display:table-cell;padding:1px 16px 1px 0;overflow-wrap:normal";
const FIGURE =
  "display:inline-block;vertical-align:top;text-align:center;margin:6px 16px 0 0;max-width:100%";

export function Mark({ tone }: { tone: Tone }): JSX.Element {
  return <b style={`color:rgb(${TINTS[tone]})`}>{MARKS[tone]}</b>;
}

/** An image, because Jupyter removes inline SVG from a notebook that it does not trust. */
export function PictureView({ picture }: { picture: Picture }): JSX.Element {
  const address = dataUrl(picture), image = <img src={address} alt={picture.text} />;
  // In JupyterLab, Chromium leaves an animated image still. An object plays, or shows the image.
  return picture.svg.includes("<animate")
    ? <object data={address} style="pointer-events:none">{image}</object>
    : image;
}

export function FailingCallView({ rows, pictures }: FailingCall): JSX.Element {
  return (
    <div class="failing-call" style="margin:4px 0">
      <div style="display:table">
        {rows.map(([label, value, isProse], at) => (
          <div key={at} style="display:table-row">
            <span class="label" style={LABEL}>{label}</span>
            <span style="display:table-cell">
              {isProse ? value : <code style={CODE}>{value}</code>}
            </span>
          </div>
        ))}
      </div>
      {pictures.map(([label, picture]) => (
        <div key={label} style={FIGURE}>
          <div class="label">{label}</div>
          <PictureView picture={picture} />
        </div>
      ))}
    </div>
  );
}

export function ReasonView({ heading, code, sentence }: Reason): JSX.Element {
  return (
    <div class="cause" style="margin:8px 0">
      {heading && <div class="where">{heading} {code && <code style={CODE}>{code}</code>}</div>}
      <div style="font-weight:600">
        <Sentence text={sentence} />
      </div>
    </div>
  );
}

export interface FeedbackProps {
  readonly feedback: Feedback;
  /** What stands at the end of a rule's line, such as its points. */
  besideRule?(rule: RuleFeedback): ComponentChildren;
  /** Whether the rules' failing calls are folded away, but for the first. */
  readonly isFolded?: boolean;
}

function RuleView(
  { rule, feedback, besideRule, isFolded }: FeedbackProps & { rule: RuleFeedback },
): JSX.Element {
  const { name, passed, failingCall, remark } = rule;
  const title = (
    <span>
      <Mark tone={passed ? "good" : "bad"} /> {name}
    </span>
  );
  const loss = (failingCall || remark) && (
    <div class="loss">
      {failingCall && <FailingCallView {...failingCall} />}
      {remark && (
        <div>
          <Sentence text={remark} />
        </div>
      )}
    </div>
  );
  if (!isFolded || !failingCall) {
    return (
      <>
        <div class="rule">{title}{besideRule?.(rule)}</div>
        {loss}
      </>
    );
  }
  return (
    <details open={rule === feedback.rules.find(({ passed }) => !passed)}>
      <summary>{title}{besideRule?.(rule)}</summary>
      {loss}
    </details>
  );
}

/** All but the title, which each host puts in its own frame. */
export function FeedbackView(props: FeedbackProps): JSX.Element {
  const { syntaxError, failingCall, cause, notes, rules, footnotes } = props.feedback;
  const lines = failingCall?.rows.flatMap(([, value]) => value.split("\n")).length ?? 0;
  const isTall = lines > LINES_ABOVE_CAUSE || (failingCall?.pictures.length ?? 0) > 1;
  const reason = cause && <ReasonView {...cause} />;
  return (
    <div class="feedback">
      {syntaxError && <ReasonView {...syntaxError} />}
      {isTall && reason}
      {failingCall && <FailingCallView {...failingCall} />}
      {!isTall && reason}
      {notes.map((note) => <div key={note} style="margin:6px 0">{note}</div>)}
      {rules.map((rule) => <RuleView key={rule.index} {...props} rule={rule} />)}
      {footnotes.map((note) => (
        <div key={note} class="footnote" style="margin:4px 0;opacity:0.8">{note}</div>
      ))}
    </div>
  );
}
