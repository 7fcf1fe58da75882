// Painted games alone, as a handout carries them.
import { runRecre } from "../../deno/run.ts";

await runRecre({}, () => import("../../../classroom/commands/pupil_code.ts"));
