// What a lesson's tools need of the place where they run: a kernel, or the pupils' page.
import type { Language } from "../../../games/language.ts";
import type { Step } from "../../project/help/ladder.ts";
import type { Picture } from "../../project/pictures/svg.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Unreadable, Work } from "../../work/work.ts";
import type { Checked } from "../checking/check_work.ts";
import type { Cause } from "../diagnosis/cause.ts";
import type { Card, Part } from "../views/cards.tsx";
import type { Feedback } from "../views/feedback.ts";

/** Why a kernel does not hold a function as its cell now reads. */
export interface Hindrance {
  /** With the tone "waiting" if the cell only has to be run again. */
  readonly card: Card;
  readonly syntaxErrors: readonly Unreadable[];
}

/** The pupil's code at one moment. */
export interface Snapshot {
  readonly work: Work;
  hindranceTo?(exercise: Exercise): Hindrance | undefined;
  /** What the host adds under a card: to a check's if `feedback` is given. */
  advice?(feedback?: Feedback): Part[];
}

/** Results go to `then`, because a kernel's cell cannot wait for a promise and a page must. */
export interface ToolHost {
  readonly project: Project;
  readonly language: Language;
  /** Throws if the code cannot be read. */
  snapshot(): Snapshot;
  check(work: Work, exercises: readonly Exercise[], then: (all: Checked[]) => void): void;
  diagnose(work: Work, checked: Checked, then: (cause?: Cause) => void): void;
  /** The furthest step of help that was shown, or 0. */
  helpReached(exercise: Exercise): number;
  recordHelp(exercise: Exercise, number: number, step: Step): void;
  show(card: Card): void;
}

/** For the tools that run the pupil's code to show what it does. */
export interface TryHost {
  readonly project: Project;
  readonly language: Language;
  /** Gives the result in an array, or else shows why there is none. */
  call(exercise: Exercise, args: readonly unknown[]): [unknown] | undefined;
  show(card: Card): void;
  showValue(text: string): void;
  showPicture(picture: Picture): void;
}
