// Runs a painted game's code, within a budget, and says at which line it failed. It needs no parser.
import { closest, distance } from "fastest-levenshtein";
import { Failure } from "../../../common/failure.ts";
import type { GameCard, Match, PaintedGame, PaintedMove } from "../../../common/painted_game.ts";
import { PAINT_IN_FRENCH } from "../../../games/french_errors.ts";
import type { Translated } from "../../../games/language.ts";
import { type Image, type Painted, screenOf } from "../../../games/paint/pictures.ts";
import { seededRandom } from "../../../games/random.ts";
import type { Callable, Guard } from "../../realm/runtime/binder.ts";
import { inPupilsTerms } from "../../realm/runtime/budget.ts";
import type { Runtime } from "../../realm/runtime/mod.ts";
import { classify } from "../errors/classify.ts";
import { explainError } from "../errors/explain.ts";
import { keyNamed, type Parts, partsOf } from "./parts.ts";
import { linesIn, MAX_STEPS, OUT_OF_TIME, type Realm, TIME_LIMIT_MS } from "./realm.ts";
import { wordsInCode } from "../../../common/text.ts";

/** A line of the pupil's, its code, and the function that holds it. */
export type Place = readonly [line: number, code: string, within: string];

export interface GameCode extends GameCard {
  /** Why it cannot run at all. */
  readonly obstacle?: Translated;
  /** An expression for `(runtime) => links`. The last link gives the pupil's own game as `__game`. */
  readonly script: string;
  /** For each line of the script. */
  readonly places: readonly (Place | null)[];
  /** The name of the project's game. The names below are also those of the project's rules. */
  readonly ourGame?: string;
  readonly unwritten: readonly string[];
  /** The exercises that give a picture. */
  readonly painters: readonly string[];
  /** What a starter throws. */
  readonly notWritten: string;
}

const BLANK: Image = { look: { rows: [], texts: [] } };
/** The clock is started again after so many moves. */
const MOVES_A_WATCH = 500;
const MAX_LINE = 200;

export function atPlace(place: Place | undefined, { fr, en }: Translated): Translated {
  if (!place) return { fr, en };
  const [line, code, within] = place, quoted = code.includes("`") ? code : `\`${code}\``;
  return {
    fr: `Ligne ${line}${within && `, dans ${within}`} : ${quoted} — ${fr}`,
    en: `Line ${line}${within && `, in ${within}`}: ${quoted} — ${en}`,
  };
}

const withGuess = ({ fr, en }: Translated, name?: string): Translated =>
  name
    ? { fr: `${fr} Vouliez-vous écrire \`${name}\` ?`, en: `${en} Did you mean \`${name}\`?` }
    : { fr, en };

const isPicture = (value: unknown): value is Image => "look" in Object(value);

const noPicture = (name: string, value: unknown): Translated => ({
  fr: `\`${name}\` doit renvoyer une image${
    value === undefined
      ? ", et ne renvoie rien. Manque-t-il un `return` ?"
      : Array.isArray(value)
      ? ", et non un tableau : superposez ses images."
      : "."
  }`,
  en: `\`${name}\` must return a picture${
    value === undefined
      ? ", and returns nothing. Is a `return` missing?"
      : Array.isArray(value)
      ? ", and not an array: overlay its pictures."
      : "."
  }`,
});

const noState = (name: string): Translated => ({
  fr: `\`${name}\` ne renvoie rien. Elle doit renvoyer l'état du jeu, même quand il ne change pas.`,
  en:
    `\`${name}\` returns nothing. It must return the game's state, even when that does not change.`,
});

const stoppedAfter = (name: string, { fr, en }: Translated): Translated => ({
  fr: `Le jeu s'est arrêté après un appel de \`${name}\` : vérifiez ce qu'elle renvoie. ${fr}`,
  en: `The game stopped after a call of \`${name}\`: check what it returns. ${en}`,
});

