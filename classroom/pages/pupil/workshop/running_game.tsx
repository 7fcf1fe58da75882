// The game beside its code, as that was at the last pause in the typing.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import { embeddedScript } from "../../contents.ts";
import { cartridgeOf, PaintedGame, playerStore, TakeHome } from "../../play/mod.tsx";
import type { RunMarks } from "../../run_marks.ts";
import { whenFree } from "../../running/priority.ts";
import { type KeptGame, readGame } from "../keeping/games.ts";
import { sourcesOf } from "./reading.ts";

const PAUSE_MS = 300;

interface Props {
  readonly storageKey: string;
  readonly game: KeptGame;
  readonly pupil: string;
  readonly language: Language;
  readonly marks: RunMarks;
}

export function RunningGame({ storageKey, game, pupil, language, marks }: Props): JSX.Element {
  const [settled, settle] = useState(game);
  useEffect(() => whenFree(PAUSE_MS, () => settle(game)), [game.source, game.title]);
  const cartridge = useMemo(
    () => cartridgeOf(sourcesOf(settled, pupil, language), embeddedScript),
    [settled.source, settled.title, language],
  );
  return (
    <PaintedGame
      {...{ cartridge, language }}
      store={playerStore(pupil)}
      liveFor={storageKey}
      marks={{ onRunStart: marks.start, onRunEnd: marks.end }}
    >
      <TakeHome
        language={language}
        sources={() => sourcesOf(readGame(storageKey) ?? game, pupil, language)}
      />
    </PaintedGame>
  );
}
