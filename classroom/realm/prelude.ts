// What a realm holds before a pupil's code enters it: the runtime, and a project's rules.
import assert from "../project/assert.ts" with { type: "text" };
import * as assertions from "../project/assert.ts";
import { memoised } from "../memo.ts";
import random from "../../games/random.ts" with { type: "text" };
import world from "../../games/world.ts" with { type: "text" };
import type { Project } from "../project/types.ts";
import binder from "./runtime/binder.ts" with { type: "text" };
import budget from "./runtime/budget.ts" with { type: "text" };
import crashes from "./runtime/crashes.ts" with { type: "text" };
import events from "./runtime/events.ts" with { type: "text" };
import example from "./runtime/example.ts" with { type: "text" };
import harden from "./runtime/harden.ts" with { type: "text" };
import harness from "./runtime/harness.ts" with { type: "text" };
import keeper from "./runtime/keeper.ts" with { type: "text" };
import mod from "./runtime/mod.ts" with { type: "text" };
import plain from "./runtime/plain.ts" with { type: "text" };
import clock from "./runtime/clock.ts" with { type: "text" };
import inspect from "./runtime/inspect.ts" with { type: "text" };
import extraQuestions from "./runtime/extra_questions.ts" with { type: "text" };
import platform from "./runtime/platform.ts" with { type: "text" };
import player from "./runtime/player.ts" with { type: "text" };
import promises from "./runtime/promises.ts" with { type: "text" };
import terminal from "./runtime/terminal.ts" with { type: "text" };
import standIns from "./runtime/stand_ins.ts" with { type: "text" };
import { scriptOf } from "../project/source/declarations.ts";
import { toCommonJs } from "../project/source/syntax.ts";
import { type Evaluate, thinRealmOpener } from "./thin_realm.ts";
import { counted } from "./counting.ts";

/** By the name of their file. */
const MODULES = {
  assert,
  random,
  world,
  binder,
  budget,
  crashes,
  events,
  example,
  harden,
  harness,
  keeper,
  mod,
  plain,
  clock,
  inspect,
  extra_questions: extraQuestions,
  platform,
  player,
  promises,
  terminal,
  stand_ins: standIns,
};

/** An expression for the exports of `entry`, one of these modules. */
export function bundleOf(modules: Readonly<Record<string, string>>, entry: string): string {
  const functions = Object.entries(modules).map(([name, text]) =>
    `${name}(exports, require) {${toCommonJs(text)}\n}`
  );
  return `((modules, loaded) => (function require(path) {
    const name = path.slice(path.lastIndexOf("/") + 1, -3);
    if (!loaded[name]) modules[name](loaded[name] = { __esModule: true }, require);
    return loaded[name];
  })("${entry}.ts"))({ ${functions} }, {})`;
}

let bundle: string | undefined;

const runtime = (): string => bundle ??= bundleOf(MODULES, "mod");

export function scopeOf(names: Iterable<string>): string {
  const entries = [...names].map((name) =>
    `${name}: { get: () => ${name}, set: (__value) => { ${name} = __value; } }`
  );
  return `{ ${entries.join(", ")} }`;
}

/** An expression for a function that starts the runtime that it is given. */
const starter = memoised(({ rules: { values } }: Project): string => {
  const ours = `(__assertions, __tick, __weigh) => { "use strict"; const { ${
    Object.keys(assertions)
  } } = __assertions; {
    ${counted(scriptOf(values.values()))}
    return ${scopeOf(values.keys())};
  } }`;
  // The functions stand outside the one that has the runtime, and so cannot name it.
  return `((...rest) => (runtime) => runtime.start(globalThis, ...rest))((__code) => eval(__code), ${ours})`;
}, new WeakMap());

/** An expression for `(scripts, reply) => void`, which takes over the realm that it is called in. */
export const runnerScriptOf: (project: Project) => string = memoised(
  (project) =>
    `((runtime, start) => (scripts, reply) =>
    runtime.runInTurn(globalThis, () => start(runtime), scripts, reply)
  )(${runtime()}, ${starter(project)})`,
  new WeakMap(),
);

/** To run first in a new realm. It leaves `__recre`, for the script of `linkScript` to take. */
export const preludeOf: (project: Project) => string = memoised(
  (project) =>
    `((runtime, start) => { runtime.harden(globalThis); start(runtime); })(${runtime()}, ${
      starter(project)
    });`,
  new WeakMap(),
);

/** The prelude of a thin realm: see `thin_realm.ts`. */
export const thinPreludeOf = (project: Project): string => `${starter(project)}(${runtime()})`;

const opener = memoised(
  (project: Project) => thinRealmOpener(thinPreludeOf(project)),
  new WeakMap(),
);

export const openThinRealm = (project: Project): Evaluate => opener(project)();

/** For a project's own code, which is trusted. */
export function runTrusted(project: Project, script: string): string {
  return openThinRealm(project)(script) as string;
}
