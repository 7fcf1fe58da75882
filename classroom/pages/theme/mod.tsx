// What both pages look like.
/// <reference lib="dom" />
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { drawLogo, LOGO_COLOURS } from "../../../tui/art/logo.ts";
import { Canvas } from "../../../tui/terminal/canvas.ts";
import { FORMULA_STYLE } from "../../formula_style.ts";
import theme from "./theme.css" with { type: "text" };

export { download } from "./downloads.tsx";

export function installTheme(...sheets: string[]): void {
  const textContent = [theme, FORMULA_STYLE, ...sheets].join("\n");
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}

const CLEAR = -1;

interface Art {
  /** In a terminal's cells, each two pixels high. */
  readonly columns: number;
  readonly rows: number;
  readonly class?: string;
  /** Without one, it is decoration. */
  readonly label?: string;
  draw(canvas: Canvas): void;
}

/** The terminal's pixel art, drawn once. */
export function PixelArt({ columns, rows, draw, label, class: name = "" }: Art): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = new Canvas(columns, rows, { colour: true, ascii: false });
    canvas.pixels.fill(CLEAR);
    draw(canvas);
    const image = new ImageData(columns, 2 * rows), bytes = new DataView(image.data.buffer);
    canvas.pixels.forEach((colour, index) => {
      if (colour !== CLEAR) bytes.setUint32(4 * index, colour << 8 | 0xff);
    });
    element.current!.getContext("2d")!.putImageData(image, 0, 0);
  }, [columns, rows]);
  return (
    <canvas
      ref={element}
      class={`pixels ${name}`}
      width={columns}
      height={2 * rows}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}

export function Logo(): JSX.Element {
  const draw = (canvas: Canvas): void => drawLogo(canvas, canvas.bounds, "RÉCRÉ", LOGO_COLOURS);
  return <PixelArt class="logo" label="Récré" columns={36} rows={5} draw={draw} />;
}

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open while it is mounted. Escape calls `onClose`. */
export function Dialog({ title, class: name, onClose, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null), id = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    return () => dialog.close(); // This gives the focus back.
  }, []);
  return (
    <dialog ref={element} class={name} aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}
