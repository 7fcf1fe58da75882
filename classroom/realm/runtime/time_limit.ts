/** A cell may ask for another limit than the usual one, with a line such as `// limit: 60 s`. */
export function secondsAskedIn(cell: string): number | undefined {
  const asked = cell.match(/\/\/\s*limite?\s*:\s*(\d+(?:[.,]\d+)?)\s*s/i)?.[1];
  return Number(asked?.replace(",", ".")) || undefined;
}
