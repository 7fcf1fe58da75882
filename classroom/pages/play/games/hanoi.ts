import { hanoiScreen } from "../../../../tui/screens/hanoi/mod.ts";
import { offer } from "./offer.ts";

const TOWER = { fr: "Tour", en: "Tower" }, EMPTY = { fr: "vide", en: "empty" };

offer(
  hanoiScreen,
  { difficulty: "easy", pegs: 3, scrambled: false },
  (pegs, language) =>
    pegs.map((discs, index) =>
      `${TOWER[language]} ${index + 1} (${discs.join(", ") || EMPTY[language]})`
    ).join("\n"),
);
