// What a cell prints, sent in batches: JupyterLab draws a cell's whole text again at each message.

/** Under the 3,000 messages and 3 MB in 3 seconds past which Jupyter drops outputs by itself. */
const MAX_WRITES = 2500, MAX_CHARACTERS = 1_000_000;
/** Each change between stdout and stderr begins an output, and JupyterLab hides those past 50. */
const MAX_CHANGES_OF_STREAM = 20;
/** These leave at once, so that what is printed before a long calculation shows during it. */
const FIRST_WRITES = 4;
const BATCH_MS = 250;
/** A cell that prints nothing for this many microtasks has ended, or waits. */
const QUIET_TURNS = 20;

export type Write = (stream: string, text: string) => void;

export class CellOutput {
  #stream = "stdout";
  #held = "";
  #writes = 0;
  #changes = 0;
  #characters = 0;
  #isShut = false;
  #sentAt = 0;
  #turnsLeft = 0;

  /** `tooMuch` is said once, in place of all that is past the limits. */
  constructor(private readonly send: Write, private readonly tooMuch: string) {}

  write(stream: string, text: string): void {
    if (!this.#admits(1, text.length)) return;
    if (stream !== this.#stream && this.#changes++ < MAX_CHANGES_OF_STREAM) {
      this.flush();
      this.#stream = stream;
    }
    this.#held += text;
    if (this.#writes <= FIRST_WRITES || Date.now() - this.#sentAt > BATCH_MS) this.flush();
    else this.#flushOnceQuiet();
  }

  /** Says whether a card may be shown, after sending what was printed before it. */
  admitsCard(): boolean {
    this.flush();
    return this.#admits(1, 0);
  }

  flush(): void {
    const text = this.#held;
    if (text === "") return;
    this.#held = "";
    this.#sentAt = Date.now();
    this.send(this.#stream, text);
  }

  #admits(writes: number, characters: number): boolean {
    if (this.#isShut) return false;
    this.#writes += writes;
    this.#characters += characters;
    if (this.#writes <= MAX_WRITES && this.#characters <= MAX_CHARACTERS) return true;
    this.#isShut = true;
    this.flush();
    this.send("stderr", `${this.tooMuch}\n`);
    return false;
  }

  /** A timer would fire after the kernel has answered, and the text would go to the next cell. */
  async #flushOnceQuiet(): Promise<void> {
    const isWaiting = this.#turnsLeft > 0;
    this.#turnsLeft = QUIET_TURNS;
    if (isWaiting) return;
    while (--this.#turnsLeft > 0) await undefined;
    this.flush();
  }
}
