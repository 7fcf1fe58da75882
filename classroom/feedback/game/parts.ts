// Reads the object that a module exports as its game. Its fields have French or English names.
import type { Translated } from "../../../games/language.ts";
import type { Callable } from "../../realm/runtime/binder.ts";

const FIELDS = {
  start: "debut",
  draw: "dessiner",
  click: "clic",
  key: "touche",
  tick: "tic",
  end: "fin",
  speed: "vitesse",
} as const;

type Field = keyof typeof FIELDS;

/** In ticks a second. */
const SPEED = { usual: 10, least: 0.1, most: 60 };

interface Part {
  /** That of its field. */
  readonly name: string;
  readonly action: Callable;
}

export type Parts =
  & Readonly<Record<"start" | "draw", Part>>
  & Readonly<Partial<Record<"click" | "key" | "tick" | "end", Part>>>
  & { readonly speed: number };

const FRENCH_KEYS: Readonly<Record<string, string>> = {
  left: "gauche",
  right: "droite",
  up: "haut",
  down: "bas",
  space: "espace",
  enter: "entree",
  backspace: "effacer",
};

/** `touche` is given French names, and `key` English ones. */
export function keyNamed(key: string, field: string): string {
  return field === FIELDS.key && Object.hasOwn(FRENCH_KEYS, key) ? FRENCH_KEYS[key] : key;
}

/** `{ start: debut }` as `{ debut }`. */
export function inFrenchFields(code: string): string {
  return code.replace(
    /\b(\w+): ([\p{L}\d_.]+)/gu,
    (whole, field: Field, value) =>
      !Object.hasOwn(FIELDS, field)
        ? whole
        : value === FIELDS[field]
        ? value
        : `${FIELDS[field]}: ${value}`,
  );
}

/** `current` gives what a field's value now stands for. `fault` makes the error to throw. */
export function partsOf(
  game: unknown,
  current: (value: unknown) => unknown,
  fault: (text: Translated) => Error,
): Parts {
  const given: Record<string, unknown> = Object(game);
  const unknown = Object.keys(given).find((name) => !Object.entries(FIELDS).flat().includes(name));
  if (unknown !== undefined) {
    throw fault({
      fr: `Un jeu n'a pas de champ \`${unknown}\`. Ses champs sont ${
        Object.values(FIELDS).join(", ")
      }.`,
      en: `A game has no field \`${unknown}\`. Its fields are ${Object.keys(FIELDS).join(", ")}.`,
    });
  }
  const nameOf = (field: Field): string | undefined =>
    [FIELDS[field], field].find((name) => name in given);

  function part(field: Field): Part | undefined {
    const name = nameOf(field), action = name && current(given[name]);
    if (!name) return undefined;
    if (typeof action === "function") return { name, action: action as Callable };
    if (field === "start") return { name, action: () => action };
    throw fault({
      fr: `\`${name}\` doit être une fonction. Dans le jeu, écrivez son nom sans parenthèses.`,
      en: `\`${name}\` must be a function. In the game, write its name with no brackets.`,
    });
  }

  function needed(field: Field): Part {
    const found = part(field);
    if (found) return found;
    throw fault({
      fr: `Il manque au jeu sa fonction \`${FIELDS[field]}\`.`,
      en: `The game lacks its function \`${field}\`.`,
    });
  }

  const speed = given[nameOf("speed") ?? "speed"] ?? SPEED.usual;
  if (typeof speed !== "number" || !(speed >= SPEED.least && speed <= SPEED.most)) {
    throw fault({
      fr: "`vitesse` est un nombre de tics par seconde, de 0,1 à 60.",
      en: "`speed` is a number of ticks a second, from 0.1 to 60.",
    });
  }
  return {
    start: needed("start"),
    draw: needed("draw"),
    click: part("click"),
    key: part("key"),
    tick: part("tick"),
    end: part("end"),
    speed,
  };
}
