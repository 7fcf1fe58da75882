// Prints every figure in docs/benchmarks.md. Name parts to run only those: deno task bench screens
import { cpus } from "node:os";
import { removeScratchFolders, stopTerminals } from "../support/processes.ts";

const PARTS = ["screens", "painted", "bot", "marking", "loops", "page", "printing", "teacher"];

const unknown = Deno.args.find((part) => !PARTS.includes(part));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}": choose among ${PARTS.join(", ")}.`);
  Deno.exit(2);
}

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Deno.build.target}, Deno ${Deno.version.deno}`,
);
let missed = 0;
try {
  for (const part of Deno.args.length > 0 ? Deno.args : PARTS) {
    const { measure } = await import(`./${part}.ts`);
    console.log(`\n${part}`);
    await measure((name, figure, target, isMet = true) => {
      if (!isMet) missed++;
      console.log(
        `  ${name.padEnd(46)}${figure.padEnd(34)}${
          target ? `${isMet ? "meets" : "MISSES"} ${target}` : ""
        }`,
      );
    });
  }
} finally {
  stopTerminals();
  removeScratchFolders();
}
Deno.exit(missed > 0 ? 1 : 0);
