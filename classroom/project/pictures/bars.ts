import { box, label, type Picture, svg } from "./svg.ts";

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
