// Where towers and discs go in a rectangle. Everything here is in pixels.
import type { Rect } from "../../terminal/canvas.ts";
import type { Appearance } from "./options.ts";

/** A disc or a rod: `centre` is a column, and it reaches `reach` further on each side. */
export interface Shape {
  readonly centre: number;
  readonly reach: number;
  readonly top: number;
  readonly height: number;
}

export interface Layout {
  readonly rect: Rect;
  readonly discs: number;
  readonly appearance: Appearance;
  /** The top of the table. */
  readonly ground: number;
  /** A tower's whole share of the rectangle, in cells. */
  share(peg: number): Rect;
  rod(peg: number): Shape;
  /** `level` counts from the bottom. Without one, the disc hovers above the rod. */
  disc(disc: number, peg: number, level?: number): Shape;
}

/** `isStout` allows thicker discs for their width, so that towers fill a tall and narrow scene. */
export function layOut(
  rect: Rect,
  pegs: number,
  discs: number,
  appearance: Appearance,
  isStout = false,
): Layout {
  const edge = (peg: number): number => rect.x + Math.round(peg * rect.width / pegs);
  const centre = (peg: number): number => (edge(peg) + edge(peg + 1) - 1) >> 1;
  const shareWidth = Math.floor(rect.width / pegs);
  const tableRows = rect.height < 10 ? 1 : rect.height < 30 ? 2 : 3;
  const ground = (rect.y + rect.height - tableRows) * 2;
  const room = ground - rect.y * 2;

  const thickest = Math.min((room - 5) / (discs + 1.5), shareWidth / (isStout ? 2.6 : 6.5));
  const thickness = 2 * Math.max(1, Math.floor(thickest / 2 * [0.6, 0.8, 1][appearance.discSize]));
  const widestReach = (Math.floor((shareWidth - 1) / 2) - (shareWidth > 2 * discs + 4 ? 1 : 0)) *
    [0.7, 0.85, 1][appearance.discSize];
  const scale = Math.max(1, Math.floor(shareWidth / 26));
  const narrowestReach = Math.max(1, Math.min(widestReach - discs + 1, 4 * scale));
  const rodReach = Math.min(appearance.towerSize + (scale >> 1), Math.floor(narrowestReach) - 1);
  const headroom = Math.max(1, room - (discs + 1) * thickness - 4);
  const tip = Math.min(headroom, Math.ceil([0.5, 1, 2][appearance.towerSize] * (thickness + 1)));
  const rodHeight = discs * thickness + tip;
  const hover = ground - rodHeight - thickness - 1;

  return {
    rect,
    discs,
    appearance,
    ground,
    share: (peg) => ({ ...rect, x: edge(peg), width: edge(peg + 1) - edge(peg) }),
    rod: (peg) => ({
      centre: centre(peg),
      reach: rodReach,
      top: ground - rodHeight,
      height: rodHeight,
    }),
    disc: (disc, peg, level) => ({
      centre: centre(peg),
      reach: narrowestReach + (widestReach - narrowestReach) * (disc - 1) / Math.max(1, discs - 1),
      top: level === undefined ? hover - hover % 2 : ground - (level + 1) * thickness,
      height: thickness,
    }),
  };
}
