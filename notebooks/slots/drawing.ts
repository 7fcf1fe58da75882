import { box, label, type Picture, svg } from "@recre/kit";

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
