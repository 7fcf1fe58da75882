import { useEffect } from "preact/hooks";

/** Ctrl + S would have the browser save the page, which holds none of the work. */
export function useSaveKey(onSave: () => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key = "", ctrlKey, metaKey, altKey } = event;
      if (key.toLowerCase() !== "s" || !(ctrlKey || metaKey) || altKey) return;
      event.preventDefault();
      onSave();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
