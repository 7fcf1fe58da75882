// A project once it is loaded: what its files say, with every default filled in.
import type { Translated } from "../../games/language.ts";
import type { PackedProject } from "./loading/files.ts";
import type { Location } from "./location.ts";
import type { Rules } from "./source/declarations.ts";
import type { BriefExercise, ExerciseSpec, ProjectSpec, Rule } from "./spec.ts";

export type { Edit, Judge, Mistake, Remark, Rule } from "./spec.ts";

export interface Exercise extends ExerciseSpec, Pick<BriefExercise, "through"> {
  /** In a project with one language, the name is the function's own. */
  readonly fr: NonNullable<ExerciseSpec["fr"]>;
  readonly points: number;
  /** For a class or one of its methods, whose name is then `Stack` or `Stack.push`. */
  readonly className?: string;
  /** Whether pupils are shown any example. */
  readonly hasExamples: boolean;
  /** The hidden examples, then the rules of its spec. */
  readonly rules: readonly Rule[];
  readonly hints: readonly Translated[];
}

export type Block =
  & Location
  & (
    | { readonly kind: "text" | "code"; readonly text: string }
    | { readonly kind: "exercise"; readonly name: string }
    | { readonly kind: "question"; readonly title: string; readonly points: number }
    | { readonly kind: "pause" }
  );

/** A lesson's worth of exercises, each after those that it needs. */
export interface Project extends Omit<ProjectSpec, "rules" | "exercises"> {
  readonly id: string;
  readonly title: Translated;
  readonly fileName: Translated;
  /** The French name of each value that pupils are given, by its name in the rules. */
  readonly supplied: Readonly<Record<string, string>>;
  readonly suppliedTypes: readonly string[];
  /** Whether it imports `@recre/paint`, which is then supplied. */
  readonly paints: boolean;
  /** The name of the game that it exports, if it paints one. */
  readonly game?: string;
  readonly exercises: readonly Exercise[];
  readonly rules: Rules;
  /** Every exercise has a block in it. Its pictures are still to be drawn. */
  readonly lesson: Translated<readonly Block[]>;
  readonly packed: PackedProject;
  /** It was cut down to its original brief, to mark pupils who never saw the lesson. */
  readonly isBrief?: boolean;
}
