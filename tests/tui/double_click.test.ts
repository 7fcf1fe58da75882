import { describe, expect, test } from "vitest";
import { emptyCells } from "../../games/triple_town/board.ts";
import { headless, type Place, type Session } from "../support/headless.ts";

const EASY = { difficulty: "easy", pegs: 3, scrambled: false };
const BETWEEN_CLICKS_MS = 150;

function doubleClick(session: Session, where: string | Place, [dx, dy] = [0, 0]): Session {
  const [x, y] = typeof where === "string" ? session.placeOf(where) : where;
  return session.click([x, y]).wait(BETWEEN_CLICKS_MS).click([x + dx, y + dy]);
}

/** The middle of a clickable area. */
function areaOf({ canvas }: Session, wanted: string): Place {
  const { x, y, width, height } = canvas!.areas.find(({ target }) => target === wanted)!.rect;
  return [x + (width >> 1), y + (height >> 1)];
}

const movesOf = ({ app }: Session) => app.run!.moves;

describe.each([{ columns: 80, rows: 24 }, { columns: 44, rows: 30 }])("at %j", (size) => {
  test.each([
    ["bomb", "4 fils"],
    ["hanoi", "Facile"],
    ["triple-town", "6 × 6"],
  ])("a double click that starts %s, on any cell of %j, only starts it", (id, label) => {
    const open = () => headless(id, undefined, size).keys("enter").wait(5000);
    const [left, y] = open().placeOf(label);
    for (let x = left; x < left + 20; x += 2) {
      const game = doubleClick(open(), [x, y], [1, x % 3 - 1]);
      expect(movesOf(game)).toEqual([]);
      expect(game.app.stack).toHaveLength(1);
      expect(game.text).not.toMatch(/Où poser|occupée/);
    }
  });

  test.each(["bomb", "hanoi", "slots", "triple-town"])(
    "a second tap in place chooses nothing in the next screen of %s",
    (id) => {
      const tap = (session: Session, { x, y }: { x: number; y: number }, isInPlace: boolean) =>
        session.send({ type: "mouse", action: "press", x, y, isInPlace });
      for (const label of ["Nouvelle partie", "Charger une partie", "Options"]) {
        const opened = () => {
          const session = headless(id, undefined, size);
          return tap(session, session.canvas!.areas.find(({ name }) => name === label)!.rect, false)
            .wait(BETWEEN_CLICKS_MS);
        };
        const { text, canvas } = opened();
        // Under a finger, the page may have put any of the new buttons.
        for (const { rect } of canvas!.areas) expect(tap(opened(), rect, true).text).toBe(text);
      }
    },
  );

  test("a double click on a dialog's button leaves the next dialog open", () => {
    const slots = headless("slots", { table: "classic" }, size).keys("e").click("Rester anonyme");
    const [x, y] = areaOf(slots, "item:1");
    slots.send({ type: "mouse", action: "press", x, y, isInPlace: true });
    expect(slots.text).toContain("Rejouer");
  });

  test("an option takes every click, even one that changes the language", () => {
    const options = headless("slots", undefined, size).click("Options").wait(1000);
    const place = options.placeOf("Langue");
    for (let click = 0; click < 3; click++) options.click(place).wait(BETWEEN_CLICKS_MS);
    expect(options.text).toMatch(/◂ +syst/);
  });

  test("a double click on a menu over the board plays nothing under it", () => {
    const town = headless("triple-town", { size: 6 }, size).keys("m");
    expect(movesOf(doubleClick(town, "Revenir"))).toEqual([]);
    expect(town.app.stack).toHaveLength(1);
  });

  test("a double click pulls the lever once, and raises the bet twice", () => {
    const slots = headless("slots", { table: "classic" }, size);
    doubleClick(slots, areaOf(slots, "key:up")).wait(1000);
    expect(movesOf(doubleClick(slots, "Jouer"))).toEqual([30]);
    expect(movesOf(slots.wait(1000).click("Jouer"))).toEqual([30, 30]);
  });

  test("a click is timed from when it was made, however late it is handled", () => {
    const slots = headless("slots", { table: "classic" }, size), [x, y] = slots.placeOf("Jouer");
    const movesAfter = (time: number) =>
      movesOf(slots.wait(3000).send({ type: "mouse", action: "press", x, y, time })).length;
    expect([0, 200, 900].map(movesAfter)).toEqual([1, 1, 2]);
  });

  test("a double click on the basket swaps once, and a quick click elsewhere plays", () => {
    const town = headless("triple-town", { size: 6 }, size);
    expect(movesOf(doubleClick(town, areaOf(town, "cell:0")))).toEqual(["swap"]);
    const [row, column] = emptyCells(town.app.run!.state.board).at(-1)!;
    town.click(areaOf(town, `cell:${6 * row + column}`));
    expect(movesOf(town)).toEqual(["swap", [row, column]]);
  });

  test("towers take clicks as fast as they come, and a double click as one", () => {
    const hanoi = headless("hanoi", EASY, size);
    const tower = (peg: number) => areaOf(hanoi, `tower:${peg}`);
    for (const peg of [0, 2, 0, 1]) hanoi.click(tower(peg));
    for (const peg of [2, 1, 0, 2]) doubleClick(hanoi, tower(peg));
    expect(hanoi.app.run!.state).toEqual([[5, 4], [2, 1], [3]]);
    // Undo and redo are often clicked several times running.
    expect(movesOf(doubleClick(hanoi, "Annuler"))).toHaveLength(2);
    expect(movesOf(doubleClick(hanoi, "Rétablir"))).toHaveLength(4);
  });

  test("a double click opens a save, and plays nothing in it", () => {
    const bomb = headless("bomb", undefined, size).keys("enter", "4");
    bomb.keys("m", "down", "enter", "down", "enter");
    doubleClick(bomb, areaOf(bomb, "row:0"));
    expect(bomb.app.stack).toHaveLength(1);
    expect(movesOf(bomb)).toEqual([]);
  });
});
