// Visits every screen of the games, with their largest settings.
import type { Language } from "../../games/language.ts";
import type { Author } from "../../tui/app.ts";
import { headless, type HeadlessOptions, memoryStore, type Session } from "./headless.ts";

export type Stop = readonly [name: string, session: Session];

const BOMB = { wires: 6, timed: false, alphanumeric: true, twoPlayers: false };
const HANOI = { difficulty: "expert", pegs: 3, scrambled: false };
const LONG_ENOUGH_MS = 10_000;

export interface TourOptions extends HeadlessOptions {
  readonly language: Language;
  authorsOf(gameId: string): readonly Author[];
}

/** A session goes on after its stop, so each must be looked at before the next is asked for. */
export function* tour({ authorsOf, ...given }: TourOptions): Generator<Stop> {
  const keptWhere = { fr: "mot ".repeat(17), en: "word ".repeat(14) };
  const options = { ...given, store: { ...memoryStore(), keptWhere } };
  const open = (id?: string, settings?: unknown) => headless(id, settings, options);
  const later = (session: Session) => session.wait(LONG_ENOUGH_MS);

  const picker = open();
  for (let game = 0; game < 4; game++) yield [`picker ${game}`, picker.keys("right")];

  for (const wires of [3, 4, 5, 6]) {
    const bomb = open("bomb", { ...BOMB, wires });
    yield [`bomb ${wires}`, bomb];
    yield [`bomb ${wires} cut`, later(bomb.keys("1"))];
  }
  const timed = open("bomb", { ...BOMB, wires: 3, timed: true, twoPlayers: true });
  yield ["bomb for two", timed];
  yield ["bomb too late", later(timed.wait(100_000))];
  yield ["bomb records", timed.keys("r")];

  const hanoi = later(open("hanoi", HANOI));
  yield ["hanoi lifted", later(hanoi.keys("1"))];
  yield ["hanoi hint", later(hanoi.keys("3", "h"))];
  yield ["hanoi refusal", later(hanoi.keys("1", "3"))];
  const four = later(open("hanoi", { difficulty: "hard", pegs: 4, scrambled: true }));
  yield ["hanoi four", later(four.keys("left"))];
  const easy = later(open("hanoi", { ...HANOI, difficulty: "easy" }));
  yield ["hanoi easy", easy];
  yield ["hanoi watched", easy.keys("s", "+", "+", "+").wait(1)];
  while (easy.app.stack.length === 1) easy.wait(50);
  yield ["hanoi won", later(easy)];

  const slots = open("slots", { table: "classic" });
  yield ["slots", slots];
  yield ["slots spun", later(slots.keys("enter"))];
  yield ["slots too much", slots.keys(..."999999999999", "enter")];
  yield ["slots not a number", slots.keys(..."2x", "enter")];
  yield ["slots name", slots.keys(given.language === "fr" ? "e" : "c", ..."Marie-Charlott")];
  yield ["slots over", slots.keys("enter")];

  for (const size of [10, 6]) {
    const town = open("triple-town", { size });
    yield [`town ${size}`, later(town.keys("enter", "tab", "5"))];
  }
  const town = open("triple-town", { size: 4 });
  for (let tries = 0; town.app.stack.length === 1;) {
    town.keys("right", ...++tries % 4 === 0 ? ["down"] : [], "enter");
  }
  yield ["town over", later(town)];

  const games = {
    "bomb": { ...BOMB, timed: true },
    "slots": { table: "casino" },
    "hanoi": { difficulty: "hard", pegs: 3, scrambled: true },
    "triple-town": { size: 6 },
  };
  for (const [id, settings] of Object.entries(games)) {
    const game = later(open(id, settings));
    yield [`${id} help`, game.keys("?")];
    if (id === "triple-town") {
      yield ["town other pieces", game.keys("right")];
      yield ["town rules", game.keys("enter")];
    }
    yield [`${id} pause`, game.keys("escape", "m", "down", ...Array(11).fill("enter"))];
    yield [`${id} load`, game.keys("down", "enter")];
    yield [`${id} delete`, game.keys("delete")];
    yield [`${id} options`, game.keys("escape", "escape", "down", "enter")];
    yield [`${id} leave`, game.keys("escape", "down", "enter")];
    const title = open(id);
    yield [`${id} title`, title];
    yield [`${id} setup`, later(title.keys("down", "enter"))];
    const linked = later(headless(id, settings, { ...options, authors: authorsOf(id) }));
    yield [`${id} authors`, linked];
    yield [`${id} on a pupil's code`, linked.keys("enter")];
  }
}
