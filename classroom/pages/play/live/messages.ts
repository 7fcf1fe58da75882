// What the page and the live game's worker send each other. The page trusts none of what it gets.
import * as v from "valibot";
import type { Change } from "../../../../tui/storage/mirror.ts";
import type { GameCode } from "../../../feedback/game/machine.ts";
import type { PackedProject } from "../../../project/loading/files.ts";
import type { Language } from "../../../../games/language.ts";
import { type LiveOptions, MAX_COLUMNS, MAX_ROWS, type Request } from "../protocol.ts";

export interface LiveCode
  extends Pick<LiveOptions, "language" | "authors" | "position" | "asksFirst"> {
  readonly script: string;
  /** That of the pupil's names. */
  readonly codeLanguage: Language;
}

/** The project comes first. Then each request has one reply, and the first brings the code. */
export type Order<Version = LiveCode> =
  | { readonly packed: PackedProject }
  | Request & { readonly version?: Version };

export interface PaintedVersion extends Pick<LiveOptions, "language" | "position"> {
  readonly code: GameCode;
  readonly prelude: string;
  /** The player's, for this game. */
  readonly records: readonly Change[];
  /** Beside its code, it opens with no menu, on the position of the version before. */
  readonly isLive: boolean;
}

export const MAX_TEXT = 2000;

const text = (most = MAX_TEXT) => v.pipe(v.string(), v.maxLength(most));
const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const list = <T extends v.GenericSchema>(item: T, most: number) =>
  v.pipe(v.custom<unknown[]>((all) => Array.isArray(all) && all.length <= most), v.array(item));

const Frame = v.pipe(
  v.object({
    width: upTo(MAX_COLUMNS),
    height: upTo(MAX_ROWS),
    glyphs: list(text(2), MAX_COLUMNS * MAX_ROWS),
    inks: v.instance(Int32Array),
    flags: v.instance(Uint8Array),
    pixels: v.instance(Int32Array),
    buttons: list(v.object({ label: text(), x: v.number(), y: v.number() }), 100),
    caption: text(),
    delay: v.optional(v.number()),
  }),
  v.check(({ width, height, glyphs, pixels }) =>
    glyphs.length > 0 && glyphs.length === width * height && pixels.length === 2 * glyphs.length
  ),
);

const Call = v.object({ exercise: text(), args: text(), result: text() });

export const Reply = v.union([
  v.object({ fault: v.object({ fr: text(), en: text() }), calls: list(Call, 100) }),
  v.object({
    frame: v.optional(Frame),
    calls: list(Call, 100),
    position: text(1_000_000),
    lostMoves: upTo(1_000_000),
    changes: v.optional(list(v.tuple([text(), v.optional(text(1_000_000))]), 20)),
  }),
]);

export type Reply = v.InferOutput<typeof Reply>;
export type ShownCall = v.InferOutput<typeof Call>;
