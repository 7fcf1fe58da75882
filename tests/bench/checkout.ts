import { runProgram } from "../../common/deno/programs.ts";
import { ROOT, scratchFolder } from "../support/processes.ts";

/** An earlier commit, to measure beside this one. */
export function checkoutOf(commit: string): string {
  const root = scratchFolder();
  runProgram("git", ["clone", "--quiet", "--no-checkout", ROOT, root]);
  runProgram("git", ["checkout", "--quiet", commit], { cwd: root });
  return root;
}
