import { escapeHtml } from "../../../common/text.ts";

/** The same picture twice: for a page, and for wherever only text can go. */
export interface Picture {
  readonly svg: string;
  readonly text: string;
}

type Attributes = Readonly<Record<string, string | number>>;

export function tag(name: string, attributes: Attributes, ...content: readonly string[]): string {
  const list = Object.entries(attributes).map(([key, value]) =>
    ` ${key}="${escapeHtml(String(value))}"`
  ).join("");
  return content.length > 0 ? `<${name}${list}>${content.join("")}</${name}>` : `<${name}${list}/>`;
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  more: Attributes = {},
): string {
  return tag("rect", { x, y, width, height, rx: 4, fill, ...more });
}

/** The outline of what a picture points out. */
export const MARKED = { stroke: "#c2185b", "stroke-width": 2.5 };

/** Enough for a label, in the pictures' font. */
export const widthOf = (text: string): number => 8 * text.length;

export function label(x: number, y: number, text: string | number, more: Attributes = {}): string {
  return tag("text", { x, y, ...more }, escapeHtml(String(text)));
}

/** On a light card of its own, so that it also reads in a dark theme. */
export function svg(width: number, height: number, ...content: readonly string[]): string {
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  };
  const font = {
    "font-family": "sans-serif",
    "font-size": 13,
    "text-anchor": "middle",
    fill: "#222",
  };
  return tag(
    "svg",
    { ...frame, ...font },
    box(0, 0, width, height, "#f6f4ee", { rx: 8 }),
    ...content,
  );
}

/** Several pictures on one card, one under another, each with its name. */
export function stacked(panels: readonly (readonly [name: string, picture: Picture])[]): Picture {
  let width = 0, height = 0;
  const shapes = panels.map(([name, picture]) => {
    const [across, down] = picture.svg.match(/viewBox="0 0 (\S+) (\S+)"/)!.slice(1).map(Number);
    const top = height;
    width = Math.max(width, across, 24 + widthOf(name));
    height += 22 + down;
    return tag("g", { transform: `translate(0 ${top + 22})` }, picture.svg) +
      label(10, top + 19, name, { "text-anchor": "start", "font-weight": 600 });
  });
  return {
    svg: svg(width, height, ...shapes),
    text: panels.map(([name, { text }]) => `${name}\n${text.replace(/^/gm, "  ")}`).join("\n"),
  };
}

export function dataUrl({ svg }: Picture): string {
  const bytes = Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte));
  return `data:image/svg+xml;base64,${btoa(bytes.join(""))}`;
}
