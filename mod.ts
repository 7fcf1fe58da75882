/**
 * The rules of Récré's games, as plain functions.
 *
 * @module
 */
export * as bomb from "./games/bomb/mod.ts";
export * as hanoi from "./games/hanoi/mod.ts";
export * as slots from "./games/slots/mod.ts";
export * as tripleTown from "./games/triple_town/mod.ts";
export * as fr from "./games/fr.ts";
export type { Random } from "./games/random.ts";
export type { World } from "./games/world.ts";
