import type { JSX } from "preact";
import type { Desk } from "../desk.ts";
import { FileButton } from "../intake/inputs.tsx";
import { WORDS } from "./words.ts";

/** Asks for a sheet where it is missed. It is taken in as if it had been dropped. */
export function SheetInput(
  { desk, kind, label }: { desk: Desk; kind: "classList" | "worksheet"; label: string },
): JSX.Element {
  return (
    <>
      <p>{label}</p>
      <FileButton id={kind} onEntries={desk.take}>{WORDS[desk.language].choose}</FileButton>
    </>
  );
}
