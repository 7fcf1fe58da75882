// The library's errors are in English, for programs. This puts them in French, for pupils.
// It imports nothing, because handouts carry a copy.

/**
 * The French of the names in `@recre/paint`, and then of its parameters.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(PAINT_IN_FRENCH.circle, "disque");
 * ```
 */
export const PAINT_IN_FRENCH: Readonly<Record<string, string>> = {
  rectangle: "rectangle",
  outline: "cadre",
  circle: "disque",
  segment: "segment",
  text: "texte",
  sprite: "sprite",
  mosaic: "mosaique",
  overlay: "superposer",
  translate: "decaler",
  enlarge: "agrandir",
  colourAt: "couleur_en",
  textsOf: "textes_de",
  widthOf: "largeur_de",
  heightOf: "hauteur_de",
  BLACK: "NOIR",
  WHITE: "BLANC",
  GREY: "GRIS",
  RED: "ROUGE",
  ORANGE: "ORANGE",
  YELLOW: "JAUNE",
  GREEN: "VERT",
  SKY: "CIEL",
  BLUE: "BLEU",
  PURPLE: "VIOLET",
  PINK: "ROSE",
  BROWN: "MARRON",
  width: "largeur",
  height: "hauteur",
  colour: "couleur",
  colours: "couleurs",
  radius: "rayon",
  words: "mots",
  rows: "lignes",
  matrix: "matrice",
  size: "taille",
  picture: "image",
  pictures: "images",
  times: "fois",
  draw: "dessiner",
  state: "etat",
};

/**
 * Some code, with the French names of `@recre/paint`.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(withFrenchNames("circle(x, y, radius)"), "disque(x, y, rayon)");
 * ```
 */
export function withFrenchNames(code: string): string {
  return code.replace(
    /\w+/g,
    (word) => Object.hasOwn(PAINT_IN_FRENCH, word) ? PAINT_IN_FRENCH[word] : word,
  );
}

/** Each `{}` stands for a value. The first that fits is used. */
const FRENCH_ERRORS: readonly (readonly [english: string, french: string])[] = [
  [
    'No answer is left for the question "{}".',
    "Il ne reste aucune réponse pour la question « {} ».",
  ],
  ["stopped: answers", "la fonction pose encore une question"],
  ["A picture holds at most {} shapes.", "Une image contient au plus {} formes."],
  ["Nothing is drawn to click on.", "Rien n'est dessiné, sur quoi cliquer."],
  [
    "A game has no timers: give it a `tick` function.",
    "Un jeu n'a pas de minuterie : donnez-lui une fonction `tic`.",
  ],
  ["No keyboard here.", "Impossible de lire le clavier ici."],
  ["Failed assertion{}", "Ce test échoue{}"],
  ["Unimplemented{}", "Ce code n'est pas encore écrit{}"],
  ["Unreachable{}", "Cette ligne ne devait jamais être atteinte{}"],
  ["Expected function to throw{}", "Une erreur était attendue, et il n'y en a pas eu{}"],
  ["Expected function to reject{}", "La promesse devait être rejetée, et elle a été tenue{}"],
  ["Expected function to return a promise{}", "La fonction devait renvoyer une promesse{}"],
  [
    "Function throws when expected to reject{}",
    "La fonction lève une erreur au lieu de renvoyer une promesse rejetée{}",
  ],
  ["Cannot compare {} instances", "Impossible de comparer deux objets de type {}."],
  [
    "Expected no move after the end of the game.",
    "La partie est finie : plus aucun coup n'est permis.",
  ],
  ["Expected at least one symbol, found none.", "Il faut au moins un symbole."],
  [
    "Expected a legal move, found peg {} to peg {} in {}.",
    "Le coup de la tour {} à la tour {} est interdit dans {}.",
  ],
  ["Expected {} symbols on line {}, found {}.", "Il faut {} symboles à la ligne {}, et non {}."],
  [
    "Expected one of {} on line {}, at cell ({}), found {}.",
    "Il faut un symbole parmi {} à la ligne {}, case ({}), et non {}.",
  ],
  [
    "Expected {} cell for the {}, but ({}) is {}.",
    "Cette pièce ne peut pas aller sur la case ({3}).",
  ],
  [
    "Expected a piece that can be bought, found {}: {}.",
    "Cette pièce ne peut pas être achetée : {}.",
  ],
  [
    "Expected easy, normal or hard with 4 pegs, found expert.",
    "Le niveau expert ne se joue pas à 4 tours.",
  ],
  ["{} Found {}.", "Ce nom n'est pas accepté : {2}."],
];

