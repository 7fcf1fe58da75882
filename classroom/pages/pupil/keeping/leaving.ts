// Has the browser ask before it closes a tab that holds the only copy of some work.
import { useEffect } from "preact/hooks";
import { isRefused } from "./storage.ts";

const atRisk = new Set<string>();

function guard(event: Event): void {
  // It may have been erased since.
  if ([...atRisk].some(isRefused)) event.preventDefault();
}

/** The guard outlasts its screen, as the work does in this tab's memory. */
export function useLeavingGuard(key: string, isInNoFile: boolean): void {
  const isAtRisk = isRefused(key) && isInNoFile;
  useEffect(() => {
    if (isAtRisk) atRisk.add(key);
    else atRisk.delete(key);
    onbeforeunload = atRisk.size > 0 ? guard : null;
  }, [isAtRisk]);
}
