import world from "../../../games/world.ts" with { type: "text" };
import { filesOf } from "../loading/files.ts";
import printedBy from "../deno/printed_by.ts" with { type: "text" };
import { codeOf, readRules } from "./declarations.ts";

/** A module that declares `printedBy` and `withAnswers`, for `deno test --doc`. */
export function exampleToolsSource(): string {
  const files = { ...filesOf({}), read: (path: string) => path === "world.ts" ? world : "" };
  const withAnswers = readRules(files, ["world.ts"]).values.get("withAnswers")!;
  return `${printedBy.replace(/^\/\/.*\n/, "")}\nexport ${codeOf(withAnswers)}\n`;
}
