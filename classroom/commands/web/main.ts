import { runMain } from "../../../common/deno/run_main.ts";
import { webCommand } from "./command.ts";

await runMain(webCommand);
