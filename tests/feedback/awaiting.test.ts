// Async functions and generators, as exercises.
import { expect, test } from "vitest";
import { failingCall } from "../../classroom/feedback/tracing/tracing.ts";
import { counted } from "../../classroom/realm/counting.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { openThinRealm } from "../../classroom/realm/prelude.ts";
import { readCode } from "../../classroom/work/work.ts";
import { checked } from "../support/checking.ts";
import { commented, saidInLesson, sharesOf } from "../support/subjects.ts";
import { projectFrom } from "../support/teacher.ts";

const LATER = `async function later(n: number): Promise<number> {
  await new Promise((wake) => setTimeout(wake, 60_000));
  if (n < 0) throw new RangeError("negative");
  return n + 1;
}`;
const later = projectFrom({
  "later.ts": `${
    commented(
      "The next number, in a minute.",
      "assertEquals(await later(1), 2);",
      "assertEquals(await Promise.all([later(9), later(4), later(6)]), [10, 5, 7]);",
    )
  }export ${LATER}`,
  "project.ts": `export default ({ rule, calls }) =>
    ({ exercises: [{ name: "later", rules: [rule("large", calls([100], [200], [300]))] }] });`,
});

test.each([
  `const f = async (x) => { log.push(x); await null; log.push(x + 1) }
   const all = [f(1), f(3)]
   log.push(0)
   await Promise.all(all)`,
  `const wait = (ms) => new Promise((wake) => setTimeout(wake, ms, ms));
   log.push(await Promise.race([wait(30), wait(1)]), await Promise.any([Promise.reject(1), wait(2)]));
   log.push(await Promise.allSettled([wait(1), Promise.reject(2)]));`,
  `async function f() { try { await Promise.reject(arguments[0]); } catch (e) { return e; } finally { log.push("end"); } }
   log.push(await f(7).finally(() => log.push("after")));`,
  `async function* inner() { yield 1; yield await Promise.resolve(2); return 3; }
   async function* outer() { try { log.push(yield* inner()); yield* [4, 5]; } finally { log.push("closed"); } }
   for await (const each of outer()) log.push(each);
   log.push(await Array.fromAsync(inner(), async (x) => ({ x })));`,
  `class A { name = "a"; async f() { return this.name; } }
   class B extends A { static async *g() { yield 1; } async f() { return await super.f() + "b"; } }
   const read = async () => { for await (const [x] of [Promise.resolve([8])]) log.push(x); };
   log.push(await new B().f(), await B.g().next(), await read(), read() instanceof Promise);
   await read();`,
  `Promise.resolve().then(() => log.push(1)).then(() => log.push(3));
   queueMicrotask(() => log.push(2));
   log.push(await { then: (resolve) => setTimeout(resolve, 1, "thenable") });`,
])("code that waits does what it does in JavaScript: %#", async (code) => {
  const real = await (0, eval)(`(async (log) => { ${code}\nreturn log; })([])`);
  const ours = openThinRealm(later)(`((log, __tick, __weigh) => { ${counted(code)}
    return JSON.stringify(log); })([], () => {}, (_, result) => result)`);
  expect(ours).toBe(JSON.stringify(real));
});

test.each([
  [LATER, 1],
  ["const later = (n) => Promise.resolve(n).then((x) => x + 1);\nconst two = await later(1);", 1],
  [LATER.replace("n + 1", "n < 50 ? n + 1 : n"), 0.55],
  ["async function later(n) { return 2; }", 0],
])("an async exercise is marked on what it comes to: %#", async (code, share) => {
  expect(await sharesOf(later, code)).toEqual({ later: share });
});

test("a loop after an await is stopped, on its line", () => {
  expect(saidInLesson(later, "async function later(n) {\nawait null;\nwhile (n > 0) await n;\n}"))
    .toMatch(/does not end in time\n\nLine 3: while/);
});

test("a promise that never settles is said to", () => {
  expect(saidInLesson(later, "function later(n) {\nreturn new Promise((resolve) => n + 1);\n}"))
    .toContain("nothing will ever settle it");
});

const COUNTDOWN =
  "function* countdown(n: number): Generator<number> {\nwhile (n > 0) yield n--;\n}";
const countdown = projectFrom({
  "countdown.ts": `${
    commented(
      "Counts down.",
      "assertEquals([...countdown(2)], [2, 1]);",
      "assertEquals([...countdown(0)], []);\nassertEquals([...countdown(3)], [3, 2, 1]);",
    )
  }export ${COUNTDOWN}`,
});

test("a generator is marked on what it yields, and a copy of the example earns nothing", async () => {
  expect(await sharesOf(countdown, COUNTDOWN)).toEqual({ countdown: 1 });
  expect(await sharesOf(countdown, "function* countdown() { yield 2; yield 1; }"))
    .toEqual({ countdown: 0 });
  expect(saidInLesson(countdown, COUNTDOWN.replace("n > 0", "n >= 0")))
    .toContain("Line 2");
});

test("a call is followed across its awaits and yields", () => {
  const work = readCode(
    later,
    `function* twice(n) {
      yield n;
      yield n;
    }
    async function later(n) {
      let sum = await n;
      for (const each of twice(1)) {
        sum += each;
      }
      return sum;
    }`,
  );
  const { script, read } = failingCall(work, checked(work).later, 1)!;
  const { steps, calls } = read(inThisProcess(later)([script])[0]);
  expect(
    steps.filter(({ kind }) => kind === "line").map(({ call, line }) => calls[call].name + line),
  )
    .toEqual("later6 later7 twice2 later7 later8 twice3 later7 later8 later10".split(" "));
});
