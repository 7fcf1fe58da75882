// This game alone, as its handout carries it.
import { runRecre } from "../../deno/run.ts";
import { townScreen } from "./mod.ts";

await runRecre(
  { [townScreen.game.id]: () => townScreen },
  () => import("../../../classroom/commands/pupil_code.ts"),
);
