import { type Choices, chosen, option } from "../../storage/options.ts";
import type { Colour } from "../../terminal/colour.ts";
import { YES_NO } from "../shared_options.ts";
import { speedOption } from "../watching.ts";

const SIZES = {
  small: { fr: "petite", en: "small" },
  medium: { fr: "moyenne", en: "medium" },
  large: { fr: "grande", en: "large" },
};

const TOWER_COLOUR = option({
  id: "hanoi-tower-colour",
  label: { fr: "Couleur des tours", en: "Tower colour" },
  values: {
    wood: { fr: "bois", en: "wood" },
    marble: { fr: "marbre", en: "marble" },
    jade: { fr: "jade", en: "jade" },
    lacquer: { fr: "laque", en: "lacquer" },
  },
  initial: "wood",
});
const TOWER_COLOURS = { wood: 0xd7875f, marble: 0xd7d7d7, jade: 0x5fd7af, lacquer: 0xff5f5f };

const DISC_COLOUR = option({
  id: "hanoi-disc-colour",
  label: { fr: "Couleur des anneaux", en: "Disc colour" },
  values: {
    rainbow: { fr: "arc-en-ciel", en: "rainbow" },
    fire: { fr: "feu", en: "fire" },
    ocean: { fr: "océan", en: "ocean" },
    contrast: { fr: "daltonien", en: "colour-blind" },
  },
  initial: "rainbow",
});
const DISC_COLOURS = {
  // deno-fmt-ignore
  rainbow:
 [
    0xff5f5f, 0xff8700, 0xffaf00, 0xffd700, 0xafd700, 0x5fd75f,
    0x00d7af, 0x00d7ff, 0x5fafff, 0x8787ff, 0xaf87ff, 0xff87d7,
  ],
  fire: [0xffffaf, 0xffff5f, 0xffd700, 0xffaf00, 0xff8700, 0xff5f00],
  ocean: [0xd7ffff, 0x87ffd7, 0x00d7d7, 0x00afff, 0x5f87ff, 0x8787ff],
  contrast: [0xffaf00, 0x5fafff],
};

const HALO_COLOUR = option({
  id: "hanoi-halo-colour",
  label: { fr: "Couleur du halo", en: "Halo colour" },
  values: {
    white: { fr: "blanc", en: "white" },
    gold: { fr: "or", en: "gold" },
    cyan: { fr: "cyan", en: "cyan" },
    pink: { fr: "rose", en: "pink" },
  },
  initial: "cyan",
});
const HALO_COLOURS = { white: 0xffffff, gold: 0xffff5f, cyan: 0x5fffff, pink: 0xff87ff };

const TOWER_SIZE = option({
  id: "hanoi-tower-size",
  label: { fr: "Taille des tours", en: "Tower size" },
  values: SIZES,
  initial: "medium",
});

const DISC_SIZE = option({
  id: "hanoi-disc-size",
  label: { fr: "Taille des anneaux", en: "Disc size" },
  values: SIZES,
  initial: "large",
});

const HALO_SIZE = option({
  id: "hanoi-halo-size",
  label: { fr: "Taille du halo", en: "Halo size" },
  values: SIZES,
  initial: "medium",
});

export const SOLVER_SPEED = speedOption("hanoi-solver-speed", {
  fr: "Vitesse (solution)",
  en: "Solver speed",
}, [1, 3, 10, 40, 400]);

export const FOUR_PEGS = option({
  id: "hanoi-four-pegs",
  label: { fr: "Quatre tours", en: "Four towers" },
  values: YES_NO,
  initial: "no",
});

export const SCRAMBLED = option({
  id: "hanoi-scrambled",
  label: { fr: "Départ mélangé", en: "Scrambled start" },
  values: YES_NO,
  initial: "no",
});

export const OPTIONS = [
  TOWER_COLOUR,
  TOWER_SIZE,
  DISC_COLOUR,
  DISC_SIZE,
  HALO_COLOUR,
  HALO_SIZE,
  SOLVER_SPEED,
];

/** The options as the drawing needs them. Sizes go from 0 to 2. */
export interface Appearance {
  readonly towerColour: Colour;
  readonly discColours: readonly Colour[];
  readonly haloColour: Colour;
  readonly towerSize: number;
  readonly discSize: number;
  readonly haloSize: number;
}

export function appearanceOf(choices: Choices): Appearance {
  const sizes = Object.keys(SIZES);
  return {
    towerColour: TOWER_COLOURS[chosen(choices, TOWER_COLOUR)],
    discColours: DISC_COLOURS[chosen(choices, DISC_COLOUR)],
    haloColour: HALO_COLOURS[chosen(choices, HALO_COLOUR)],
    towerSize: sizes.indexOf(chosen(choices, TOWER_SIZE)),
    discSize: sizes.indexOf(chosen(choices, DISC_SIZE)),
    haloSize: sizes.indexOf(chosen(choices, HALO_SIZE)),
  };
}
