// The versions that opening a file has replaced, each a click away.
import type { JSX } from "preact";
import { bringBack, type Replaced, replacedVersions } from "../keeping/replaced.ts";
import { isRefused } from "../keeping/storage.ts";
import { words } from "../words.ts";
import type { Desk } from "./desk.ts";

export function ReplacedWork(
  { desk, storageKey }: { desk: Desk; storageKey: string },
): JSX.Element | null {
  const { text, language } = desk, versions = replacedVersions(storageKey);
  function takeBack(version: Replaced): void {
    bringBack(storageKey, version);
    desk.say({ text: text.broughtBack });
    document.getElementById("end")?.focus();
    if (desk.mayRun) desk.checks.refresh(desk.workNow());
  }
  const describe = ({ key, time, progress }: Replaced): string =>
    [
      time && new Date(time).toLocaleString(language, { dateStyle: "long", timeStyle: "medium" }),
      progress && words[language].progress(progress.done, progress.total),
      isRefused(key) && text.untilClosed,
    ].filter(Boolean).join(" · ");
  return versions.length === 0 ? null : (
    <section class="replaced">
      <h2>{text.replaced}</h2>
      {versions.map((version) => (
        <p key={version.key} class="row">
          <span id={version.key}>{describe(version)}</span>
          <button type="button" aria-describedby={version.key} onClick={() => takeBack(version)}>
            {text.bringBack}
          </button>
        </p>
      ))}
    </section>
  );
}
