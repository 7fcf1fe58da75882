// This game alone, as its handout carries it.
import { runRecre } from "../../deno/run.ts";
import { bombScreen } from "./mod.ts";

await runRecre(
  { [bombScreen.game.id]: () => bombScreen },
  () => import("../../../classroom/commands/pupil_code.ts"),
);
