import { useEffect, useState } from "preact/hooks";

/** Gives whether files are being dragged over the page. Without `onDrop`, they are not taken. */
export function useDrop(onDrop?: (transfer: DataTransfer) => void): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // An editor would paste the file, and the browser would leave the page for it.
      event.preventDefault(), event.stopPropagation();
      if (event.type === "dragenter") setDepth((depth) => depth + 1);
      if (event.type === "dragleave") setDepth((depth) => Math.max(0, depth - 1));
      if (event.type === "drop") setDepth(0), onDrop?.(event.dataTransfer);
    }
    const types = ["dragenter", "dragover", "dragleave", "drop"] as const;
    types.forEach((type) => addEventListener(type, follow, true));
    return () => types.forEach((type) => removeEventListener(type, follow, true));
  });
  return depth > 0 && !!onDrop;
}
