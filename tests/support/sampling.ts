// `deno task test` tries a sample of the long tables, and `deno task test:full` all of them.

export const IS_FULL: boolean = Deno.env.get("TESTS") === "full";

/** The first case, then one in every `step`. */
export const oneIn = <T>(step: number, cases: readonly T[]): readonly T[] =>
  IS_FULL ? cases : cases.filter((_, index) => index % step === 0);
