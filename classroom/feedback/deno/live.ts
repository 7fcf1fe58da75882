// The real game on a pupil's functions, in a context of this process.
import vm from "node:vm";
import type { World } from "../../../games/world.ts";
import { type Linked, linkInto, liveScript } from "../live.ts";
import type { Work } from "../../work/work.ts";
import { openRealm, withinTime } from "../../realm/deno/realm.ts";

export type { Linked };

/** With a `world`, the pupil's asking and printing reach the player. Without one, they are not used. */
export function linkLive(work: Work, world?: World): Linked {
  const context = openRealm(work.project);
  const realm = {
    evaluate: (script: string) => vm.runInContext(script, context),
    withinTime,
    heapBytes: () => Deno.memoryUsage().heapUsed,
  };
  return linkInto(realm, { ...work, script: liveScript(work, !!world) }, { world });
}
