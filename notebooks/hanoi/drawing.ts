import { box, label, type Picture, svg, tag } from "@recre/kit";
import { canMove, type Move, moveDisc, type Pegs } from "../../games/hanoi/pegs.ts";

const THICKNESS = 15;

interface Stage {
  readonly discs: number;
  readonly ground: number;
  x(peg: number): number;
  y(level: number): number;
  disc(disc: number): string;
  finish(content: readonly string[]): string;
}

function stageFor(pegs: Pegs): Stage {
  const discs = Math.max(3, pegs.flat().length, ...pegs.flat());
  const share = 40 + 14 * discs;
  const ground = 34 + discs * THICKNESS;
  const x = (peg: number): number => 8 + share * (peg + 0.5);
  return {
    discs,
    ground,
    x,
    y: (level) => ground - (level + 1) * THICKNESS,
    disc: (disc) =>
      box(
        -12 - 7 * disc,
        0,
        24 + 14 * disc,
        THICKNESS - 1,
        `hsl(${Math.round(290 * (disc - 1) / discs)},80%,68%)`,
        { rx: 7 },
      ) +
      label(0, 11, disc, { "font-size": 11 }),
    finish: (content) =>
      svg(
        16 + share * pegs.length,
        ground + 26,
        box(8, ground, share * pegs.length, 6, "#a9713c"),
        ...pegs.map((_, peg) =>
          box(x(peg) - 3, 24, 6, ground - 22, "#a9713c") + label(x(peg), ground + 21, peg)
        ),
        ...content,
      ),
  };
}

function pegsText(pegs: Pegs): string {
  return pegs.map((discs, peg) => `${peg} ├ ${discs.join(" ")}`).join("\n");
}

export function pegsPicture(pegs: Pegs, move?: Move): Picture {
  const stage = stageFor(pegs);
  const discs = pegs.flatMap((stack, peg) =>
    stack.map((disc, level) =>
      tag("g", { transform: `translate(${stage.x(peg)} ${stage.y(level)})` }, stage.disc(disc))
    )
  );
  const arrow = move
    ? tag("path", {
      d: `M${stage.x(move.from)} 20V9H${stage.x(move.to)}V21m-5-6l5 6 5-6`,
      stroke: canMove(pegs, move.from, move.to) ? "#17599c" : "#c22",
      "stroke-width": 2,
      fill: "none",
    })
    : "";
  return { svg: stage.finish([...discs, arrow]), text: pegsText(pegs) };
}

/** The position after a move. The disc that moved has an outline, and `slides` into its place. */
export function movedPicture(before: Pegs, { from, to }: Move, slides: boolean): Picture {
  const pegs = moveDisc(before, from, to), stage = stageFor(pegs);
  const at = (peg: number, level: number): string => `${stage.x(peg)} ${stage.y(level)}`;
  const slide = tag("animateTransform", {
    attributeName: "transform",
    type: "translate",
    values: [at(from, pegs[from].length), `${stage.x(from)} 6`, `${stage.x(to)} 6`]
      .concat(at(to, before[to].length)).join(";"),
    dur: "0.45s",
  });
  const discs = pegs.flatMap((stack, peg) =>
    stack.map((disc, level) => {
      const transform = `translate(${at(peg, level)})`;
      return disc === pegs[to].at(-1)
        ? tag(
          "g",
          { transform, stroke: "#222", "stroke-width": 0.7 },
          stage.disc(disc),
          slides ? slide : "",
        )
        : tag("g", { transform }, stage.disc(disc));
    })
  );
  return { svg: stage.finish(discs), text: pegsText(pegs) };
}

/** Plays moves in a loop. Each must take a disc that exists, but may break the rules. */
export function movesPicture(start: Pegs, moves: readonly Move[]): Picture {
  const stage = stageFor(start);
  const pegs = start.map((peg) => [...peg]);
  const frames = moves.length + 3;
  const paths = new Map<number, [time: number, x: number, y: number][]>();
  pegs.forEach((stack, peg) =>
    stack.forEach((disc, level) => paths.set(disc, [[0, stage.x(peg), stage.y(level)]]))
  );
  const lines = moves.map(({ from, to }, index) => {
    const disc = pegs[from].pop()!;
    const path = paths.get(disc)!;
    const [, x, y] = path.at(-1)!;
    const time = index + 1;
    path.push([time, x, y], [time + 0.3, x, 6], [time + 0.6, stage.x(to), 6], [
      time + 0.9,
      stage.x(to),
      stage.y(pegs[to].push(disc) - 1),
    ]);
    return `${from} → ${to}   ${JSON.stringify(pegs)}`;
  });
  const discs = [...paths].map(([disc, path]) => {
    const points = [...path, [frames, ...path.at(-1)!.slice(1)]];
    const animation = tag("animateTransform", {
      attributeName: "transform",
      type: "translate",
      values: points.map(([, x, y]) => `${x} ${y}`).join(";"),
      keyTimes: points.map(([time]) => (time / frames).toFixed(5)).join(";"),
      dur: `${Math.min(frames * 0.7, 45).toFixed(1)}s`,
      repeatCount: "indefinite",
    });
    return tag(
      "g",
      { transform: `translate(${path[0][1]} ${path[0][2]})` },
      stage.disc(disc),
      animation,
    );
  });
  return { svg: stage.finish(discs), text: lines.join("\n") };
}
