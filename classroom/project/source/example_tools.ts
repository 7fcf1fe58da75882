import world from "../../../games/world.ts" with { type: "text" };
import { filesOf } from "../loading/files.ts";
import { type Declaration, readRules } from "./declarations.ts";

/** One of the two tools for examples, without the rest of its file. */
export function exampleTool(name: string): Declaration {
  const files = { ...filesOf({}), read: (path: string) => path === "world.ts" ? world : "" };
  return readRules(files, ["world.ts"]).values.get(name)!;
}
