/// <reference lib="dom" />
// Draws each sprite in the editor, beside its letters.
import { type Extension, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { words } from "../words.ts";
import { type Sprite, spritesIn } from "./finding.ts";

/** In ems: a line's height, as in editor.css, and the room for a sprite that is not beside its rows. */
const LINE = 1.45, ROOM = { width: 16, height: 6 };
const WIDE = matchMedia("(min-width: 800px)");

interface Look extends Pick<Sprite, "width" | "pixels"> {
  readonly label: string;
  readonly caption: string;
  readonly isFaulty: boolean;
  /** The length of the longest of its lines, if it stands beside them. */
  readonly columns?: number;
}

function canvasOf({ width, pixels, columns }: Look): HTMLCanvasElement {
  const height = pixels.length;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d")!;
  pixels.forEach((row, y) =>
    row.forEach((colour, x) => {
      if (!colour) return;
      context.fillStyle = colour;
      context.fillRect(x, y, 1, 1);
    })
  );
  const side = columns ? LINE : Math.min(LINE, ROOM.width / width, ROOM.height / height);
  canvas.style.width = `${side * width}em`;
  canvas.style.setProperty("--squares", `${200 / width}% ${200 / height}%`);
  return canvas;
}

class Preview extends WidgetType {
  constructor(readonly look: Look) {
    super();
  }

  override eq({ look }: Preview): boolean {
    return JSON.stringify(look) === JSON.stringify(this.look);
  }

  toDOM(): HTMLElement {
    const { label, caption, isFaulty, columns } = this.look, box = document.createElement("span");
    box.className = `cm-sprite ${columns ? "beside-rows" : ""} ${isFaulty ? "faulty" : ""}`;
    box.setAttribute("role", "img");
    box.setAttribute("aria-label", label);
    box.dataset.caption = caption;
    if (columns) box.style.setProperty("--columns", String(columns));
    box.append(canvasOf(this.look));
    return box;
  }
}

function previewsOf(doc: Text, text: typeof words.fr): DecorationSet {
  const marks = spritesIn(doc.toString()).flatMap((sprite) => {
    const { width, pixels, unknown } = sprite;
    const first = doc.lineAt(sprite.from), lines = sprite.rowEnds.map((end) => doc.lineAt(end));
    const longest = Math.max(...lines.map(({ length }) => length));
    const isBeside = longest <= (WIDE.matches ? 44 : 26) &&
      lines.every(({ number }, index) => number > (lines[index - 1] ?? first).number);
    const name = sprite.name ?? text.line(first.number), isFaulty = unknown.length > 0;
    const facts = isFaulty ? text.noColour(unknown.join(" ")) : `${width} × ${pixels.length}`;
    const widget = new Preview({
      ...{ width, pixels, isFaulty, columns: isBeside ? longest : undefined },
      label: `${text.sprite(name)}, ${facts}`,
      caption: `${name}\n${facts}`,
    });
    const line = isBeside ? first : lines.at(-1)!;
    return [
      Decoration.line({ class: "cm-spriteLine" }).range(line.from),
      Decoration.widget({ widget, side: 1 }).range(line.to),
    ];
  });
  return Decoration.set(marks, true);
}

export function spritePreviews(text: typeof words.fr): Extension {
  return StateField.define<DecorationSet>({
    create: ({ doc }) => previewsOf(doc, text),
    update: (marks, { docChanged, newDoc }) => docChanged ? previewsOf(newDoc, text) : marks,
    provide: (field) => EditorView.decorations.from(field),
  });
}
