// What a `project.ts` and its `exercises/` files may say. Doc comments say the rest.
import type { Language, Translated } from "../../games/language.ts";
import type { Random } from "../../games/random.ts";
import type { Picture } from "./pictures/svg.ts";
import type { Case, Run } from "./runs.ts";
import type { Moment } from "./trace.ts";

/** One text for everyone, or one for each language. */
export type Text = string | Translated;

/** Something that went wrong, put so as not to give the answer away. */
export type Remark = Translated & {
  readonly id: string;
  /** The checker cannot be sure that the code is wrong, so the teacher is asked to look. */
  readonly isDoubt?: boolean;
  /** The fault is in a drawing's colours alone, so other checks can still rely on its layout. */
  readonly keepsLayout?: boolean;
};

/** Judges the runs of one case, once it is known that none of them threw or looped. */
export type Judge = (runs: readonly Run[], call: Case) => Remark | undefined;

/** One thing that a function must get right. It earns its share when all its cases pass. */
export interface Rule extends Translated {
  cases(random: Random): Case[];
  /** By default, the result and the answers used must be those of the solution. */
  readonly judge?: Judge;
}

export type Edit = readonly [from: string | RegExp, to: string];

/** A usual mistake, known by behaving like the solution with this edit made. */
export interface Mistake extends Remark {
  readonly edit: Edit;
  /** For words that speak of how the code is written: what must stand in it for them to be said. */
  readonly shownBy?: RegExp;
}

/** A mistake that shows in how code is written. It explains a loss, and never causes one. */
export interface Misspelling extends Remark {
  readonly pattern: RegExp;
}

export interface ExerciseSpec {
  /** The function in the rules. */
  readonly name: string;
  /** In a project that has a `french`. */
  readonly fr?: {
    readonly name: string;
    readonly summary: string;
    /** The French name of each parameter, and what it means. */
    readonly parameters: Readonly<Record<string, string>>;
    /** Variables whose French differs here from the project's. */
    readonly words?: Readonly<Record<string, string>>;
  };
  readonly points?: number;
  /** Left out of the mark, unless the teacher counts it. */
  readonly bonus?: boolean;
  /** Its result is a list whose order is free. */
  readonly anyOrder?: boolean;
  /** Its result is a matrix whose cells will be changed, so no two rows may be the same array. */
  readonly separateRows?: boolean;
  /** It asks or prints, so the full screen has no use for it. */
  readonly talks?: boolean;
  /** It is a whole program, run once: the pupil's global variables start afresh at each call. */
  readonly isProgram?: boolean;
  /** The statement dictates its code, so two honest answers look alike. */
  readonly dictated?: boolean;
  /** Later exercises that would do its whole job, so that ours never stand in for them here. */
  readonly givenAwayBy?: readonly string[];
  /** Exercises that make the data which this one takes, so that the pupil's own are always used. */
  readonly worksWith?: readonly string[];
  /** Lines that the translated doc comment needs, for a pupil who has no notebook. */
  readonly details?: readonly Translated[];
  readonly rules?: readonly Rule[];
  readonly hints?: readonly Text[];
  readonly mistakes?: readonly Mistake[];
  /** More wrong versions for a pupil's own examples to catch, which need no explanation. */
  readonly wrongVersions?: readonly Edit[];
  /** Whether a game can go on with this result, right or wrong. */
  makesSense?(result: unknown, args: readonly unknown[]): boolean;
}

/** A function that the original brief names, and how it differs there from the lesson's. */
export interface BriefExercise extends Pick<ExerciseSpec, "worksWith"> {
  readonly name: string;
  readonly points?: number;
  readonly rules?: readonly Rule[];
  /**
   * JavaScript for `(given) => function`, where `given` holds every exercise by name. Cases call that
   * function, which puts them into the pupil's own shapes.
   */
  readonly through?: string;
}

export type Tone = "good" | "bad" | "waiting" | "tip";

