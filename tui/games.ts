import type { GameScreen } from "./screens/game_screen.ts";

/** In the order of the picker. */
const LOADERS: Readonly<Record<string, () => Promise<GameScreen>>> = {
  "bomb": async () => (await import("./screens/bomb/mod.ts")).bombScreen,
  "slots": async () => (await import("./screens/slots/mod.ts")).slotsScreen,
  "hanoi": async () => (await import("./screens/hanoi/mod.ts")).hanoiScreen,
  "triple-town": async () => (await import("./screens/triple_town/mod.ts")).townScreen,
};

/** Only the game with this id if there is one, which starts sooner. Otherwise all of them. */
export function loadGames(id = ""): Promise<GameScreen[]> {
  return Promise.all(
    Object.hasOwn(LOADERS, id) ? [LOADERS[id]()] : Object.values(LOADERS).map((load) => load()),
  );
}
