import { box, label, type Picture, svg, tag } from "@recre/kit";
import { COLOUR_NAMES, COLOURS } from "../../games/bomb/colours.ts";

const PAINTS: Readonly<Record<string, string>> = {
  red: "#f0484a",
  green: "#2fbf5f",
  yellow: "#ffd23a",
  blue: "#4f8dff",
  white: "#fff",
};

/** `names` are written beside the wires, so that colour is not the only clue. */
export function bombPicture(
  colours: readonly string[],
  names: readonly string[],
  serial?: string,
  cut?: number,
): Picture {
  const top = serial ? 48 : 28;
  const height = top + colours.length * 24;
  const wires = colours.map((colour, wire) => {
    const y = top + wire * 24;
    const path = wire === cut ? `M40 ${y}q25 2 42 10M150 ${y}q-25 2-42 10` : `M40 ${y}q55 12 110 0`;
    return label(26, y + 5, wire, { fill: "#fff" }) +
      tag("path", {
        d: path,
        stroke: PAINTS[colour] ?? "#999",
        "stroke-width": 5,
        "stroke-linecap": "round",
        fill: "none",
      }) +
      (wire === cut ? label(95, y + 9, "✂", { fill: "#fff", "font-size": 18 }) : "") +
      label(182, y + 5, names[wire], { fill: "#ddd", "font-size": 12 });
  });
  const plate = serial ? box(60, 13, 104, 19, "#e8e2c0") + label(112, 27, `n°${serial}`) : "";
  const lines = names.map((name, wire) => `${wire} ${wire === cut ? "──✂──" : "─────"} ${name}`);
  return {
    svg: svg(224, height + 4, box(6, 6, 212, height - 8, "#2b2e36", { rx: 8 }), plate, ...wires),
    text: [...(serial ? [`n°${serial}`] : []), ...lines].join("\n"),
  };
}

/** `draw` names a wire's colour after it. White is shown grey, to be seen on a white page. */
export function withColouredWires(html: string): string {
  return html.replace(/▄+(?= (\w+)$)/gm, (wire, name) => {
    const colour = COLOURS.find((each) => Object.values(COLOUR_NAMES[each]).includes(name));
    return colour
      ? `<span style="color:${colour === "white" ? "#ccc" : PAINTS[colour]}">${wire}</span>`
      : wire;
  });
}
