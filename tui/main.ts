import { runRecre } from "./deno/run.ts";
import { ALL_GAMES } from "./games.ts";

await runRecre(ALL_GAMES, () => import("../classroom/commands/pupil_code.ts"));
