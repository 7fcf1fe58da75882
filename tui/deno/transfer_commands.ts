import { decodeText } from "../../common/decoding.ts";
import { cannotRead, cannotWrite, Failure, WrongCall } from "../../common/failure.ts";
import { printable } from "../../common/text.ts";
import type { Language } from "../../games/language.ts";
import { commandText } from "../locales/commands.ts";
import { checkSize } from "../storage/records.ts";
import type { Saveable } from "../storage/saves.ts";
import type { Store } from "../storage/store.ts";
import { exportRecords, importRecords } from "../storage/transfer.ts";

function report(problems: readonly Failure[], summary: string, language: Language): number {
  for (const problem of problems) console.error("%s", printable(problem.text[language]));
  console.error("%s", summary);
  return problems.length > 0 ? 1 : 0;
}

export function runExport(
  games: readonly Saveable[],
  store: Store,
  file: string | undefined,
  language: Language,
): number {
  const { json, count, problems } = exportRecords(store, games);
  if (file === undefined) console.log("%s", json.trimEnd());
  else {
    try {
      Deno.writeTextFileSync(file, json, { createNew: true });
    } catch (error) {
      const exists = error instanceof Deno.errors.AlreadyExists;
      throw cannotWrite(file, exists ? new Failure(commandText.exists) : error);
    }
  }
  return report(problems, commandText.exported(count)[language], language);
}

export async function runImport(
  games: readonly Saveable[],
  store: Store,
  file: string | undefined,
  language: Language,
): Promise<number> {
  if (file === undefined && Deno.stdin.isTerminal()) throw new WrongCall(commandText.importWhat);
  try {
    const stream = file === undefined ? Deno.stdin.readable : Deno.openSync(file).readable;
    const { added, known, problems } = importRecords(store, games, await readText(stream));
    return report(problems, commandText.imported(added, known)[language], language);
  } catch (error) {
    throw cannotRead(file ?? commandText.standardInput[language], error);
  }
}

async function readText(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSize(size += chunk.length);
    chunks.push(chunk);
  }
  return decodeText(await new Blob(chunks).bytes());
}
