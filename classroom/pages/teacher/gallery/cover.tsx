// A game's first picture, from a short run in the sandbox.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import { WIDE } from "../../../../tui/screens/frame.ts";
import { memoised } from "../../../memo.ts";
import type { PaintedVersion } from "../../play/live/messages.ts";
import { startRemote } from "../../play/live/remote.ts";
import type { Cartridge } from "../../play/painted/painted_game.tsx";
import type { Frame } from "../../play/protocol.ts";
import { maskedFrame } from "../../play/screen/grid.ts";
import { paint } from "../../play/screen/paint.ts";
import type { ShownGame } from "./games.ts";
import { WORDS } from "./words.ts";

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, since a class's workers would all compete. Undefined if the game stops. */
const firstFrameOf = memoised(
  ({ code, prelude, player }: Cartridge): Promise<Frame | undefined> => {
    const frame = queue.then(async () => {
      const remote = startRemote(player);
      const version: PaintedVersion = { code, prelude, language: "en", records: [], isLive: true };
      const reply = await remote.ask({ ...WIDE, inputs: [], version });
      remote.stop();
      return "frame" in reply ? reply.frame : undefined;
    });
    queue = frame;
    return frame;
  },
  new WeakMap(),
);

interface Props {
  readonly games: Promise<ShownGame[]>;
  readonly language: Language;
  mask?(text: string): string;
}

export function Cover({ games, language, mask }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null), [lack, setLack] = useState<"noGame" | "stops">();
  const [title, setTitle] = useState<string>();
  useEffect(() => {
    games.then(async (all) => {
      const [cartridge] = all;
      const frame = cartridge && await firstFrameOf(cartridge);
      setTitle(all.flatMap(({ source, code }) => source ? code.title[language] : []).join(" · "));
      setLack(frame ? undefined : cartridge ? "stops" : "noGame");
      if (frame && canvas.current) paint(canvas.current, maskedFrame(frame, mask));
    });
  }, [games, !mask]);
  return (
    <span class="game-cover">
      <canvas ref={canvas} width={640} height={384} aria-hidden />
      {title && <small class="title">{mask?.(title) ?? title}</small>}
      {lack && <span>{WORDS[language][lack]}</span>}
    </span>
  );
}
