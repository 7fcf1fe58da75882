import { execFileSync } from "node:child_process";
import vm from "node:vm";
import { expect, test } from "vitest";
import { openRealm } from "../../classroom/realm/deno/realm.ts";
import { runTrusted } from "../../classroom/realm/prelude.ts";
import type { Run } from "../../classroom/project/runs.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";

const project = shippedProject("slots");

const scriptOf = (body: string): string =>
  `JSON.stringify(__recre.harness.run(
    { names: ["f"], examples: [], rules: [[{ args: [], answers: ["", "y"] }]] },
    () => ({ f() { ${body} } })).rules[0][0][0])`;
const inRealm = (body: string): Run =>
  JSON.parse(vm.runInContext(scriptOf(body), openRealm(project)));

test("printing gives what Deno gives", () => {
  const program = String.raw`
    console.log("%s a %d ans, %i %f %o %c! 100%%", "Ada", 16, 2.5, 2.5, { a: "b" }, "color: red", 1);
    console.log([1, "a", [null, undefined]], { x: -0, "a b": 2n }, [], {}, new Date(0), () => 1);
    console.log(new Map([["a", 1]]), new Set([1]), new (class Pion { x = 1 })());
    console.log(Array.from({ length: 30 }, (_, i) => i * i), [..."♠♥♦♣7Ω♠♥"]);
    console.group("a"); console.info("b\nc"); console.groupEnd(); console.dir({ a: [1] });
    console.count(); console.count(); console.table([{ a: 1, b: "x" }, { a: 22 }]);
    console.table(["a", "b"]);
    process.stdout.write("♠"); Deno.stdout.writeSync(new TextEncoder().encode("é😀\nΩ"));
    console.log(new TextDecoder().decode(new Uint8Array([195, 169])));`;
  const env = { ...process.env, NO_COLOR: "1" };
  const real = execFileSync(process.execPath, ["eval", program], { encoding: "utf8", env });
  expect(inRealm(program).printed).toBe(real);
});

const CLOCKS = [
  "Date.now()",
  "+new Date()",
  "Date.parse(Date())",
  "performance.now()",
  "process.hrtime()[0] * 1000",
  "Number(process.hrtime.bigint()) / 1e6",
  "Temporal.Now.instant().epochMilliseconds",
  "Date.parse(new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'medium' }).format().replace(/\\s/g, ' '))",
];

test.each(CLOCKS)("a wait on %s ends soon, and always alike", (clock) => {
  const body =
    `let n = 0; const t = ${clock}; while (${clock} - t < 5000) n++; return [n < 30, t];`;
  expect(inRealm(body).result).toEqual([true, expect.any(Number)]);
  expect(inRealm(body)).toEqual(inRealm(body));
});

test.each<[string, unknown]>([
  ['[prompt("?", "10"), confirm("?")]', ["10", true]],
  ["[Deno.args, process.argv.slice(2), window === globalThis, self.Math === Math]", [
    [],
    [],
    true,
    true,
  ]],
  ["[crypto.randomUUID().length, crypto.getRandomValues(new Uint32Array(1))[0] > 255]", [36, true]],
  ["Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1e9)", "timed-out"],
  ["[new Date() instanceof Date, new Date(5).getTime()]", [true, 5]],
  [
    "((m) => [structuredClone(m) !== m, structuredClone(m).get(1).has(2)])(new Map([[1, new Set([2])]]))",
    [true, true],
  ],
  [
    "(localStorage.a = 1, localStorage.setItem('b', 2), localStorage.removeItem('a'), [localStorage.length, localStorage.b, Object.keys(localStorage)])",
    [1, "2", ["b"]],
  ],
])("%s, in a realm and among our own globals", (expression, result) => {
  const ours = () => [console.log, Math.random, Date, Date.now, setTimeout, Atomics.wait, Deno];
  const before = ours();
  expect(inRealm(`return ${expression};`).result).toEqual(result);
  expect(JSON.parse(runTrusted(project, scriptOf(`return ${expression};`))).result).toEqual(result);
  expect(ours().every((value, index) => value === before[index])).toBe(true);
});

test("timers fire in order once the call has returned, and exit is a failure", () => {
  const timers = "setTimeout(console.log, 9, 3); setTimeout(() => console.log(2)); console.log(1);";
  expect(inRealm(timers).printed).toBe("1\n2\n3\n");
  expect(inRealm("process.exit(0)").error).toBe("process.exit()");
});
