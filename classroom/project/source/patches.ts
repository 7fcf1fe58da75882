// The one way in which code is changed: a list of patches, applied once.
// It imports nothing, because the sandbox has a copy.

export type Replacement = readonly [start: number, end: number, text: string];
export type Wrapping = readonly [start: number, end: number, before: string, after: string];
export type Patch = Replacement | Wrapping;

interface Range {
  readonly start?: number | null;
  readonly end?: number | null;
}

export const replaced = ({ start, end }: Range, text: string): Replacement => [start!, end!, text];

export function wrapped({ start, end }: Range, before: string, after: string): Wrapping {
  return [start!, end!, before, after];
}

/** At one same place: what covers nothing, then the widest, and a wrapping before a replacement. */
function inOrder(a: Patch, b: Patch): number {
  return a[0] - b[0] || Number(b[0] === b[1]) - Number(a[0] === a[1]) || b[1] - a[1] ||
    b.length - a.length;
}

/**
 * Of two wrappings of one range, the first in the list goes outside. A patch that lies inside a
 * replacement is dropped.
 */
export function patched(source: string, patches: readonly Patch[], range: Range = {}): string {
  const open: Wrapping[] = [];
  let text = "", position = range.start ?? 0;

  function copyUpTo(end: number): void {
    while (open.length > 0 && open[open.length - 1][1] <= end) {
      const closed = open.pop()!;
      text += source.slice(position, closed[1]) + closed[3];
      position = Math.max(position, closed[1]);
    }
    text += source.slice(position, end);
    position = end;
  }

  for (const patch of patches.toSorted(inOrder)) {
    if (patch[0] < position) continue;
    copyUpTo(patch[0]);
    text += patch[2];
    if (patch.length === 4) open.push(patch);
    else position = patch[1];
  }
  copyUpTo(range.end ?? source.length);
  return text;
}
