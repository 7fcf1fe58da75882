// Catch the stars, with the arrows or by clicking.
import { circle, type Image, overlay, rectangle, sprite, text } from "@recre/paint";

// One letter a pixel: change one, and see.
const SAUCER = [
  "....ccc....",
  "...cwgcc...",
  "..ccgggcc..",
  "fffffffffff",
  "FyFFFyFFFyF",
  "..o.....o..",
];

const STAR = [
  "..y..",
  ".yyy.",
  "yywyy",
  ".yyy.",
  "..y..",
];

const SCENERY = overlay(
  rectangle(0, 0, 80, 44, "#00005f"),
  circle(66, 10, 5, "#ffffd7"),
  circle(63, 8, 4, "#00005f"),
  circle(14, 62, 30, "#5f0087"),
  circle(62, 76, 40, "#5f00af"),
  rectangle(0, 42, 80, 2, "#875fd7"),
);

type State = { x: number; star: { x: number; y: number }; points: number; lives: number };

function start(): State {
  return { x: 40, star: { x: 24, y: 10 }, points: 0, lives: 3 };
}

function draw(state: State): Image {
  return overlay(
    SCENERY,
    sprite(state.star.x - 2, state.star.y - 2, STAR),
    sprite(state.x - 5, 35, SAUCER),
    text(2, 2, `Points: ${state.points}   Lives: ${state.lives}`),
  );
}

function key(state: State, name: string): State {
  if (name === "left") return { ...state, x: Math.max(5, state.x - 5) };
  if (name === "right") return { ...state, x: Math.min(74, state.x + 5) };
  return state;
}

function click(state: State, x: number): State {
  return { ...state, x };
}

// The star falls, faster and faster.
function tick(state: State): State {
  const { x, y } = state.star;
  if (y < 35) return { ...state, star: { x, y: y + 0.6 + state.points / 20 } };
  const star = { x: 5 + Math.random() * 70, y: 0 };
  if (Math.abs(x - state.x) <= 7) return { ...state, star, points: state.points + 1 };
  return { ...state, star, lives: state.lives - 1 };
}

function end(state: State): boolean {
  return state.lives === 0;
}

export const game = { start, draw, key, click, tick, end, speed: 20 };
