// `deno task project`. Once installed, the same commands are `recre-grade new` and `check`.
import { runMain } from "../../../common/deno/run_main.ts";
import { author } from "./author.ts";

await runMain((args, language) => author("deno task project", args, language));
