import { barsPicture, type Tool } from "@recre/kit";

/** Draws one bar for each `[name, value]`. */
export const plot: Tool = {
  fr: "tracer",
  type: "(bars: (string | number)[][]): void",
  run(host, bars: readonly (readonly unknown[])[]) {
    host.showPicture(
      barsPicture(bars.slice(0, 20).map(([name, value]) => [String(name), Number(value) || 0])),
    );
  },
};
