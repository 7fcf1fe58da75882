/// <reference lib="dom" />

let hasAsked = false;

/**
 * Asks the browser not to clear this page's storage when the disk fills up. Firefox puts the
 * question to the user, so call it only when there is something to keep. It asks once a page.
 */
export function askToKeepStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // There is no `storage` over plain http.
  navigator.storage?.persist?.().catch(() => {});
}
