import type { Translated } from "../../../games/language.ts";
import type { Move, State } from "../../../games/slots/game.ts";
import type { Table } from "../../../games/slots/payout.ts";

import { option } from "../../storage/options.ts";
import type { Playing } from "../../app.ts";
import { ageOf } from "../shared_options.ts";

export const TABLE = option<Table>({
  id: "slots-table",
  label: { fr: "Table des gains", en: "Pay table" },
  values: { classic: { fr: "classique", en: "classic" }, casino: { fr: "casino", en: "casino" } },
  initial: "classic",
});

export interface Settings {
  readonly table: Table;
}

export interface Ui {
  /** As typed, so it may not be a valid bet yet. */
  readonly bet: string;
  /** Whether the next digit adds to the bet, or starts a new one. */
  readonly isTyping: boolean;
  /** Why the bet was refused, until it changes. */
  readonly problem?: Translated;
  readonly pulledAt?: number;
}

export type Gambling = Playing<Settings, State, Move, Ui>;

/** When each reel stops, after the lever is pulled. */
export const STOP_MS = [600, 950, 1300];

export function isSpinning(app: Gambling): boolean {
  return ageOf(app, app.ui.pulledAt) < STOP_MS[2];
}
