// Whether the code kept under a key took a tab down: see `run_marks.ts`.
import { useEffect, useState } from "preact/hooks";
import { clearMarks, type Crash, crashesAt } from "../../run_marks.ts";
import { storage } from "./storage.ts";

/** The crashes, once they are known, and a function that forgets them. */
export function useCrashes(key: string): [Crash[] | undefined, () => void] {
  const [crashes, setCrashes] = useState<Crash[]>();
  useEffect(() => {
    const leave = (): void => clearMarks(storage, key);
    crashesAt(storage, key).then(setCrashes);
    addEventListener("pagehide", leave);
    return () => (removeEventListener("pagehide", leave), leave());
  }, []);
  return [crashes, () => (crashes?.forEach(({ forget }) => forget()), setCrashes([]))];
}