/** What a project's own tool can do in a lesson. */
export interface LessonHost {
  readonly language: Language;
  /** Gives the result in an array, or else shows why there is none. */
  callExercise(name: string, ...args: unknown[]): [unknown] | undefined;
  showPicture(picture: Picture): void;
  showCard(tone: Tone, title: string, picture?: Picture): void;
}

/** A function that the lesson imports, beside `check` and `hint`. */
export interface Tool {
  readonly fr: string;
  /** Its parameters and result, such as `(discs: number): void`. */
  readonly type: string;
  run(host: LessonHost, ...args: never[]): void;
}

/** Gives an exercise's or a supplied thing's name in the pupil's language. */
export type NameOf = (name: string) => string;

export const HELP_LIMITS = ["hints", "lines", "solution"] as const;
export type HelpLimit = typeof HELP_LIMITS[number];

export interface ProjectSpec {
  readonly id?: string;
  readonly title?: Text;
  /** The name of a pupil's files, without the extension. */
  readonly fileName?: Text;
  /** The documented files, from this folder, each after those whose constants it needs. */
  readonly rules?: readonly string[];
  /**
   * For rules written in English and also taught in French. The exercises are then only those that
   * have a spec, in the lesson's order, and solutions are rewritten as a pupil would write them.
   */
  readonly french?: {
    /** What pupils are given, each with its French name. */
    readonly supplied: Readonly<Record<string, string>>;
    /** The parameters, variables and helpers of the solutions. */
    readonly words: Readonly<Record<string, string>>;
  };
  /** Projects whose lessons come first, and go into the handout. A game uses their functions too. */
  readonly needs?: readonly string[];
  /** Whether a game of the same id can run on the pupil's functions. */
  readonly hasGame?: boolean;
  /** Whether pupils must write their own descriptions and examples. */
  readonly marksDocs?: boolean;
  /** As `@open`: pupils' files may hold the solutions, the hidden examples and this spec. */
  readonly isOpen?: boolean;
  /** The last help that pupils may ask for. Beyond the hints, the default, it opens the project. */
  readonly helpUpTo?: HelpLimit;
  /** In what pupils are given of a closed project, its fingerprint. There is no solution to lend. */
  readonly closedFrom?: string;
  /** There too, by function: the most steps that its solution takes, which sets the pupil's limit. */
  readonly solutionSteps?: Readonly<Record<string, number>>;
  /** The same as `closedFrom` in an exam, which also has no hint and no practice. It implies `closedFrom`. */
  readonly examOf?: string;
  /** What `deno run` does with a pupil's module, and arguments worth showing. */
  readonly program?: { call(nameOf: NameOf): string; readonly arguments?: string };
  /** By the name that a lesson gives after `picture:`. */
  readonly pictures?: Readonly<Record<string, (language: Language) => Picture>>;
  readonly tools?: Readonly<Record<string, Tool>>;
  /** What `grade --brief` marks. Any other function is then a helper of the pupil's. */
  brief?(): readonly BriefExercise[];
  /** Looked for in any function that fails, and in its helpers. */
  readonly misspellings?: readonly Misspelling[];
  /** Besides those in the `exercises` folder. */
  readonly exercises?: readonly ExerciseSpec[];
  /** Draws a call's arguments, with a result marked on them if there is one. */
  draw?(
    exercise: ExerciseSpec,
    args: readonly unknown[],
    result: unknown,
    language: Language,
  ): Picture | undefined;
  /** Draws one step of a traced call. Where it gives nothing, `draw` shows the outermost call. */
  drawStep?(moment: Moment, language: Language): Picture | undefined;
  /** A value as a pupil would write it, where that is not its literal. */
  writeValue?(
    value: unknown,
    how: { nameOf: NameOf; write(value: unknown): string; isArgument: boolean },
  ): string | undefined;
  /** Adds colour to what a try printed, which comes already escaped. */
  colourPrinted?(html: string): string;
}
