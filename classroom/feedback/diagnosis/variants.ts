// Makes a repaired program ready to run, as a rule without parsing it again.
import { patched } from "../../project/source/patches.ts";
import { isLoop } from "../../project/source/syntax.ts";
import { weightPatches } from "../../realm/counting.ts";
import { linkedText, linkingPatches } from "../../realm/linker.ts";
import { parsedCode, type Program } from "../../realm/program.ts";
import type { Work } from "../../work/work.ts";
import type { Repair } from "./cause.ts";
import type { Original, Variant } from "./inside/sifter.ts";

export interface Variants {
  readonly original: Original;
  of(repair: Repair): Variant;
}

/** A loop or an `await` that a repair writes or moves needs patches of its own. */
const NEEDS_PATCHES = /\b(?:for|while|await|async)\b/;

export function variantsOf(work: Work, program: Program): Variants {
  const { text, allNodes } = program, bodies = allNodes.filter(isLoop).map(({ body }) => body);
  return {
    original: {
      text,
      linking: linkingPatches(work, program),
      weights: weightPatches(allNodes, text),
    },
    of(repair) {
      const touchesLoop = repair.some(([start, end, added]) =>
        NEEDS_PATCHES.test(added) || bodies.some((body) => body.start === start && body.end === end)
      );
      if (!touchesLoop) return repair;
      try {
        return linkedText(work, parsedCode(patched(text, repair)));
      } catch {
        return []; // It does not parse, and stands for no change.
      }
    },
  };
}
