// Each game in a real terminal of the smallest narrow size.
import { expect, test } from "vitest";
import { play } from "../support/processes.ts";

const NARROW = { columns: 44, rows: 30 };

test("from the picker, a double click starts a bomb and cuts no wire", async () => {
  const game = play(["--seed", "1"], NARROW);
  await game.click("de bombes");
  await game.see("Nouvelle partie");
  game.type("enter");
  await game.click("4 fils", 2);
  await game.see(/n°\d{8}[^]*Manuel · 4 fils[^]*Quel fil faut-il couper/);
  game.type("?");
  await game.see("Un seul fil désamorce");
  expect(game.text).not.toMatch(/Sauvé|Perdu/);
  game.type("enter", "0");
  await game.see(/Sauvé|Perdu/);
});

test("the slots refuse a bet just above it, and keep a score", async () => {
  const game = play(["slots", "--table", "classic"], NARROW);
  await game.see(/Mise 10 €[^]*Table classique/);
  game.type("900", "enter");
  await game.see(/C'est trop.*\n.*maximum est 500.*\n.*Mise 900/);
  await game.click("Encaisser");
  await game.see("Votre nom");
  game.type("Zoé", "enter");
  await game.see(/Meilleurs scores[^]*1 Zoé/);
});

test("Hanoi goes on through both layouts, and waits while neither fits", async () => {
  const game = play(["hanoi", "--difficulty", "expert"], NARROW);
  await game.see("Coups 0");
  for (const x of [2, 41]) game.clickAt(x, 10);
  await game.see("Coups 1");
  game.resize(44, 24);
  await game.see("80×24 ou 44×30");
  game.resize(80, 24);
  await game.see(/Coups 1 .*Expert.*Menu/);
  game.resize(44, 30);
  await game.see(/Coups 1 .*Menu.*\n Expert/);
});

test("Triple Town has its hand, basket and shop under the board", async () => {
  const game = play(["triple-town", "--size", "6", "--seed", "5"], NARROW);
  await game.see(/À poser.*Panier.*Bourse[^]*5 cristal/);
  game.type("enter");
  await game.see("Tour 1");
  await game.click("cristal");
  await game.see("Pas assez d'argent");
  await game.click("Aide");
  await game.click("Autres pièces");
  await game.see("grizzly");
});
