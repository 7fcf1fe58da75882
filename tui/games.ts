import { bombScreen } from "./screens/bomb/mod.ts";
import type { GameScreen } from "./screens/game_screen.ts";
import { hanoiScreen } from "./screens/hanoi/mod.ts";

import { slotsScreen } from "./screens/slots/mod.ts";
import { townScreen } from "./screens/triple_town/mod.ts";

/** The games, in the order of the picker. */
export const GAMES: readonly GameScreen[] = [bombScreen, slotsScreen, hanoiScreen, townScreen];
