// Two runs in one output folder take turns, or the second would write over the first's pupils.
import { join } from "node:path";
import { cannotWrite } from "../../../common/failure.ts";

const LOCK = ".recre-lock";
const NOTICE_MS = 1000;

/** Waits for its turn. The system lets go when the file is closed, or when the run is killed. */
export async function lockFolder(out: string, onWaiting: () => void): Promise<Disposable> {
  const notice = setTimeout(onWaiting, NOTICE_MS);
  try {
    Deno.mkdirSync(out, { recursive: true });
    const file = Deno.openSync(join(out, LOCK), { create: true, write: true });
    await file.lock(true);
    return file;
  } catch (error) {
    throw cannotWrite(out, error);
  } finally {
    clearTimeout(notice);
  }
}
