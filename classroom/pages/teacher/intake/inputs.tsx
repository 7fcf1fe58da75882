import type { ComponentChildren, JSX } from "preact";
import type { Entry } from "../../../work/files/entries.ts";
import { entryOf } from "./files.ts";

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
