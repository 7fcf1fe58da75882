import type { CommandLine } from "../common/command_spec.ts";
import type { Failure } from "../common/failure.ts";
import type { World } from "../games/world.ts";
import type { Choices } from "./storage/options.ts";
import type { Store } from "./storage/store.ts";

/** What a game's console program is given. */
export interface PlainSession {
  readonly call: CommandLine;
  readonly world: World;
  readonly store: Store;
  readonly choices: Choices;
  warn(problem: Failure): void;
  /** One of our functions, or with `--with`, the same on the pupil's code. */
  rule<Rule>(name: string, ours: Rule): Rule;
}
