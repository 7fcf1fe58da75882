export { Game } from "./game.tsx";
export { LiveGame } from "./live/live_game.tsx";
export { handOverGame } from "./live/use_live.ts";
