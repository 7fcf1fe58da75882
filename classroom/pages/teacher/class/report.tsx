// Parts of the command's reports, shown in the page.
import { type ComponentChildren, type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { STYLE } from "../../../marking/reports/style.ts";

/** In a shadow root, so that the reports' styles and the page's do not meet. */
export function Report(
  { children, onLink }: { children: ComponentChildren; onLink?(page: string): void },
): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: "open" });
    render([<style key="style">{STYLE}</style>, children], root);
  }, [children]);
  function follow(event: MouseEvent): void {
    const address = (event.composedPath()[0] as Element).closest("a")?.getAttribute("href");
    if (address) event.preventDefault(), onLink?.(address.split("#")[0]);
  }
  return <div class="report" ref={host} onClick={follow} />;
}
