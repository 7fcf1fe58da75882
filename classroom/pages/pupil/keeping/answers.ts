// What a cell held before it was reset, deleted or written over. `replaced.ts` keeps whole versions.
import * as v from "valibot";
import { keysUnder, move, readRecord, write } from "./storage.ts";

const AnswerSchema = v.object({
  format: v.literal(1),
  /** The cell's. */
  id: v.string(),
  type: v.picklist(["code", "markdown"]),
  source: v.string(),
  /** The id of the cell that was above it. */
  after: v.string(),
});

export type Answer = Omit<v.InferOutput<typeof AnswerSchema>, "format">;
export type KeptAnswer = Answer & { readonly key: string; readonly time: number };

/** The latest first. */
export function keptAnswers(draftKey: string): KeptAnswer[] {
  return keysUnder(`${draftKey}/answers/`).sort().reverse().flatMap((key) => {
    const answer = readRecord(AnswerSchema, key);
    return answer ? { ...answer, key, time: Number(key.split("/").at(-1)) } : [];
  });
}

export function keepAnswer(draftKey: string, answer: Answer): void {
  const earlier = keptAnswers(draftKey);
  const time = Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1);
  const same = earlier.find(({ id, source }) => id === answer.id && source === answer.source);
  const key = `${draftKey}/answers/${time}`;
  if (same) move(same.key, key);
  else write(key, JSON.stringify({ format: 1, ...answer }));
}
