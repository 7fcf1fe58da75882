import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { causeOf } from "../../../../common/failure.ts";
import type { Translated } from "../../../../games/language.ts";
import { matched, storedSheet } from "../../../marking/record/sheets.ts";
import { checkSheetSize } from "../../../marking/sheets/csv.ts";
import type { Entry } from "../../../work/files/entries.ts";
import type { Desk } from "../desk.ts";
import { FileButton } from "../intake/inputs.tsx";
import { WORDS } from "./words.ts";

/** Asks for a sheet where it is missed. One that cannot be read changes nothing. */
export function SheetInput(
  { desk, kind, label }: { desk: Desk; kind: "classList" | "worksheet"; label: string },
): JSX.Element {
  const [failure, setFailure] = useState<Translated>();
  async function take([entry]: Entry[]): Promise<void> {
    try {
      checkSheetSize(entry.size);
      const given = {
        [kind]: storedSheet({ path: entry.path.join("/"), bytes: await entry.read() }),
      };
      matched({ ...desk.record, ...given });
      desk.change((record) => ({ ...record, ...given }));
    } catch (error) {
      setFailure(causeOf(error));
    }
  }
  return (
    <>
      <p>{label}</p>
      <FileButton id={kind} onEntries={take}>{WORDS[desk.language].choose}</FileButton>
      {failure && <p class="refusal" role="alert">{failure[desk.language]}</p>}
    </>
  );
}
