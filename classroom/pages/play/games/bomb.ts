import { bombScreen } from "../../../../tui/screens/bomb/mod.ts";
import { offer } from "./offer.ts";

// The screen itself names each wire, and writes the serial number.
offer(bombScreen, { wires: 3, timed: false, alphanumeric: false, twoPlayers: false }, () => "");
