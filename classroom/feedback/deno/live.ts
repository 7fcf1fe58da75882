// The real game on a pupil's functions, in a context of this process.
import vm from "node:vm";
import type { World } from "../../../games/world.ts";
import { type Linked, linkInto, liveScript } from "../live.ts";
import { type Realm, SCRIPT_NAME } from "../game/realm.ts";
import type { Project } from "../../project/types.ts";
import type { Budget } from "../../realm/runtime/budget.ts";
import type { Work } from "../../work/work.ts";
import { openRealm, withinTime } from "../../realm/deno/realm.ts";

export type { Linked };

const MAX_GROWTH_BYTES = 200_000_000, STEPS_BETWEEN_LOOKS = 20_000;

/** The code runs in the game's own process, which a loop that hoards memory would take down. */
function watchMemory(budget: Budget): void {
  let ceiling = Deno.memoryUsage().heapUsed + MAX_GROWTH_BYTES;
  budget.lookEvery(STEPS_BETWEEN_LOOKS, () => {
    const heap = Deno.memoryUsage().heapUsed;
    if (heap < ceiling) return;
    ceiling = heap + MAX_GROWTH_BYTES; // What this loop leaves behind must not stop the next call.
    budget.exhaust();
  });
}

export function realmOf(project: Project): Realm {
  const context = openRealm(project);
  watchMemory(vm.runInContext("__recre", context).harness.budget);
  return {
    evaluate: (script) => vm.runInContext(script, context, { filename: SCRIPT_NAME }),
    withinTime,
  };
}

/** With a `world`, the pupil's asking and printing reach the player. Without one, they are not used. */
export function linkLive(work: Work, world?: World): Linked {
  return linkInto(realmOf(work.project), { ...work, script: liveScript(work, !!world) }, { world });
}
