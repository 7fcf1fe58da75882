// `recre`, from a checkout.
import { Failure } from "../common/failure.ts";
import { runRecre } from "./deno/run.ts";
import { ALL_GAMES } from "./games.ts";

// Before it starts, Deno fetches all that a written-out `import()` leads to. Behind a name, the
// reader of `--with` and its parser are fetched only when they are asked for.
const READER = "../classroom/commands/pupil_code.ts";

await runRecre(ALL_GAMES, () => {
  // One question at a terminal, and not one for each file.
  const checkout = new URL("..", import.meta.url);
  if (Deno.permissions.requestSync({ name: "read", path: checkout }).state === "granted") {
    return import(READER);
  }
  throw new Failure({
    fr: "Il faut pour cela lire des fichiers : ajoutez --allow-read après « deno run ».",
    en: 'There are files to read: add --allow-read after "deno run".',
  });
});
