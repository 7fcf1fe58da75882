// The teacher's projects that this page has met, so that none has to be dropped twice.
// They hold solutions, and so are stored nowhere but in the markings that the teacher can erase.
import type { Marker } from "../../../marking/record/record.ts";
import { keptProjects } from "../marking/keeping.ts";
import { markerFor } from "./taking.ts";

/** By id. A project that is given again replaces its earlier version. */
const met = new Map<string, Marker>();

export function rememberProject(marker: Marker): void {
  if (!marker.isOwn) return;
  met.delete(marker.project.id);
  met.set(marker.project.id, marker);
}

export const lastProject = (): Marker | undefined => [...met.values()].at(-1);

export async function ownProjects(): Promise<Marker[]> {
  for (const stored of await keptProjects().catch(() => [])) {
    try {
      if (stored.packed && !met.has(stored.id)) rememberProject(markerFor(stored));
    } catch { /* Opening that marking says what is wrong with its project. */ }
  }
  return [...met.values()];
}