/** `realm` has just run its project's prelude. */
export function gameOn({ evaluate, withinTime }: Realm, code: GameCode): PaintedGame {
  const runtime = evaluate("__recre") as Runtime, { ours, harness } = runtime;
  const ourNames = new Map(Object.entries(ours).map(([name, { get }]) => [get(), name]));
  const ourGame = code.ourGame && ours[code.ourGame].get();
  let links: ReturnType<Runtime["linker"]>[] | undefined;
  let random = seededRandom(0), printed: string | undefined, latest: string | undefined;
  Object.assign(harness.outside, {
    isRealTime: true,
    random: () => random(),
    print: (line: string) => void (printed = line.slice(0, MAX_LINE)),
    ask(): never {
      throw new Error("No keyboard here.");
    },
  });
  for (const name of code.unwritten) {
    ours[name].set(function (): Image {
      if (code.painters.includes(name)) return BLANK;
      throw new Error(code.notWritten);
    });
  }

  const faultIn = (name: string, text: Translated): Failure =>
    new Failure(atPlace(code.places.find((place) => place?.[2] === name) ?? undefined, text));

  const guard: Guard = (action, { ours, theirs }) => (...args) => {
    const result = action(...args);
    if (!code.painters.includes(ours)) latest = theirs;
    else if (!isPicture(result)) throw faultIn(theirs, noPicture(theirs, result));
    return result;
  };

  /** Among the kit's names and the pupil's own. `cercle` is near `circle`, which is `disque`. */
  function nearestTo(name: string): string | undefined {
    const places = code.places.filter((place) => place !== null);
    const kit = Object.entries(PAINT_IN_FRENCH).filter(([english]) => english in ours);
    const near = closest(name, [...kit.flat(), ...places.map(([, , within]) => within)]);
    if (near === name || distance(name, near) > Math.min(2, name.length / 4)) return undefined;
    const isFrench = places.some(([, text]) => text.includes(PAINT_IN_FRENCH.overlay));
    return isFrench && kit.find(([english]) => english === near)?.[1] || near;
  }

  function explained<T>(action: () => T): T {
    latest = undefined;
    try {
      const done = withinTime(TIME_LIMIT_MS, () => [action()]);
      if (done) return done[0];
    } catch (error) {
      if (error instanceof Failure) throw error;
      const said = inPupilsTerms(String(error)), { kind, name = "" } = classify(said);
      const line = linesIn(error).find((each) => code.places[each - 1]);
      const places = line ? code.places.slice(line - 1).filter((each) => each !== null) : [];
      const isUnknown = kind === "unknown-name";
      // An engine blames an unknown function on the call before it.
      const place = isUnknown && places.find(([, text]) => wordsInCode(text).includes(name)) ||
        places[0];
      const text = withGuess(explainError(said), isUnknown ? nearestTo(name) : undefined);
      throw new Failure(place ? atPlace(place, text) : latest ? stoppedAfter(latest, text) : text);
    }
    throw new Failure(OUT_OF_TIME);
  }

  /** Gives nothing where a function that it needs is not written. */
  function called(action: Callable, ...args: unknown[]): [unknown] | undefined {
    harness.renewSteps(MAX_STEPS);
    try {
      return [action(...args)];
    } catch (error) {
      if (code.missing.length === 0 || Object(error).message !== code.notWritten) throw error;
    }
  }

  function load(): Parts {
    harness.renewSteps(MAX_STEPS);
    links ??= (evaluate(code.script) as (given: Runtime) => NonNullable<typeof links>)(runtime);
    const given = links.map((link) => link(guard)).at(-1)!;
    // The project's game holds our functions, in whose places the pupil's now are.
    const current = (value: unknown): unknown =>
      typeof value === "function" && ourNames.has(value) ? ours[ourNames.get(value)!].get() : value;
    const game = "__game" in given ? given.__game : ourGame;
    return partsOf(
      game,
      current,
      (text) =>
        faultIn(
          code.places.findLast((place) => /^(?:jeu|game)$/.test(place?.[2] ?? ""))?.[2] ?? "jeu",
          text,
        ),
    );
  }

  function start(seed: number): Match {
    if (code.obstacle) throw new Failure(code.obstacle);
    const luck = random = seededRandom(seed), luckOfDrawings = seededRandom(seed, "drawings");
    printed = undefined;
    const { start, draw, click, key, tick, end, speed } = explained(load);
    let state: [unknown] | undefined, picture: Painted | undefined;
    let ending: unknown, points: unknown;

    function become(next: [unknown] | undefined): void {
      state = next ?? state, picture = undefined;
      if (!state) return;
      points = Object(state[0]).points ?? Object(state[0]).score;
      ending = end && called(end.action, state[0])?.[0];
    }

    function step(part: Parts["tick"], ...args: unknown[]): void {
      if (!part || !state || ending) return;
      const next = called(part.action, state[0], ...args);
      if (next && next[0] === undefined && state[0] !== undefined) {
        throw faultIn(part.action.name || part.name, noState(part.action.name || part.name));
      }
      become(next);
    }

    function* stepsOf(moves: readonly PaintedMove[]): Generator<() => void> {
      for (const move of moves) {
        if (typeof move === "string") yield () => step(key, key && keyNamed(move, key.name));
        else if (typeof move !== "number") yield () => step(click, ...move);
        else for (let left = move; left > 0 && tick && !ending; left--) yield () => step(tick);
      }
    }

    function drawn(): Painted {
      // Frames are not moves, so what they draw at random must not change the game.
      random = luckOfDrawings;
      const [image] = (state && called(draw.action, state[0])) ?? [BLANK],
        name = draw.action.name || draw.name;
      if (!isPicture(image)) throw faultIn(name, noPicture(name, image));
      return screenOf(image);
    }

    explained(() => become(called(start.action)));
    return {
      takesClicks: !!click,
      takesKeys: !!key,
      speed: tick && speed,
      get isOver() {
        return !!ending;
      },
      get ending() {
        return typeof ending === "string" ? ending.slice(0, MAX_LINE) : undefined;
      },
      get points() {
        return Number.isFinite(points) ? points as number : undefined;
      },
      get printed() {
        return printed;
      },
      play(moves) {
        random = luck;
        const steps = stepsOf(moves);
        for (let isDone = false; !isDone;) {
          explained(() => {
            for (let count = 0; count < MOVES_A_WATCH && !isDone; count++) {
              const { value, done } = steps.next();
              if (done) isDone = true;
              else value();
            }
          });
        }
      },
      picture: () => picture ??= explained(drawn),
    };
  }

  const { id, title, author, fingerprint, missing } = code;
  return { id, title, author, fingerprint, missing, start };
}
