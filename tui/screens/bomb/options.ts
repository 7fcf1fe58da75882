import { option } from "../../storage/options.ts";
import { YES_NO } from "../shared_options.ts";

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
