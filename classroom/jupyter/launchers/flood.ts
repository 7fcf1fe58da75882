/** Under the 3,000 messages and 3 MB in 3 seconds past which Jupyter drops outputs by itself. */
const MAX_MESSAGES = 2500, MAX_CHARACTERS = 1_000_000;

/** Gives a function that says whether a cell may show one more output. `warn` is called once. */
export function floodGate(warn: () => void): (characters: number) => boolean {
  let messages = 0, total = 0, isShut = false;
  return (characters) => {
    if (isShut) return false;
    isShut = ++messages > MAX_MESSAGES || (total += characters) > MAX_CHARACTERS;
    if (isShut) warn();
    return !isShut;
  };
}
