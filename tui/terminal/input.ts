// deno-lint-ignore-file no-control-regex

export type MouseAction = "press" | "release" | "move" | "drag";

export interface MouseInput {
  readonly type: "mouse";
  readonly action: MouseAction;
  readonly x: number;
  readonly y: number;
  /** Whether a press is where the last one was, from a host that knows better than the cells. */
  readonly isInPlace?: boolean;
  /** When a press was made, on the host's clock. A busy machine may handle it much later. */
  readonly time?: number;
}

export type Input =
  /** A character, or a name such as "enter", "left" or "ctrl+c". The wheel is two keys. */
  | { readonly type: "key"; readonly key: string }
  | MouseInput;

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x1b": "escape",
};

const SEQUENCE_KEYS: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  F: "end",
  H: "home",
  M: "enter",
  Z: "shift+tab",
  "1~": "home",
  "3~": "delete",
  "4~": "end",
  "5~": "pageup",
  "6~": "pagedown",
  "7~": "home",
  "8~": "end",
};

// An old-style mouse report, a control sequence, a key in application mode, or a terminal's reply.
const SEQUENCE = /\x1b(?:\[M[^\x1b]{3}|\[(?!M)[ -?]{0,32}[@-~]|O[A-Z]|P[01]\$r[ -~]{0,64}\x1b\\)/y;
const UNFINISHED =
  /\x1b(?:\[M[^\x1b]{0,2}|\[[ -?]{0,32}|O|P(?:[01](?:\$(?:r[ -~]{0,64}\x1b?)?)?)?)?$/y;

/** Turns the terminal's bytes into inputs, however they are split between reads. */
export class InputParser {
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #pending = "";

  /** Whether the last bytes may be the Escape key, or the start of a sequence: only time tells. */
  get isUndecided(): boolean {
    return this.#pending === "\x1b";
  }

  feed(bytes: Uint8Array): Input[] {
    const text = this.#pending + this.#decoder.decode(bytes, { stream: true });
    const inputs: Input[] = [];
    let index = 0;
    while (index < text.length && !matchAt(UNFINISHED, text, index)) {
      const sequence = matchAt(SEQUENCE, text, index);
      const token = sequence ?? String.fromCodePoint(text.codePointAt(index)!);
      const input = sequence ? readSequence(sequence) : readCharacter(token);
      if (input) inputs.push(input);
      index += token.length;
    }
    this.#pending = text.slice(index);
    return inputs;
  }

  /** Nothing more came, so an undecided byte was the Escape key. */
  flush(): Input[] {
    if (!this.isUndecided) return [];
    this.#pending = "";
    return [{ type: "key", key: "escape" }];
  }
}

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

function readCharacter(character: string): Input {
  const code = character.charCodeAt(0);
  const key = code < 32 ? `ctrl+${String.fromCharCode(code + 96)}` : character;
  return { type: "key", key: CONTROL_KEYS[character] ?? key };
}

function readSequence(sequence: string): Input | undefined {
  if (sequence[1] === "P") {
    return undefined;
  }
  const mouse = sequence.match(/^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/);
  if (mouse) return readMouse(+mouse[1], +mouse[2], +mouse[3], mouse[4] === "m");
  if (sequence.startsWith("\x1b[M")) {
    const [button, column, row] = [3, 4, 5].map((index) => sequence.charCodeAt(index) - 32);
    return readMouse(button === 3 ? 0 : button, column, row, button === 3);
  }
  const name = sequence.endsWith("~") ? `${parseInt(sequence.slice(2))}~` : sequence.slice(-1);
  return name in SEQUENCE_KEYS ? { type: "key", key: SEQUENCE_KEYS[name] } : undefined;
}

function readMouse(code: number, column: number, row: number, up: boolean): Input | undefined {
  const button = code & 3;
  if (code & 64) {
    return button < 2 ? { type: "key", key: button ? "wheeldown" : "wheelup" } : undefined;
  }
  const place = { type: "mouse", x: column - 1, y: row - 1 } as const;
  if (code & 32) return { ...place, action: button === 0 ? "drag" : "move" };
  return button === 0 && code < 128 ? { ...place, action: up ? "release" : "press" } : undefined;
}
