import type { Move, Settings, State } from "../../../games/bomb/game.ts";
import type { Playing } from "../../app.ts";
import { option } from "../../storage/options.ts";
import { YES_NO } from "../shared_options.ts";

export interface Ui {
  /** The wire under the cutters. */
  readonly cursor: number;
  /** When the wire was cut or time ran out. */
  readonly endedAt?: number;
}

export type Defusing = Playing<Settings, State, Move, Ui>;

export function categoryOf({ twoPlayers, wires }: Pick<Settings, "twoPlayers" | "wires">): string {
  return `timed-${wires}${twoPlayers ? "-two-players" : ""}`;
}

export const ALPHANUMERIC = option({
  id: "bomb-alphanumeric",
  label: { fr: "N° alphanumérique", en: "Letters in serial" },
  values: YES_NO,
  initial: "no",
});

export const TWO_PLAYERS = option({
  id: "bomb-two-players",
  label: { fr: "À deux joueurs", en: "Two players" },
  values: YES_NO,
  initial: "no",
});

export const STRIPES = option({
  id: "bomb-stripes",
  label: { fr: "Fils à motifs", en: "Patterned wires" },
  values: YES_NO,
  initial: "no",
});
