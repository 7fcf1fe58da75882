// Runs a game as its brief's console program.
import type { Call } from "../common/command_spec.ts";
import type { Failure } from "../common/failure.ts";
import { printable } from "../common/text.ts";
import type { Language } from "../games/language.ts";
import { seededRandom } from "../games/random.ts";
import type { World } from "../games/world.ts";
import { languageOf } from "./screens/shared_options.ts";
import { type Choices, readOptions } from "./storage/options.ts";
import type { Store } from "./storage/store.ts";
import { lineWorld } from "./terminal/lines.ts";

export interface PlainSession {
  readonly call: Call;
  readonly world: World;
  readonly store: Store;
  readonly choices: Choices;
  warn(problem: Failure): void;
}

export function plainSession(
  call: Call,
  store: Store,
  language?: Language,
  seed?: number,
): PlainSession {
  const options = readOptions(store, []);
  const choices = Object.fromEntries(options.records);
  const random = seed === undefined ? Math.random : seededRandom(seed, "plain");
  const world = lineWorld(language ?? languageOf(choices), random, call.flags.ascii === true);
  const warn = (problem: Failure): void =>
    console.error("%s", printable(problem.text[world.language]));
  options.problems.forEach(warn);
  return { call, world, store, choices, warn };
}
