// Painted games that the tests and the benchmark play.
import { writeFileSync } from "node:fs";
import { gameCodeOf } from "../../classroom/feedback/game/code.ts";
import { realmOf } from "../../classroom/feedback/deno/live.ts";
import { gameOn } from "../../classroom/feedback/game/machine.ts";
import { workshopProject } from "../../classroom/project/paint/workshop.ts";
import { readCode } from "../../classroom/work/work.ts";
import { scratchFolder } from "./processes.ts";

/** It writes its state on the screen. `x` throws, and `b` never ends. */
export const COUNTER = `import { BLEU, rectangle, superposer, texte } from "@recre/paint";
function debut() { return { points: 0, tics: 0, dernier: "rien", hasard: 0 }; }
function dessiner(e) {
  return superposer(rectangle(0, 0, 80, 44, BLEU), texte(2, 2, \`P\${e.points} T\${e.tics} [\${e.dernier}] H\${e.hasard}\`));
}
function clic(e, x, y) { return { ...e, points: e.points + 1, dernier: x + "," + y, hasard: Math.floor(Math.random() * 1e6) }; }
function touche(e, nom) {
  if (nom === "x") return e.rien.du_tout;
  if (nom === "b") while (true) {}
  return { ...e, dernier: nom };
}
function tic(e) { return { ...e, tics: e.tics + 1 }; }
export const jeu = { debut, dessiner, clic, touche, tic, fin: (e) => e.dernier === "f" && "Fini" };
`;

/** A hundred sprites of 8 pixels by 8, which all move at each key and at each of `speed` ticks a second. */
export const sprites = (speed?: number): string =>
  `import { overlay, rectangle, sprite, text } from "@recre/paint";
const SHIP = ["...rr...", "..rwwr..", ".rwbbwr.", "rrwbbwrr", "rrrrrrrr", ".y.oo.y.", ".y....y.", "y......y"];
const start = () => ({ moves: 0, ships: Array.from({ length: 100 }, (_, i) => ({ x: 7 * i % 72, y: 11 * i % 36, dx: 1 + i % 3 })) });
const move = ({ moves, ships }) => ({ moves: moves + 1, ships: ships.map((s) => ({ ...s, x: (s.x + s.dx) % 72, y: (s.y + 1) % 36 })) });
const draw = ({ moves, ships }) =>
  overlay(rectangle(0, 0, 80, 44, "#00005f"), ships.map(({ x, y }) => sprite(x, y, SHIP)), text(0, 0, "N" + moves + "N"));
export const game = { start, draw, key: move${speed ? `, tick: move, speed: ${speed}` : ""} };
`;

export function gameFile(code: string, name = "jeu.ts"): string {
  const path = `${scratchFolder()}/${name}`;
  writeFileSync(path, code);
  return path;
}

export function gameFrom(sources) {
  const given = typeof sources === "string"
    ? { work: readCode(workshopProject(), sources), title: "Essai" }
    : sources;
  return gameOn(realmOf(given.work.project), gameCodeOf(given));
}
