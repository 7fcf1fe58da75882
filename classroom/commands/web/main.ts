import { runMain } from "../../../common/deno/main.ts";
import { webCommand } from "./command.ts";

await runMain(webCommand);
