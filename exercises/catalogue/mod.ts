import { basics } from "./basics.ts";
import { bomb } from "./bomb.ts";
import { hanoi } from "./hanoi.ts";
import { slots } from "./slots.ts";
import { tripleTown } from "./triple_town.ts";
import type { Topic } from "./types.ts";

/** In the order in which they are taught. */
export const TOPICS: readonly Topic[] = [basics, bomb, slots, hanoi, tripleTown];

export function topicWithId(id: string): Topic {
  const topic = TOPICS.find((each) => each.id === id);
  if (!topic) {
    throw new RangeError(
      `Expected one of ${TOPICS.map((each) => each.id).join(", ")}, found ${id}.`,
    );
  }
  return topic;
}
