/**
 * The rules of Récré's games, as plain functions.
 *
 * @module
 */
export * as hanoi from "./games/hanoi/mod.ts";
export * as fr from "./games/fr.ts";
