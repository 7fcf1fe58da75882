/** 0xRRGGBB. The art keeps to the 256 colours that every terminal has, so all show it alike. */
export type Colour = number;

export const BLACK: Colour = 0x000000;
export const WHITE: Colour = 0xffffff;

const CUBE = [0, 95, 135, 175, 215, 255];

function cubeStep(channel: number): number {
  return channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40));
}

/** Lighter or darker by whole steps of the 256-colour palette, so shading stays clean there. */
export function shade(colour: Colour, steps: number): Colour {
  const move = (channel: number): number =>
    CUBE[Math.max(0, Math.min(5, cubeStep(channel) + steps))];
  return move(colour >> 16) << 16 | move((colour >> 8) & 255) << 8 | move(colour & 255);
}

/** The colour at `position`, from 0 to 1, along bands of equal width. */
export function band(colours: readonly Colour[], position: number): Colour {
  return colours[Math.max(0, Math.min(colours.length - 1, Math.floor(position * colours.length)))];
}

/** From 0 for black to 255 for white. */
export function brightness(colour: Colour): number {
  return (77 * (colour >> 16) + 150 * ((colour >> 8) & 255) + 29 * (colour & 255)) >> 8;
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: Colour): Colour {
  return brightness(colour) > 120 ? BLACK : WHITE;
}

/** The nearest of the 256 colours, leaving out the first 16, which every theme redefines. */
export function paletteIndex(colour: Colour): number {
  const channels = [colour >> 16, (colour >> 8) & 255, colour & 255];
  const steps = channels.map(cubeStep);
  const grey = Math.max(0, Math.min(23, Math.round((brightness(colour) - 8) / 10)));
  let cubeError = 0;
  let greyError = 0;
  channels.forEach((value, index) => {
    cubeError += (value - CUBE[steps[index]]) ** 2;
    greyError += (value - 8 - 10 * grey) ** 2;
  });
  return greyError < cubeError ? 232 + grey : 16 + 36 * steps[0] + 6 * steps[1] + steps[2];
}