/** What may be the X of "Expected X, found Y." */
const FRENCH_EXPECTATIONS: readonly (readonly [english: string, french: string])[] = [
  ["{} to {} wires", "de {} à {} fils"],
  ["{} wires", "{} fils"],
  ["{} to {} rows", "de {} à {} lignes"],
  ["{} or {} pegs", "{} ou {} tours"],
  ["at most {} discs", "au plus {} anneaux"],
  ["each disc from {} to {} once", "une fois chaque anneau de {} à {}"],
  ["smaller discs on larger ones", "les petits anneaux sur les grands"],
  ["an index from {} to {}", "un indice de {} à {}"],
  ["a string with a digit in it", "un texte qui contient un chiffre"],
  ["one of {}", "une valeur parmi {}"],
  ["the move {}", "le coup {}"],
  ["a whole number of symbols", "un nombre entier de symboles"],
  ["a whole number as the bet", "une mise entière"],
  ["a number as the score", "un nombre comme score"],
  ["a bet from {} to {}", "une mise de {} à {}"],
  ["three symbols from {}", "trois symboles parmi {}"],
  ["a true condition", "une condition vraie"],
  ["a false condition", "une condition fausse"],
  ["another value, or a copy", "une autre valeur, ou une copie"],
  ["another value", "une autre valeur"],
  ["this very {}", "{} lui-même, et non une copie"],
  ["about {}", "environ {}"],
  ["more than {}", "plus de {}"],
  ["less than {}", "moins de {}"],
  ["at least {}", "au moins {}"],
  ["at most {}", "au plus {}"],
  ["a value", "une valeur"],
  ["a match for {}", "un texte conforme à {}"],
  ["no match for {}", "un texte non conforme à {}"],
  ["a text with {}", "un texte qui contient {}"],
  ["an array with all of {}", "un tableau qui contient {}"],
  ["an object with {}", "un objet qui contient {}"],
  ["an error", "une erreur"],
  ["anything but a {}", "tout sauf un objet de type {}"],
  ["a {}", "un objet de type {}"],
];

function reworded(text: string, wordings: typeof FRENCH_ERRORS): string | undefined {
  for (const [english, french] of wordings) {
    const pattern = english.replace(/[.()]/g, "\\$&").replaceAll("{}", "([^]*?)");
    const values = text.match(new RegExp(`^${pattern}$`));
    let next = 1;
    if (values) return french.replace(/\{(\d?)\}/g, (_, place) => values[place || next++]);
  }
}

const FRENCH_ARGUMENTS: typeof FRENCH_ERRORS = [
  ["a number", "un nombre"],
  ["at least {}", "au moins {}"],
  ["a colour", 'une couleur, comme ROUGE ou "#ff8800"'],
  ["a picture", "une image"],
  ["a text", "un texte ou un nombre"],
  ["an array of texts", "un tableau de textes"],
  ["an array of arrays", "un tableau de tableaux"],
  ["an object such as { x: RED }", "un objet comme { x: ROUGE }"],
  ["a letter that has a colour", "une lettre qui a une couleur"],
];

/** A wrong argument to `@recre/paint`, under the kit's French names. */
function ofPaint(message: string): string | undefined {
  const [, call, wanted, parameter, found, hint] = message.match(
    /^(`.*?`): expected (.*?) for (`\w+`), found (`[^]*`)\.( Is a `return` missing\?)?$/,
  ) ?? [];
  return call &&
    `${withFrenchNames(call)} : pour ${withFrenchNames(parameter)}, il faut ${
      reworded(wanted, FRENCH_ARGUMENTS) ?? wanted
    }, et non ${/^`[A-Z]+`$/.test(found) ? withFrenchNames(found) : found}.${
      hint ? " Manque-t-il un `return` ?" : ""
    }`;
}

/**
 * One of our error messages in French, with or without the error's name. Any other stays as it is.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(inFrench("Expected 3 to 6 wires, found 7."), "Attendu : de 3 à 6 fils. Obtenu : 7.");
 * assertEquals(inFrench("Error: boum"), "Error: boum");
 * ```
 */
export function inFrench(error: string): string {
  const [, name = "", message] = error.match(/^(\w*Error: )?([^]*)/)!;
  const [, expected, found] = message.match(/^Expected ([^]*?), found ([^]*)/) ?? [];
  const compared = expected &&
    `Attendu : ${reworded(expected, FRENCH_EXPECTATIONS) ?? expected}. Obtenu : ${found}`;
  return name + (reworded(message, FRENCH_ERRORS) ?? ofPaint(message) ?? compared ?? message);
}

/**
 * The same values, but that their functions throw in French.
 *
 * @example
 * ```ts
 * import { assertThrows } from "@std/assert";
 *
 * const { stop } = throwingInFrench({ stop: () => { throw new Error("No keyboard here."); } });
 * assertThrows(stop, Error, "Impossible de lire le clavier");
 * ```
 */
export function throwingInFrench<T extends object>(values: T): T {
  function rethrow(error: unknown): never {
    if (error instanceof Error) {
      const { message, stack } = error, french = inFrench(message);
      Object.assign(error, { message: french, stack: stack?.replace(message, () => french) });
    }
    throw error;
  }
  function apply(action: () => unknown, self: unknown, args: unknown[]): unknown {
    try {
      const result = Reflect.apply(action, self, args);
      return result instanceof Promise ? result.catch(rethrow) : result;
    } catch (error) {
      rethrow(error);
    }
  }
  const entries = Object.entries(values)
    .map((
      [name, value],
    ) => [name, typeof value === "function" ? new Proxy(value, { apply }) : value]);
  return Object.fromEntries(entries);
}
