import { expect, test } from "vitest";
import { game as rules } from "../../games/triple_town/game.ts";
import { tripleTown } from "../../mod.ts";
import { PALETTE, spriteOf } from "../../tui/screens/triple_town/sprites.ts";
import { headless } from "../support/headless.ts";
import { greedyPlayer } from "../support/players.ts";
import { play } from "../support/processes.ts";

test("a whole game by mouse, with a preview, a refusal, the basket and the shop", async () => {
  const game = play(["triple-town", "--seed", "5"], { bare: true });
  await game.click("Nouvelle partie");
  await game.click("6 × 6");
  await game.see(/À poser.*Panier[^]*Score[^]*Bourse[^]*Boutique/);
  await game.click("cristal  ");
  await game.see("Pas assez d'argent");

  const at = ([row, column]) => [column * 8 + 4, 1 + Math.floor(row * 3.5 + 1.5)];
  const player = greedyPlayer(5);
  const number = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, " ");
  let state = rules.start({ size: 6 }, 5);
  while (!rules.isOver(state)) {
    const move = state.stock[0] === 7 && state.purse >= 50 ? { buy: "grass" } : player(state);
    state = rules.play(state, move);
    if (move.buy) await game.click("1 herbe");
    else if (move === "swap") game.clickAt(...at([0, 0]));
    else {
      game.mouse(35, ...at(move));
      if (state.turn.points > 0) await game.see(`+${number(state.turn.points)} points`);
      game.clickAt(...at(move));
    }
    await game.see(`Score ${number(state.score)}   Tour ${state.turns} `);
  }
  await game.see(
    new RegExp(`Ville terminée[^]*${number(state.score)} points[^]*Plus belle construction`),
  );
  await game.click("Autre taille");
  await game.see(`record : ${number(state.score)}`);
});

test("by keyboard: refusal, undo, redo, a hint, help, and watching the bot", () => {
  const session = headless("triple-town", { size: 6 }, { colour: false });
  const start = session.app.run.state;
  expect(session.keys("enter", "enter").text).toContain("déjà occupée");
  expect(session.keys("u").app.run.state).toEqual(start);
  expect(session.keys("r", "p", "h").text).toContain("Indice :");
  expect(session.keys("?").text).toMatch(/Les fusions[^]*herbe[^]*tête de/);
  session.keys("escape", "s");
  for (let move = 0; move < 20; move++) session.wait(334);
  expect(session.app.run).toMatchObject({ assisted: true, moves: { length: 22 } });
});

test("bears are seen between two cells", () => {
  const session = headless("triple-town", { size: 6 }, { colour: false }).keys("s");
  const moved = () =>
    session.app.run.state.turn?.steps.some(({ from, to }) => String(from) !== String(to));
  while (!moved() || session.app.run.state.turn.points) session.wait(334);
  const places = () => [...session.text.matchAll(/ [OG] /g)].map(({ index }) => index).join();
  expect(new Set([places(), (session.wait(100), places()), (session.wait(150), places())]).size)
    .toBe(3);
});

test.each([7, 12])(
  "the %i-pixel sprites are square, painted, and differ in a quarter of their pixels",
  (size) => {
    const sprites = Object.values(tripleTown.PIECES).map((symbol) =>
      spriteOf(symbol, size).sprite.join("")
    );
    for (const sprite of sprites) {
      expect(sprite).toMatch(new RegExp(`^[.${Object.keys(PALETTE).join("")}]{${size * size}}$`));
      const distances = sprites.map((other) =>
        [...sprite].filter((pixel, index) => pixel !== other[index]).length
      );
      expect(distances.filter((distance) => distance < size * size / 4)).toEqual([0]);
    }
  },
);
