/**
 * What the bot cares about, in free cells. Found by a random search on seeds from 1000.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 *
 * assert(Object.values(WEIGHTS).every((weight) => weight > 0));
 * ```
 */
export const WEIGHTS = {
  /** Two like pieces around a free cell. */
  pair: 0.92,
  /** Free cells around the cell that would complete a group. */
  openSides: 0.089,
  /** Pieces one step lower, about to merge beside a group. */
  feeders: 0.5,
  /** A group with no free cell beside it. */
  shutIn: 0.6,
  /** Each bear, on top of the cell that it takes. */
  bear: 0.43,
  /** A lasting piece away from the edge. */
  centre: 0.2,
  /** A free cell with no free neighbour. */
  hole: 0.38,
  /** How much more each higher piece matters. */
  tier: 0.34,
  /** Fear of the last free cells. */
  crowding: 11,
  /** Like pieces far from each other. */
  apart: 0.085,
  /** The square root of the points won. */
  points: 0.0065,
  /** A good piece waiting in the basket. */
  basket: 0.44,
  /** Using up the shop's stock. */
  purchase: 1.7,
} as const;
