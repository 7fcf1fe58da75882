// The brief lets a module choose its colours, its bomb and its serial number. So each case is put
// into the module's own terms, as the brief's main program would. `briefCalls` is run from its text
// beside the pupil's code, and can use nothing else of this file. Exercises are named in quotes,
// where a teacher's copy translates them.

export interface Probe {
  readonly colours: readonly string[];
  readonly serial: string;
  readonly wire: number;
}

export interface Facts {
  /** Each of our colours, with a pattern for the ways of writing it. */
  readonly spellings: Readonly<Record<string, string>>;
  /** Bombs and their right wire, for colours whose values do not say which is which. */
  readonly probes: readonly Probe[];
}

type Given = Record<string, (...args: unknown[]) => unknown>;
type Matrix = readonly (readonly string[])[];

export function briefCalls(given: Given, { spellings, probes }: Facts) {
  const ours = Object.keys(spellings);
  const keyOf = (value: unknown): string => JSON.stringify(value) ?? String(value);
  /** A slip in another function is marked there. */
  function sample<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  let isText = false;
  const seen = new Map<string, unknown>();
  for (let draw = 0; draw < 30; draw++) {
    sample(() => {
      const combination = given["createCombination"](6) as Iterable<unknown>;
      isText = typeof combination === "string";
      for (const value of combination) if (value !== undefined) seen.set(keyOf(value), value);
    });
  }
  const values = [...seen.values()];
  const named = ours.map((colour) =>
    values.find((value) => new RegExp(spellings[colour], "i").test(keyOf(value)))
  );
  const isNamed = new Set(named).size === ours.length && !named.includes(undefined);
  const isOpaque = !isNamed && values.length === ours.length;
  // A draw that misses a colour still shows how the others are written.
  const lacking = named.flatMap((value, index) => value === undefined ? [index] : []);
  const guessed = (index: number): unknown => {
    const spelt = spellings[ours[index]].match(/[a-z]{3,}/g) ?? [];
    const isFrench = named.some((value) => typeof value === "string" && !ours.includes(value));
    return isFrench && lacking.length < 3 ? spelt[0] : ours[index];
  };
  let palette = isOpaque ? values : named.map((value, index) => value ?? guessed(index));

  function bombOf(colours: readonly string[]): unknown {
    const theirs = colours.map((colour) => palette[ours.indexOf(colour)]);
    return given["createBomb"](isText ? theirs.join("") : theirs);
  }
  const anyBombOf = (colours: readonly string[]): unknown =>
    sample(() => bombOf(colours)) ??
      colours.map((colour) => new Array(8).fill(palette[ours.indexOf(colour)]));

  const drawSerial = (): unknown => sample(() => given["createSerialNumber"]());
  const serials = Array.from({ length: 10 }, drawSerial);
  function serialLike(serial: string): unknown {
    if (typeof serials[0] === "number") return Number(serial);
    if (Array.isArray(serials[0])) {
      return [...serial].map((digit) =>
        typeof (serials[0] as unknown[])[0] === "number" ? +digit : digit
      );
    }
    if (!serials.some((each) => typeof each === "string" && /[A-Z]/i.test(each))) return serial;
    // The brief's extension: only the module knows where its letters go.
    const parityOf = (text: unknown): number => Number(String(text).match(/(\d)\D*$/)?.[1]) % 2;
    return Array.from({ length: 20 }, drawSerial).find((each) =>
      parityOf(each) === parityOf(serial)
    ) ??
      serial;
  }

  const cuts = (colours: readonly string[], wire: number, serial: string): unknown =>
    given["isRightWire"](anyBombOf(colours), wire, serialLike(serial));

  /** Takes the order of the values under which the module follows the manual best. */
  function fitPalette(): void {
    const orders = (left: unknown[]): unknown[][] =>
      left.length === 0
        ? [[]]
        : left.flatMap((value, index) =>
          orders(left.toSpliced(index, 1)).map((rest) => [value, ...rest])
        );
    let best = values, fewest = Infinity;
    for (const order of orders(values)) {
      palette = order;
      let misses = 0;
      for (const { colours, wire, serial } of probes) {
        if (!sample(() => cuts(colours, wire, serial)) && ++misses >= fewest) break;
      }
      if (misses < fewest) [best, fewest] = [order, misses];
      if (fewest === 0) break;
    }
    palette = best;
  }

  const wiresOf = (bomb: Matrix): string[] => bomb.map((row) => row[0]);
  const withChange = (colours: readonly string[], wire: number): string[] =>
    colours.with(wire, ours[(ours.indexOf(colours[wire]) + 1) % ours.length]);
  let isFitted = !isOpaque;

  /** The bomb, then the bomb with each wire changed in turn. */
  const build = (colours: string[]): unknown[] =>
    [colours, ...colours.map((_, wire) => withChange(colours, wire))].map(bombOf);

  /** The bomb, a form feed, and the bomb with its last wire changed. */
  function show(bomb: Matrix): unknown {
    const result = given["showBomb"](anyBombOf(wiresOf(bomb)));
    console.log("\f");
    given["showBomb"](anyBombOf(withChange(wiresOf(bomb), bomb.length - 1)));
    return result;
  }

  function decide(bomb: Matrix, wire: number, serial: string): unknown {
    if (!isFitted) fitPalette();
    isFitted = true;
    const verdict = cuts(wiresOf(bomb), wire, serial);
    return verdict === 0 || verdict === 1 ? Boolean(verdict) : verdict;
  }

  return { build, show, decide };
}
