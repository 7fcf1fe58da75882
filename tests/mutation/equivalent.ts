// The mutants that cannot change behaviour, by file and by the name that main.ts prints, with why.
const ONLY_FASTER = "It is a short cut, which gives the same result.";

export const EQUIVALENT = {
  "games/bomb/defuse.ts": {
    "if (colours[«2 → 3»] === WHITE) return 2;":
      "With a red wire and a white one, two cannot be blue, so the last rule cuts the same wire.",
  },
  "games/bomb/serial.ts": {
    "let lastDigit = «0 → 1»;": "A checked serial number has a digit, which replaces it.",
  },
  "games/bomb/wires.ts": {
    "for (let index = colours.length «- → +» 1; index >= 0; index--) {":
      "Past the end there is no wire to match.",
  },
  "games/hanoi/four_pegs.ts": {
    "if (distances[step.next] === UNSEEN) distances[step.next] = distance + «1 → 2»;":
      "Doubling every distance keeps their order, which is all that a step looks at.",
  },
  "games/hanoi/solver.ts": {
    "if (peg.some((disc, level) => level «> → >=» 0 && disc > peg[level - 1])) {":
      "No disc is larger than the undefined below the lowest.",
    "if (peg.some((disc, level) => level > 0 && disc «> → >=» peg[level - 1])) {":
      "The discs are already known to differ.",
  },
  "games/paint/pictures.ts": {
    "for (let start = 0; start «< → <=» pixels.length; start += SCREEN_WIDTH) {":
      "An empty last row is dropped.",
    "return value «% → *» 1 === 0 ? value : Math.round(value);": ONLY_FASTER,
    "return value % «1 → 2» === 0 ? value : Math.round(value);": ONLY_FASTER,
    "return value % 1 === «0 → 1» ? value : Math.round(value);": ONLY_FASTER,
    "if (coordinate «< → <=» first) first = coordinate;": "An equal one changes nothing.",
    "if (coordinate «> → >=» last) last = coordinate;": "An equal one changes nothing.",
    "for (let at = 0; at «< → <=» pixels.length; at++) if (pixels[at]) count(at);":
      "Past the end there is no pixel.",
    "lastPainted = [[picture, painted], ...lastPainted.slice(«0 → 1», 3)];": ONLY_FASTER,
    "lastPainted = [[picture, painted], ...lastPainted.slice(0, «3 → 4»)];": ONLY_FASTER,
    "for (let row = max(0, y); row < min(SCREEN_HEIGHT, y + height) && left «< → <=» right; row++) {":
      "A row of no width paints nothing.",
    "if (right «- → +» left === 1) pixels[start + left] = colour;": ONLY_FASTER,
    "for (let left = «2 → 3» * MOST_SHAPES; left > 0 && waiting.length > 0; left--) {":
      "No larger picture can be made.",
    "for (let left = 2 * MOST_SHAPES; left «> → >=» 0 && waiting.length > 0; left--) {":
      "No larger picture can be made.",
    "for (let step = 0; step <= min(to - from, «2 → 3» * SCREEN_WIDTH); step++) action(from + step);":
      "The further steps are off the screen.",
    "(column) => cells(column, round(column * height / (width || «1 → 2»)), 1, colour),":
      "With no width, the only column is 0.",
    "for (let column = max(0, firstColumn), next; column «< → <=» end; column = next) {":
      "The next column is off the screen, or has no letter.",
    "for (next = column + 1; next «< → <=» end && letters[next] === letter;) next++;":
      "The next column is off the screen, or has no letter.",
  },
  "games/slots/payout.ts": {
    "if (countSymbol(reels[«0 → 1»], reels) === 3) return 2;":
      "If the three reels are alike, any of them will do.",
    "if (countSymbol(reels[«0 → 1»], reels) === 3) return 20 * bet;":
      "If the three reels are alike, any of them will do.",
    "const SPINS_BY_LINE = [1, 1, 4, 3, 12, «120 → 121», 75];":
      "Both tables round to the same percentage.",
  },
  "games/triple_town/board.ts": {
    "for (let column = 0; column «< → <=» board.length; column++) {":
      "Past the edge no cell is empty.",
  },
  "games/triple_town/bot/grid.ts": {
    "#mark = «0 → 1»;": "Marks only have to be new and above 0.",
    "for (let kind = cells[cell]; POINTS[kind] «> → >=» 0; kind = cells[cell] = NEXT[kind]) {":
      "A piece without points never has enough to merge.",
    "for (let kind = cells[cell]; POINTS[kind] > «0 → 1»; kind = cells[cell] = NEXT[kind]) {":
      "No merge is worth 1 point.",
    "for (let index = «0 → 1»; index < count; index++) cells[this.found[index]] = EMPTY;":
      "The first cell found is the played one, which takes the new piece.",
    "let best = STONE, bestPoints = «0 → 1»;": "No merge is worth 1 point.",
    "for (let cell = 1; cell «< → <=» cells.length; cell++) {": "Past the end there is no bear.",
  },
  "games/triple_town/deal.ts": {
    "if (traps || merge(tried, row, column).points > «0 → 1») continue;":
      "No merge is worth 1 point.",
  },
  "games/triple_town/merging.ts": {
    "let bestPoints = «0 → 1»;": "No merge is worth 1 point.",
  },
};
