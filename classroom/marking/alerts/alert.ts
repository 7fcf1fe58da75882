// Something that the teacher is told or asked. No alert changes a mark.
import type { Member } from "../class/members.ts";
import type { Question } from "../class/questions.ts";
import type { Assessment } from "../assessment.ts";
import type { Line, Result } from "../marks.ts";

/** `text` says the fact, in the marking's language. The kind says what can answer it. */
export type Alert =
  & { readonly text: string }
  & (
    | { readonly kind: "remark" | "maybeBrief" | "cutShort" | "unshared" }
    | { readonly kind: "unmarked"; readonly criteria: readonly string[] }
    | { readonly kind: "whose"; readonly question: Question }
    | { readonly kind: "maybePair"; readonly team: readonly Member[] }
    | { readonly kind: "missing"; readonly result: Result }
    | {
      readonly kind: "unread";
      readonly result: Result;
      readonly problems: Assessment["problems"];
    }
    | { readonly kind: "doubt"; readonly result: Result; readonly line: Line }
    | { readonly kind: "outdated"; readonly result: Result; readonly outdated: Result["outdated"] }
  );

export type AlertOf<Kind extends Alert["kind"]> = Extract<Alert, { kind: Kind }>;

/** One that needs no answer. */
export const remark = (text: string): Alert => ({ kind: "remark", text });
