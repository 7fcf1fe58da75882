import type { Language } from "../../../games/language.ts";

export type Callable = (...args: unknown[]) => unknown;

/** A way to read and to replace each name of a scope. */
export type Scope = Record<string, { get(): unknown; set(value: unknown): void }>;

export interface Plan {
  readonly language: Language;
  /** The pupil's code is not strict, and may create global variables. */
  readonly isScript: boolean;
  /** Each name that pupils can use, in both languages, with ours for it. */
  readonly visible: readonly (readonly [name: string, ours: string, isFunction: boolean])[];
  /** Those of ours that the pupil may not call, and the error that such a call throws. */
  readonly withheld: { readonly names: readonly string[]; readonly message: string };
  /** Each of our functions that the pupil's replaces. */
  readonly written: readonly {
    readonly ours: string;
    readonly theirs: string;
    readonly arity?: number;
    readonly isClass?: boolean;
  }[];
}

export type Guard = (action: Callable, written: Plan["written"][number]) => Callable;

/** Taken now, since a pupil's code may replace it. */
const { apply } = Reflect;

/** Each name that pupils can use. A function calls whichever version is bound at that moment. */
export function offered(ours: Scope, plan: Plan, tools: object): () => Record<string, unknown> {
  const values: Record<string, unknown> = { ...tools };
  for (const [name, own, isFunction] of plan.visible) {
    const { get } = ours[own], isWithheld = plan.withheld.names.includes(own);
    values[name] = !isFunction ? get() : (...args: unknown[]): unknown => {
      if (isWithheld) throw new Error(`${name}: ${plan.withheld.message}`);
      return apply(get() as Callable, undefined, args);
    };
    // A function that is joined to a text, for want of a call, must not show this code.
    if (isFunction) Object.assign(values[name] as Callable, { toString: () => `function ${name}` });
  }
  // Each load gets its own copy of our arrays.
  const arrays = Object.entries(values).filter(([, value]) => Array.isArray(value));
  return () => {
    for (const [name, array] of arrays) values[name] = [...array as unknown[]];
    return values;
  };
}

/** Those of ours that inherit from it then inherit from the pupil's. */
function replaceClass(ours: Scope, name: string, theirs: unknown): void {
  const before = ours[name].get();
  ours[name].set(theirs);
  if (typeof theirs !== "function") return;
  for (const child of Object.values(ours).map(({ get }) => get())) {
    if (typeof child !== "function" || Object.getPrototypeOf(child) !== before) continue;
    Reflect.setPrototypeOf(child, theirs);
    Reflect.setPrototypeOf(child.prototype, theirs.prototype);
  }
}

/**
 * Loads the pupil's scope and rebinds our functions to theirs, so that each side really calls the
 * other. The two scopes stay apart: a pupil's helper cannot replace one of ours by sharing its name,
 * nor reach our version of a function that they wrote.
 */
export function bind(
  ours: Scope,
  loadTheirs: (bindEarly: (loading: Scope) => void) => Scope,
  plan: Plan,
  guard: Guard = (action) => action,
): void {
  function bindEarly(loading: Scope): void {
    for (const written of plan.written.filter(({ isClass }) => !isClass)) {
      const { get } = loading[written.theirs];
      ours[written.ours].set((...args: unknown[]) => apply(get() as Callable, undefined, args));
    }
  }
  const theirs = loadTheirs(bindEarly);
  for (const written of plan.written) {
    if (written.isClass) {
      replaceClass(ours, written.ours, theirs[written.theirs].get());
      continue;
    }
    const guarded = guard(theirs[written.theirs].get() as Callable, written);
    theirs[written.theirs].set(guarded);
    const { arity = Infinity } = written;
    ours[written.ours].set((...args: unknown[]) => {
      while (args.length > arity) args.pop();
      return apply(guarded, undefined, args);
    });
  }
}
