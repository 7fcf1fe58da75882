import { runMain } from "../common/main.ts";
import { runCommand } from "./commands.ts";

await runMain(runCommand);
