// What a diagnosis gives, and the leads from which it is chosen.
import type { Translated } from "../../../games/language.ts";
import type { Replacement } from "../../project/source/patches.ts";
import type { Node } from "../../project/source/syntax.ts";

export interface Cause {
  /** The same for the same sort of mistake, in any function. */
  readonly kind: string;
  /** What the line does, never what to type. Code stands between backquotes. */
  readonly text: Translated;
  readonly file: string;
  readonly cell: number | null;
  /** Counted from 1 in that file or cell. */
  readonly line: number | null;
  /** That line, as the pupil wrote it. */
  readonly code: string | null;
  /** The pupil's other function or constant that holds the line. */
  readonly helper?: string;
}

/** One small change to a program. Its patches do not overlap. */
export type Repair = readonly Replacement[];

/** A place that may be at fault. It is believed if one of its repairs makes every case pass. */
export interface Lead extends Translated {
  readonly kind: string;
  readonly node: Node;
  readonly repairs?: readonly Repair[];
  /** No right program is written so: it is enough that a failing call goes through it. */
  readonly isSure?: boolean;
}
