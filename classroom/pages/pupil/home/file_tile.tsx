import type { JSX } from "preact";
import type { Opening } from "../opening.tsx";

export function FileTile(
  { title, how, opening }: { title: string; how: string; opening: Opening },
): JSX.Element {
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    opening.open([...input.files ?? []]);
    input.value = ""; // So that the same file can be chosen again.
  }
  return (
    <div class="tile drop">
      <h3>
        <label for="file">{title}</label>
      </h3>
      <p class="quiet">{how}</p>
      <input id="file" type="file" onChange={choose} />
    </div>
  );
}
