import type { JSX } from "preact";
import type { CurrentMarking } from "../current_marking.ts";
import { FileButton } from "../intake/inputs.tsx";
import { WORDS } from "./words.ts";

/** Asks for a sheet where it is missed. It is taken in as if it had been dropped. */
export function SheetInput(
  { current, kind, label }: {
    current: CurrentMarking;
    kind: "classList" | "worksheet";
    label: string;
  },
): JSX.Element {
  return (
    <>
      <p>{label}</p>
      <FileButton id={kind} onEntries={current.take}>{WORDS[current.language].choose}</FileButton>
    </>
  );
}
