import { townScreen } from "../../../../tui/screens/triple_town/mod.ts";
import { offer } from "./offer.ts";

const ROW = { fr: "Ligne", en: "Row" };

offer(
  townScreen,
  { size: 6 },
  ({ board }, language) =>
    board.map((row, index) =>
      `${ROW[language]} ${index + 1} (${row.map((symbol) => symbol.trim() || "-").join(" ")})`
    ).join("\n"),
);
