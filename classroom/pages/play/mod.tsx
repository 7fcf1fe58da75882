export { Game } from "./game.tsx";
export { LiveGame } from "./live/live_game.tsx";
export { cartridgeOf } from "./painted/cartridge.ts";
export { PaintedGame } from "./painted/painted_game.tsx";
export { TakeHome } from "./painted/take_home.tsx";
export { playerStore } from "./player_store.ts";
export { handOverGame } from "./live/use_live.ts";
