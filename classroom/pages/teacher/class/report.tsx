// Parts of the command's reports, shown in the page.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Html } from "../../../marking/reports/html.ts";
import { STYLE } from "../../../marking/reports/style.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLE);

/** In a shadow root, so that the reports' styles and the page's do not meet. */
export function Report({ html, onLink }: { html: Html; onLink?(page: string): void }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = html.source;
  }, [html.source]);
  function follow(event: MouseEvent): void {
    const address = (event.composedPath()[0] as Element).closest("a")?.getAttribute("href");
    if (address) event.preventDefault(), onLink?.(address.split("#")[0]);
  }
  return <div class="report" ref={host} onClick={follow} />;
}
