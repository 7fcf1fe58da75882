import { escapeHtml } from "../../project/pictures/svg.ts";
import type { Tone } from "../../project/spec.ts";
import type { Kernel } from "./kernel.ts";

// A mark as well as a colour, and tints that suit light and dark themes alike.
const TONES = {
  good: { mark: "✓", rgb: "46,160,67" },
  bad: { mark: "✗", rgb: "230,110,20" },
  waiting: { mark: "○", rgb: "128,128,128" },
  tip: { mark: "→", rgb: "47,127,209" },
} as const;

export interface Part {
  readonly text: string;
  readonly html: string;
}

export function line(text: string, style = ""): Part {
  return { text, html: `<div style="margin:4px 0;${style}">${escapeHtml(text)}</div>` };
}

export function markedLine(tone: Tone, text: string): Part {
  const { mark, rgb } = TONES[tone];
  return {
    text: `${mark} ${text}`,
    html: `<div><b style="color:rgb(${rgb})">${mark}</b> ${escapeHtml(text)}</div>`,
  };
}

export function showCardOn(
  kernel: Kernel,
  tone: Tone,
  title: string,
  parts: readonly Part[] = [],
): void {
  const { mark, rgb } = TONES[tone];
  const style =
    `border-left:5px solid rgb(${rgb});background:rgba(${rgb},0.09);padding:8px 14px;text-align:left;width:100%;box-sizing:border-box`;
  kernel.display(
    [`${mark} ${title}`, ...parts.map(({ text }) => text)].join("\n"),
    // The classes keep Jupyter from reading a pupil's dollar signs as mathematics.
    `<div class="tex2jax_ignore mathjax_ignore" style="${style}"><b>${mark} ${
      escapeHtml(title)
    }</b>${parts.map(({ html }) => html).join("")}</div>`,
  );
}
