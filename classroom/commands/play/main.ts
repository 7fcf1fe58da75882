// `recre`, as it is installed. Unlike tui/main.ts it shows its reader to the bundler.
import { runRecre } from "../../../tui/deno/run.ts";
import { ALL_GAMES } from "../../../tui/games.ts";

await runRecre(ALL_GAMES, () => import("../pupil_code.ts"));
