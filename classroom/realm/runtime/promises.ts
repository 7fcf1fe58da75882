// Promises whose jobs wait in a queue of ours. A check can then run them to their end without ever
// waiting itself, on the simulated clock and within its budget. `../awaiting.ts` adds the calls.
import type { Budget } from "./budget.ts";
import type { Clock } from "./clock.ts";

const RealPromise = Promise;
const STEPS_A_JOB = 5;

type Handler = (value: unknown) => unknown;
type Body = Generator<unknown, unknown, unknown>;
type Method = "next" | "throw" | "return";
type Source = Partial<AsyncIterable<unknown> & Iterable<unknown>>;

/** What a body yields in the place of an `await`. */
class Awaited {
  constructor(readonly value: unknown) {}
}

export const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof Object(value).then === "function";

export interface Promises {
  readonly globals: Record<string, unknown>;
  /** `await`, outside any function. */
  now(value: unknown): unknown;
  /** Runs every job that is ready. */
  runJobs(): void;
  /** Forgets what is left, and gives the reasons of the rejections that nothing handled. */
  finish(): unknown[];
}

export function createPromises(clock: Clock, budget: Budget): Promises {
  let jobs: (() => void)[] = [], done = 0;
  const unhandled = new Map<object, unknown>();

  class Promise {
    #outcome?: { value: unknown; isKept: boolean };
    #reactions: (() => void)[] = [];

    constructor(executor: (resolve: Handler, reject: Handler) => void) {
      if (typeof executor !== "function") {
        throw new TypeError("Promise resolver is not a function");
      }
      this.#follow(executor);
    }

    #follow(executor: (resolve: Handler, reject: Handler) => void): void {
      let isDecided = false;
      const once = (isKept: boolean) => (value: unknown): void => {
        if (isDecided) return;
        isDecided = true;
        if (isKept && isThenable(value)) {
          jobs.push(() => this.#follow((resolve, reject) => value.then(resolve, reject)));
          return;
        }
        this.#outcome = { value, isKept };
        if (!isKept && this.#reactions.length === 0) unhandled.set(this, value);
        for (const reaction of this.#reactions.splice(0)) jobs.push(reaction);
      };
      try {
        executor(once(true), once(false));
      } catch (error) {
        once(false)(error);
      }
    }

    then(onKept?: Handler, onBroken?: Handler): Promise {
      unhandled.delete(this);
      return new Promise((resolve, reject) =>
        (this.#outcome ? jobs : this.#reactions).push(() => {
          const { value, isKept } = this.#outcome!, handler = isKept ? onKept : onBroken;
          try {
            if (typeof handler === "function") resolve(handler(value));
            else (isKept ? resolve : reject)(value);
          } catch (error) {
            reject(error);
          }
        })
      );
    }

    static resolve(value?: unknown): Promise {
      return value instanceof Promise ? value : new Promise((resolve) => resolve(value));
    }
  }
  // JavaScript's other methods work on any class that has those two.
  for (const [ours, real] of [[Promise, RealPromise], [Promise.prototype, RealPromise.prototype]]) {
    for (const key of Reflect.ownKeys(real).filter((key) => !Object.hasOwn(ours, key))) {
      Object.defineProperty(ours, key, Object.getOwnPropertyDescriptor(real, key)!);
    }
  }

  function runJobs(isOver = (): boolean => false): void {
    while (done < jobs.length && !isOver()) {
      const job = jobs[done++];
      if (done === jobs.length) jobs = [], done = 0;
      budget.spend(STEPS_A_JOB);
      job();
    }
  }

  function now(value: unknown): unknown {
    let outcome: (() => unknown) | undefined;
    Promise.resolve(value).then((result) => outcome = () => result, (error) =>
      outcome = () => {
        throw error;
      });
    for (runJobs(() => !!outcome); !outcome; runJobs(() => !!outcome)) {
      budget.spend(STEPS_A_JOB);
      if (!clock.fireNext()) throw new RangeError("stopped: promise");
    }
    return outcome();
  }

  /** Runs a body through its `await`s, up to its end or to a true `yield`. */
  function advance(body: Body, method: Method, sent: unknown, end: Handler, fail: Handler): void {
    let step: IteratorResult<unknown>;
    try {
      step = body[method](sent);
    } catch (error) {
      return void fail(error);
    }
    if (!(step.value instanceof Awaited)) return void end(step);
    const resume = (how: Method) => (value: unknown) => advance(body, how, value, end, fail);
    Promise.resolve(step.value.value).then(resume("next"), resume("throw"));
  }

  function iteratorOf(source: Source): AsyncIterator<unknown> {
    if (source[Symbol.asyncIterator]) return source[Symbol.asyncIterator]!();
    return later.generator(function* () {
      for (const item of source as Iterable<unknown>) yield item;
    }()) as unknown as AsyncIterator<unknown>;
  }

  const later = {
    now,
    wait: (value: unknown): Awaited => new Awaited(value),
    /** Lets a `yield` begin a statement, where a bracket would continue the line before. */
    got: (value: unknown): unknown => value,
    call: (body: Body): Promise =>
      new Promise((resolve, reject) =>
        advance(body, "next", undefined, (step) => resolve(Object(step).value), reject)
      ),
    generator(body: Body): object {
      let last = Promise.resolve();
      const asked = (method: Method) => (sent: unknown): Promise => {
        const stepping = (): Promise =>
          new Promise((end, fail) => advance(body, method, sent, end, fail)).then((step) =>
            Promise.resolve(Object(step).value).then((value) => ({ ...Object(step), value }))
          );
        return last = last.then(stepping, stepping);
      };
      return Object.create({
        next: asked("next"),
        throw: asked("throw"),
        return: asked("return"),
        [Symbol.asyncIterator]() {
          return this;
        },
        [Symbol.toStringTag]: "AsyncGenerator",
      });
    },
    /** For `for await`: the promise of each turn. The loop breaks when one says that it is done. */
    *turns(source: Source): Generator<unknown> {
      const iterator = iteratorOf(source);
      try {
        while (true) yield iterator.next();
      } finally {
        iterator.return?.();
      }
    },
    /** For `yield*`. */
    *delegate(source: Source): Body {
      for (const turn of later.turns(source)) {
        const { done, value } = Object(yield new Awaited(turn));
        if (done) return value;
        yield value;
      }
    },
    fromAsync: (source: Source, change = (item: unknown, _at: number) => item): Promise =>
      later.call(function* () {
        const items: unknown[] = [];
        for (const turn of later.turns(source)) {
          const { done, value } = Object(yield new Awaited(turn));
          if (done) return items;
          items.push(yield new Awaited(change(value, items.length)));
        }
      }()),
  };

  return {
    globals: { Promise, __later: later, queueMicrotask: (job: () => void) => void jobs.push(job) },
    now,
    runJobs,
    finish() {
      if (jobs.length === 0 && unhandled.size === 0) return [];
      const reasons = [...unhandled.values()];
      jobs = [], done = 0, unhandled.clear();
      return reasons;
    },
  };
}
