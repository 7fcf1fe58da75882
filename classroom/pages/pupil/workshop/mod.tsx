// The Workshop, where pupils write games of their own.
import type { JSX } from "preact";
import { gameKey, readGame } from "../keeping/games.ts";
import type { Opening } from "../opening.tsx";
import type { Visit } from "../visit.ts";
import { Bench } from "./bench.tsx";
import { Shelf } from "./shelf.tsx";

export function Workshop({ visit, opening }: { visit: Visit; opening: Opening }): JSX.Element {
  const { pupil, part } = visit, key = pupil && part && gameKey(pupil, part);
  const game = key && readGame(key);
  return game
    ? <Bench key={key} storageKey={key} {...{ game, pupil, visit }} />
    : <Shelf {...{ visit, opening }} />;
}
