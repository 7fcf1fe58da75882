// Draws the grids, linked lists and trees that a trace's variables hold.
import type { Language } from "../../../games/language.ts";
import { drawerFor } from "../../project/pictures/by_shape.ts";
import { labelOf } from "../../project/pictures/plain_data.ts";
import { label, type Picture, stacked, svg, widthOf } from "../../project/pictures/svg.ts";
import type { Step, Trace, Variable } from "../../project/trace.ts";

const MAX_PANELS = 4, MAX_SCENE = 300;
const RESULT = { fr: "valeur renvoyée", en: "returned value" };

function textPicture(text: string): Picture {
  const style = { "text-anchor": "start", fill: "#555" };
  return { svg: svg(20 + widthOf(text), 28, label(10, 17, text, style)), text };
}

export function variablesDrawer(
  { steps, calls }: Trace,
  language: Language,
): (step: Step) => (Picture & { variables: string[] }) | undefined {
  function shownAt({ kind, call, variables }: Step): readonly Variable[] {
    const result = { name: RESULT[language], value: calls[call].result, isChanged: false };
    const isNew = kind === "return" && variables.every(({ value }) => value !== result.value);
    return isNew ? [...variables, result] : variables;
  }
  const placeOf = ({ call }: Step, name: string): string => `${calls[call].name} ${name}`;
  const held = steps.flatMap((step) =>
    shownAt(step).map(({ name, value }) => ({ place: placeOf(step, name), value }))
  ).filter(({ value }) => typeof value === "object");
  const scene = [...new Set(held.map(({ value }) => value))].slice(0, MAX_SCENE);
  const draw = drawerFor(scene), drawable = new Set(scene.filter((value) => draw(value)));
  // A variable that is drawn once keeps its place, even while it is null or half built.
  const places = new Set(held.flatMap(({ place, value }) => drawable.has(value) ? place : []));

  return (step) => {
    const panels = shownAt(step).filter(({ name }) => places.has(placeOf(step, name)))
      .slice(-MAX_PANELS).map(({ name, value, was }) => {
        // Cells of a grid stay where they are. A list that moves on would be marked all over.
        const before = Array.isArray(value) ? was?.value : undefined;
        return [name, draw(value, before, true) ?? textPicture(labelOf(value))] as const;
      });
    const variables = panels.map(([name]) => name);
    return panels.length > 0 ? { ...stacked(panels), variables } : undefined;
  };
}
