// This game alone, as its handout carries it.
import { runRecre } from "../../deno/run.ts";
import { hanoiScreen } from "./mod.ts";

await runRecre(
  { [hanoiScreen.game.id]: () => hanoiScreen },
  () => import("../../../classroom/commands/pupil_code.ts"),
);
