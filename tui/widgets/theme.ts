// Every cell gets a background of ours, so light and dark terminals show the same picture.
// These colours are all among the 256, and stay apart for colour-blind players by their brightness.
export const THEME = {
  bar: 0x121212,
  panel: 0x1c1c1c,
  button: 0x3a3a3a,
  border: 0x8787af,
  text: 0xeeeeee,
  faint: 0xa8a8a8,
  accent: 0xffd75f,
  good: 0x87d7af,
  bad: 0xff875f,
} as const;

export const PLAIN = { colour: THEME.text };
export const STRONG = { colour: THEME.text, bold: true };
export const FAINT = { colour: THEME.faint };
export const ACCENT = { colour: THEME.accent, bold: true };
export const FOCUSED = { colour: THEME.bar, background: THEME.accent, bold: true, marked: true };
