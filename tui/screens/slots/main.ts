// This game alone, as its handout carries it.
import { runRecre } from "../../deno/run.ts";
import { slotsScreen } from "./mod.ts";

await runRecre(
  { [slotsScreen.game.id]: () => slotsScreen },
  () => import("../../../classroom/commands/pupil_code.ts"),
);
