// Runs a game as its brief's console program.
import type { CommandLine } from "../common/command_spec.ts";
import type { Failure } from "../common/failure.ts";
import { printable } from "../common/text.ts";
import type { Language } from "../games/language.ts";
import { seededRandom } from "../games/random.ts";
import type { PupilCode } from "./pupil_code.ts";
import type { PlainSession } from "./plain_session.ts";
import { describeAuthor } from "./screens/authors.ts";
import { languageOf, SHARED_OPTIONS } from "./screens/shared_options.ts";
import { type Option, readOptions } from "./storage/options.ts";
import type { Store } from "./storage/store.ts";
import { type Lines, lineWorld } from "./terminal/lines.ts";

export function plainSession(
  call: CommandLine,
  store: Store,
  lines: Lines,
  { known, language, seed, pupil }: {
    known: readonly Option[];
    language?: Language;
    seed?: number;
    pupil?: PupilCode;
  },
): PlainSession {
  const options = readOptions(store, [...SHARED_OPTIONS, ...known]);
  const choices = Object.fromEntries(options.records);
  const random = seed === undefined ? Math.random : seededRandom(seed, "plain");
  const world = lineWorld(
    lines,
    language ?? languageOf(choices),
    random,
    call.flags.ascii === true,
  );
  const note = (line: string): void => lines.note(printable(line));
  const warn = (problem: Failure): void => note(problem.text[world.language]);
  options.problems.forEach(warn);
  pupil?.authors.forEach((author) => note(describeAuthor(author, world.language)));
  pupil?.warnings.forEach((warning) => note(warning[world.language]));
  const linked = pupil?.link(world);
  return {
    call,
    world,
    store,
    choices,
    warn,
    rule: <Rule>(name: string, ours: Rule) => linked?.rule(name) as Rule ?? ours,
  };
}
