import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dusk } from "../pupil/home/art.tsx";
import { Dialog, Logo } from "../theme/mod.tsx";
import type { Shell } from "./bar.tsx";
import { FileButton } from "./intake/inputs.tsx";
import { sampleEntries } from "./intake/sample.ts";
import { erase, keptLabels, type Label } from "./marking/keeping.ts";
import { words } from "./words.ts";

function Kept({ intake, language }: Shell): JSX.Element | null {
  const [labels, setLabels] = useState<Label[]>([]), [doomed, setDoomed] = useState<Label>();
  const text = words[language], spare = (): void => setDoomed(undefined);
  useEffect(() => void keptLabels().then(setLabels, () => {}), [intake.isBusy]);
  if (labels.length === 0) return null;
  const when = new Intl.DateTimeFormat(language, { dateStyle: "long", timeStyle: "short" });
  return (
    <section class="kept">
      <h2>{text.kept}</h2>
      {labels.map((label) => (
        <div class="card row" key={label.id}>
          <div class="grow">
            <b>{[label.source, label.title].filter(Boolean).join(" · ")}</b>
            <div class="quiet">
              {[text.works(label.count), when.format(label.savedAt)].filter(Boolean)
                .join(" · ")}
            </div>
          </div>
          <button type="button" onClick={() => intake.resume(label)}>{text.resume}</button>
          <button type="button" class="plain" onClick={() => setDoomed(label)}>{text.erase}</button>
        </div>
      ))}
      <p class="quiet">{text.keptHow}</p>
      {doomed && (
        <Dialog title={text.eraseTitle} onClose={spare}>
          <p>{text.eraseHow}</p>
          <div class="row">
            <button type="button" onClick={spare}>{text.cancel}</button>
            <button type="button" onClick={() => (spare(), intake.attempt(() => erase(doomed.id)))}>
              {text.erase}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

export function FirstScreen(shell: Shell): JSX.Element {
  const { intake, language, onTab, onLanguage } = shell, text = words[language];
  const { classList, worksheet, sheets, earlier } = intake.waiting;
  const received = [
    intake.waitingProject?.project.title[language],
    earlier && "results.json",
    ...[classList, worksheet, ...sheets].map((sheet) => sheet?.path),
  ].filter(Boolean).join(", ");
  return (
    <div class="first">
      <header class="hero night">
        <Dusk />
        <div class="wide">
          <div>
            <h1>
              <Logo />
            </h1>
            <p class="tagline">{text.tagline}</p>
          </div>
          <div class="welcome">
            <h2>{text.privacyTitle}</h2>
            <p>{text.privacy}</p>
          </div>
          <button type="button" class="plain language" onClick={onLanguage}>
            {text.otherLanguage}
          </button>
        </div>
      </header>
      <main class="wide">
        <section class="drop-zone">
          <h2>{text.dropTitle}</h2>
          <p>{text.dropHow}</p>
          <div role="status">
            {received && (
              <p class="notice row">
                <span class="grow">{text.received(received)}</span>
                <button type="button" class="plain" onClick={intake.close}>{text.startOver}</button>
              </p>
            )}
          </div>
          <div class="row">
            <FileButton id="files" isPrimary onEntries={intake.take}>{text.chooseFiles}</FileButton>
            <FileButton id="folder" isFolder onEntries={intake.take}>
              {text.chooseFolder}
            </FileButton>
          </div>
          <p class="quiet">{text.dropAlso}</p>
        </section>
        <div class="row others">
          <button type="button" disabled={!!received} onClick={() => intake.take(sampleEntries())}>
            {text.trySample}
          </button>
          <button type="button" onClick={() => onTab("prepare")}>{text.prepareSubject}</button>
        </div>
        <Kept {...shell} />
        <ol class="three-steps">
          {text.steps.map(([title, how]) => (
            <li key={title}>
              <b>{title}</b>
              <div class="quiet">{how}</div>
            </li>
          ))}
        </ol>
      </main>
    </div>
  );
}
