import { slotsScreen } from "../../../../tui/screens/slots/mod.ts";
import { offer } from "./offer.ts";

const REELS = { fr: "Rouleaux", en: "Reels" };

offer(
  slotsScreen,
  { table: "classic" },
  ({ last }, language) => last ? `${REELS[language]} ${[...last.reels].join(" ")}` : "",
);
