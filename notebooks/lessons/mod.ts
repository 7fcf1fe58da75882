import type { Topic } from "../../exercises/catalogue/types.ts";
import { basics } from "./basics.ts";
import type { Lesson } from "./blocks.ts";
import { bomb } from "./bomb.ts";
import { hanoi } from "./hanoi.ts";
import { slots } from "./slots.ts";
import { tripleTown } from "./triple_town.ts";

export const LESSONS: readonly Lesson[] = [basics, bomb, slots, hanoi, tripleTown];

export function lessonOf({ id }: Topic): Lesson {
  return LESSONS.find(({ topicId }) => topicId === id)!;
}
