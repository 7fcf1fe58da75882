import { gameCodeOf, type GameSources } from "../../../feedback/game/code.ts";
import { memoised } from "../../../memo.ts";
import { thinPreludeOf } from "../../../realm/prelude.ts";
import type { Scripts } from "../../page_file.ts";
import type { Cartridge } from "./painted_game.tsx";

const preludeOf = memoised(thinPreludeOf, new WeakMap());

export function cartridgeOf(sources: GameSources, scripts: Scripts): Cartridge {
  return {
    code: gameCodeOf(sources),
    prelude: preludeOf(sources.work.project),
    player: scripts("web-painted")!,
  };
}
