// Its text goes into a handout, ahead of what is supplied.

/** Deno's `prompt` reads nothing from a pipe, so a pupil's question would be asked for ever. */
function promptFromPipe(question = ""): string {
  console.log("%s", question);
  const line: number[] = [];
  for (const byte = new Uint8Array(1); byte[0] !== 10; line.push(byte[0])) {
    if (Deno.stdin.readSync(byte) !== null) continue;
    if (line.length === 0) Deno.exit(0);
    break;
  }
  return new TextDecoder().decode(Uint8Array.from(line)).replace(/\r?\n$/, "");
}

/** Under `deno test --doc`, a game that the module starts would be played before each example. */
export function setPrompt(refusal: string): void {
  if (/#\d+-\d+\.ts$/.test(Deno.mainModule)) {
    globalThis.prompt = () => {
      throw new Error(refusal);
    };
  } else if (!Deno.stdin.isTerminal()) globalThis.prompt = promptFromPipe;
}
