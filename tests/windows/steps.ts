// Run by Windows' Deno: steps.ts <step> [the folder to work under]
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeFile } from "../../classroom/deno/files.ts";

const [step, parent] = Deno.args;
assert.equal(Deno.build.os, "windows");
const folder = Deno.makeTempDirSync({ dir: parent, prefix: "recre é " });
const CLASS = resolve("samples/slots/class");

function run(program: string, args: string[], options: Deno.CommandOptions = {}): string {
  const { code, stdout, stderr } = new Deno.Command(program, { args, ...options })
    .outputSync();
  return `${[stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("")}exit ${code}`;
}

const deno = (args: string[], options?: Deno.CommandOptions) => run(Deno.execPath(), args, options);
/** `@name` is a path in the folder. Wine cannot start a program in a network folder. */
const task = (line: string, env = {}) => {
  const words = line.split(" ").map((word) => word.replace("@", () => `${folder}\\`));
  return deno(["task", "-q", ...words, "--lang", "en"], { env });
};
const succeeds = (output: string) => assert.match(output, /exit 0$/);

function marksIn(out: string): unknown[] {
  const { submissions } = JSON.parse(Deno.readTextFileSync(join(folder, out, "results.json")));
  return submissions.map(({ name, mark }: Record<string, unknown>) => [name, mark]);
}

const STEPS: Record<string, () => void> = {
  marking(): void {
    cpSync(CLASS, join(folder, "class"), { recursive: true });
    succeeds(task("grade slots @class --out @a"));
    succeeds(task("grade slots @class\\* --out @b"));
    assert.match(String(marksIn("a")), /Chloé,[1-9]/);
    assert.deepEqual(marksIn("b"), marksIn("a"));
  },

  heldFile(): void {
    cpSync(CLASS, join(folder, "class"), { recursive: true });
    succeeds(task("grade slots @class --out @a"));
    // As Excel does: to read and write, letting others only read.
    const { symbols } = Deno.dlopen("kernel32.dll", {
      CreateFileW: {
        parameters: ["buffer", "u32", "u32", "pointer", "u32", "u32", "pointer"],
        result: "pointer",
      },
      CloseHandle: { parameters: ["pointer"], result: "bool" },
    });
    const path = `${join(folder, "a", "grades.csv")}\0`;
    const wide = Uint16Array.from(path, (letter) => letter.charCodeAt(0));
    const handle = symbols.CreateFileW(wide, 0xC0000000, 1, null, 3, 0, null);
    const output = task("grade slots @class --out @a --scale 10");
    symbols.CloseHandle(handle);
    assert.match(output, /^[^\n]*grades\.csv.*Excel.*close it[^\n]*\nexit 1$/);
  },

  handout(): void {
    succeeds(task("handout slots --solutions --out @tp"));
    if (parent) {
      const tools = join(folder, "tp", ".recre", "tools", "tools.js");
      const output = deno(["run", "-A", tools, "slots", "en", "inspect", join(folder, "tp")]);
      return assert.match(output, /● payout/);
    }
    const pupil = (...args: string[]) => deno(["task", "-q", ...args], { cwd: join(folder, "tp") });
    assert.match(pupil("inspect"), /● payout/);
    succeeds(pupil("module", "slots.ipynb", "other.ts"));
    succeeds(pupil("hand-in", "Zoé"));
    succeeds(task("grade slots @tp\\Zoé.zip --out @a"));
    assert.deepEqual(marksIn("a"), [["Zoé", 20]]);
  },

  project(): void {
    succeeds(task("project new @mine"));
    succeeds(task("project check @mine"));
    succeeds(task("handout @mine --solutions --out @in\\Zoé"));
    succeeds(task("grade @mine @in --out @a"));
    assert.deepEqual(marksIn("a"), [["Zoé", 20]]);
  },

  playing(): void {
    const jupyter = join(folder, "Python", "Python312", "Scripts", "jupyter-lab.exe");
    writeFile(jupyter, "");
    const report = task("play doctor", { APPDATA: folder });
    assert.ok(report.includes(`✓ JupyterLab: ${jupyter}`), report);
    assert.ok(report.includes(`✓ Saves: ${folder}`), report);
  },

  savesFallBack(): void {
    assert.match(task("play doctor", { APPDATA: folder }), /Saves: Deno's local storage/);
    succeeds(task("play export", { APPDATA: folder }));
  },

  install(): void {
    succeeds(task("install --root @here"));
    succeeds(
      run(join(folder, "here", "bin", "recre-grade.cmd"), [
        "slots",
        CLASS,
        "--out",
        join(folder, "a"),
      ]),
    );
    assert.match(String(marksIn("a")), /Chloé,[1-9]/);
  },
};

try {
  STEPS[step]();
  console.log("done");
} finally {
  Deno.removeSync(folder, { recursive: true });
}
