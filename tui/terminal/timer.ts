/** Like setTimeout, whose first use loads 4 MB of Node's timers. Gives a function that cancels it. */
export function after(milliseconds: number, action: () => void): () => void {
  const signal = AbortSignal.timeout(Math.ceil(milliseconds));
  signal.addEventListener("abort", action);
  return () => signal.removeEventListener("abort", action);
}
