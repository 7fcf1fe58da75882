// A host can forbid downloads, and the browser then drops them without a word.
import { type JSX, render } from "preact";
import { contents } from "../contents.ts";

const WORDS = {
  fr: {
    sure: "Le site qui affiche cette page bloque les téléchargements.",
    perhaps: "Aucun fichier ? Le site qui affiche cette page bloque peut-être les téléchargements.",
    advice:
      "Faites un clic droit sur ce lien pour l'ouvrir dans un nouvel onglet, ou pour l'enregistrer et ouvrir le fichier :",
    link: "la page seule",
    close: "Fermer",
  },
  en: {
    sure: "The site that shows this page blocks downloads.",
    perhaps: "No file? The site that shows this page may block downloads.",
    advice: "Right-click this link to open it in a new tab, or to save it and open the file:",
    link: "the page alone",
    close: "Close",
  },
};

type Certainty = "sure" | "perhaps";

const holder = document.createElement("div");

function Warning({ certainty }: { certainty: Certainty }): JSX.Element {
  const { lang } = document.documentElement;
  const words = WORDS[lang === "fr" || lang === "en" ? lang : contents.language];
  return (
    <div class="no-downloads" role="alert">
      <p>
        <b>{words[certainty]}</b> {words.advice}{" "}
        <a href={location.href} target="_blank">{words.link}</a>.
      </p>
      <button type="button" onClick={() => holder.remove()}>{words.close}</button>
    </div>
  );
}

/** Only a frame of the host's own origin can be asked what it allows. */
function blocking(): Certainty | undefined {
  if (frameElement) {
    const allowed = frameElement.getAttribute("sandbox") ?? "allow-downloads";
    return /allow-downloads/i.test(allowed) ? undefined : "sure";
  }
  const isSandboxed = origin === "null" && location.protocol.startsWith("http");
  return isSandboxed || parent !== self ? "perhaps" : undefined;
}

function warn(certainty: Certainty): void {
  render(<Warning certainty={certainty} />, document.body.appendChild(holder));
}

/** Before any work is done, since another tab may not share this one's storage. */
export function warnIfDownloadsAreBlocked(): void {
  if (blocking() === "sure") warn("sure");
}

export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const certainty = blocking();
  if (certainty) warn(certainty);
}
