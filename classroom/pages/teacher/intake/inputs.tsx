import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Entry } from "../../../work/files/entries.ts";
import { droppedEntries, entryOf } from "./files.ts";

interface Props {
  readonly id?: string;
  readonly isFolder?: boolean;
  readonly isPrimary?: boolean;
  readonly children: ComponentChildren;
  onEntries(entries: Entry[]): void;
}

/** A plain file input, which looks like a button and speaks the page's language. */
export function FileButton({ id, isFolder, isPrimary, children, onEntries }: Props): JSX.Element {
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...input.files ?? []];
    if (files.length > 0) onEntries(files.map((file) => entryOf(file)));
    input.value = ""; // So that the same file can be chosen again.
  }
  const kind = isFolder ? { webkitdirectory: true } : {};
  return (
    <label class={isPrimary ? "button file primary" : "button file"}>
      {children}
      <input id={id} type="file" multiple {...kind} onChange={choose} />
    </label>
  );
}

/** Gives whether files are being dragged over the page. Without `onEntries`, they are not taken. */
export function useDrop(onEntries?: (entries: Promise<Entry[]>) => void): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault(); // The browser would leave the page for the file.
      if (event.type === "dragenter") setDepth((depth) => depth + 1);
      if (event.type === "dragleave") setDepth((depth) => Math.max(0, depth - 1));
      if (event.type === "drop") setDepth(0), onEntries?.(droppedEntries(event.dataTransfer));
    }
    const types = ["dragenter", "dragover", "dragleave", "drop"] as const;
    types.forEach((type) => addEventListener(type, follow, true));
    return () => types.forEach((type) => removeEventListener(type, follow, true));
  });
  return depth > 0 && !!onEntries;
}
