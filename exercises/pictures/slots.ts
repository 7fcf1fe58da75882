import { box, label, type Picture, svg } from "./svg.ts";

const INKS: Readonly<Record<string, string>> = {
  "♥": "#d11",
  "♦": "#e70",
  "♣": "#080",
  7: "#90c",
  Ω: "#07c",
};

export function reelsPicture(reels: string): Picture {
  const symbols = [...reels];
  const windows = symbols.map((symbol, reel) =>
    box(16 + reel * 50, 16, 44, 52, "#fff") +
    // The variation selector asks for the plain glyph, and not an emoji.
    label(38 + reel * 50, 54, `${symbol}\ufe0e`, { "font-size": 32, fill: INKS[symbol] ?? "#113" })
  );
  const width = 26 + symbols.length * 50;
  return {
    svg: svg(width, 84, box(6, 6, width - 12, 72, "#b3171c", { rx: 10 }), ...windows),
    text: `[ ${symbols.join(" | ")} ]`,
  };
}

export function barsPicture(bars: readonly (readonly [name: string, value: number])[]): Picture {
  const highest = Math.max(1e-9, ...bars.map(([, value]) => value));
  const shapes = bars.map(([name, value], index) => {
    const height = Math.round(120 * Math.max(0, value) / highest);
    const x = 16 + index * 68;
    return box(x, 148 - height, 56, height, "#2f7fd1", { rx: 2 }) +
      label(x + 28, 142 - height, Number(value.toFixed(2))) + label(x + 28, 166, name);
  });
  const lines = bars.map(([name, value]) =>
    `${name.padStart(8)} ${"█".repeat(Math.round(30 * Math.max(0, value) / highest))} ${
      Number(value.toFixed(2))
    }`
  );
  return { svg: svg(20 + bars.length * 68, 176, ...shapes), text: lines.join("\n") };
}
