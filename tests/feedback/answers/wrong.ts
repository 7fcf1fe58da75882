// Subtly wrong answers, model-written and model-labelled: by project, each with its fault, and with
// the mistake that must be named where there is one.
const spin = (body: string): string =>
  `function spinReels(s, n = 3) { let r = ""; for (let i = 0; i < n; i++) r += ${body}; return r; }`;
const average = (result: string): string =>
  `function averagePayout(n) { let t = 0; for (let i = 0; i < n; i++) t += payout(spinReels(SYMBOLS), 1); return ${result}; }`;
const serial = (digit: string): string =>
  `function createSerialNumber() { const d = () => ~~(Math.random() * 10); let s = ""; for (let i = 0; i < 8; i++) s += ${digit}; return s; }`;
const bear = (choice: string): string =>
  `let turn = 0;\nfunction bearStep(b, r, c) { const f = neighbours(b, r, c).filter(([i, j]) => b[i][j] == "."); return f.length ? f[${choice}] : [r, c]; }`;
const crystal = (kinds: string, score: string, beats: string): string =>
  `function crystalSymbol(b, r, c) { let best = "P", most = 0; for (const s of ${kinds}) { const t = withSymbol(b, r, c, s), p = ${score}(t, r, c).points; if (connectedGroup(t, r, c).length > 2 && p ${beats} most) [best, most] = [s, p]; } return best; }`;

const shuffled = (list: string): string => `[...${list}].sort(() => Math.random() - 0.5)`;
const page = (name: string, body: string): string =>
  `function ${name}(t, s) { const n = (c) => countColour(t, c), odd = isSerialOdd(s); ${body} }`;
const four = (red: string, yellow: string): string =>
  page(
    "wireAmongFour",
    `if (${red} && odd) return t.lastIndexOf(RED); if (t[3] == YELLOW && !n(RED) || n(BLUE) == 1) return 0; return ${yellow} ? 3 : 1;`,
  );
const five = (second: string, green: string): string =>
  page(
    "wireAmongFive",
    `if (t[4] == GREEN && odd) return 3; return ${second} || ${green} ? 0 : 1;`,
  );
const six = (white: string, red: string): string =>
  page(
    "wireAmongSix",
    `if (!n(YELLOW) && odd) return 2; return n(YELLOW) == 1 && ${white} || ${red} ? 3 : 5;`,
  );
const merging = (times: string): string =>
  `function merge(b, r, c) { const s = b[r][c], g = connectedGroup(b, r, c), k = neededToMerge(s); if (g.length < k) return { board: b, points: 0 }; for (const [i, j] of g) b = withSymbol(b, i, j, "."); return { board: withSymbol(b, r, c, mergedInto(s)), points: mergePoints(s) * (${times}) }; }`;
const group = (joins: string): string =>
  `function connectedGroup(b, r, c) { const g = [[r, c]]; for (const [y, x] of g) for (const [i, j] of neighbours(b, y, x)) if (${joins} && !g.some((k) => k[0] == i && k[1] == j)) g.push([i, j]); return g; }`;
const step = (choice: string): string =>
  `function bearStep(b, r, c) { const f = neighbours(b, r, c).filter(([i, j]) => b[i][j] == "."); return f.length ? ${choice} : [r, c]; }`;

export const WRONG: Record<string, [fault: string, code: string, mistake?: string][]> = {
  basics: [
    ["one decimal", `const double = (x) => Math.round(x * 20) / 10;`],
    ["three decimals", `const double = (x) => +(2 * x).toFixed(3);`],
    ["single precision", `const double = (x) => Math.fround(2 * x);`],
    [
      "a sum in cents",
      `const sumOf = (t) => Math.round(100 * t.reduce((s, x) => s + x, 0)) / 100;`,
    ],
    ["a sum never below zero", `const sumOf = (t) => Math.max(0, t.reduce((s, x) => s + x, 0));`],
    ["a sum from its first item", `const sumOf = (t) => t.reduce((s, x) => s + x);`],
    [
      "counts to a hundred",
      `const countUpTo = (n) => Array.from({ length: 100 }, (_, i) => i + 1).slice(0, n);`,
    ],
    ["forgets hundreds", `const isTeenager = (a) => /1[3-9]/.test(String(a));`],
    ["whole numbers only", `const double = (x) => x << 1;`],
    ["compares texts", `const isTeenager = (a) => String(a) >= "13" && String(a) < "20";`],
    ["skips negatives", `const sumOf = (t) => t.reduce((s, x) => x > 0 ? s + x : s, 0);`],
    [
      "stops at a zero",
      `function sumOf(t) { let s = 0; for (let i = 0; t[i]; i++) s += t[i]; return s; }`,
    ],
    [
      "sorts as texts",
      `const countUpTo = (n) => Array.from({ length: n }, (_, i) => n - i).sort();`,
    ],
  ],
  slots: [
    ["first of a biased shuffle", `const pickSymbol = (s) => ${shuffled("s")}[0];`],
    ["last of a biased shuffle", `const pickSymbol = (s) => ${shuffled("s")}.pop();`],
    ["a biased shuffle for each reel", spin(`${shuffled("s")}[0]`)],
    [
      "a digit's remainder",
      `const pickSymbol = (s) => s[Math.floor(Math.random() * 10) % s.length];`,
    ],
    [
      "counts runs",
      `const countSymbol = (s, t) => (t.match(new RegExp(s + "+", "g")) ?? []).length;`,
    ],
    ["counts up to three", `const countSymbol = (s, t) => Math.min(3, t.split(s).length - 1);`],
    [
      "adds the symbols up",
      `const hasRepeatedSymbol = (s, t) => [...t].filter((c) => s.includes(c)).length > 1;`,
    ],
    [
      "an average of a thousand at most",
      `function averagePayout(n) { n = Math.min(n, 1000); let t = 0; for (let i = 0; i < n; i++) t += payout(spinReels(SYMBOLS), 1); return t / n; }`,
    ],
    ["a counter", `let n = 0;\nconst pickSymbol = (s) => s[n++ % s.length];`, "not-by-chance"],
    ["the clock", `const pickSymbol = (s) => s[Date.now() % s.length];`],
    [
      "the same game every time",
      `let x = 42;\nfunction pickSymbol(s) { x = x * 48271 % 2147483647; return s[Math.floor(x / 2147483647 * s.length)]; }`,
      "not-by-chance",
    ],
    [
      "never twice running",
      `let last;\nfunction pickSymbol(s) { let c; do c = s[~~(Math.random() * s.length)]; while (c == last && s.length > 1); return last = c; }`,
      "not-by-chance",
    ],
    ["the third copies the second", spin(`i == 2 ? r[1] : pickSymbol(s)`), "not-independent"],
    [
      "the third follows the first",
      spin(`i == 2 ? s[(s.indexOf(r[0]) + 1) % s.length] : pickSymbol(s)`),
    ],
    [
      "the third is the sum of the others",
      spin(`i == 2 ? s[(s.indexOf(r[0]) + s.indexOf(r[1])) % s.length] : pickSymbol(s)`),
    ],
    [
      "never three alike",
      spin(`i == 2 && r[0] == r[1] ? pickSymbol(s.replace(r[0], "") || s) : pickSymbol(s)`),
    ],
    ["repeats after three", spin(`i > 2 ? r[i - 3] : pickSymbol(s)`)],
    [
      "starts where the last spin ended",
      `let last = "";\n${spin(`last = i == 0 && last && s.includes(last) ? last : pickSymbol(s)`)}`,
    ],
    ["at most three", `const countSymbol = (s, r) => Math.min(3, r.split(s).length - 1);`],
    [
      "exactly twice",
      `const hasRepeatedSymbol = (s, r) => [...s].some((c) => countSymbol(c, r) == 2);`,
    ],
    [
      "side by side only",
      `const hasRepeatedSymbol = (s, r) => [...s].some((c) => r.includes(c + c));`,
    ],
    [
      "caps the bet",
      `function payout(r, b) { const k = [...r].sort().join(""), n = new Set(r).size; return Math.min(b, 500) * ({ "777": 100, "ΩΩΩ": 50, "7ΩΩ": 10 }[k] ?? (n == 1 ? 20 : n == 3 ? 2 : k[0] == "7" && k[1] == k[2] ? 5 : 0)); }`,
    ],
    ["rounded", average("Math.round(t / n)"), "not-an-average"],
    ["rounded to cents", average("Number((t / n).toFixed(2))"), "not-an-average"],
    ["one spin short in the division", average("t / Math.max(1, n - 1)")],
  ],
  bomb: [
    ["three yellows at most", five("n(RED) == 1 && n(YELLOW) > 1 && n(YELLOW) < 4", "n(GREEN)")],
    ["four greens at most", five("n(RED) == 1 && n(YELLOW) > 1", "n(GREEN) % 5")],
    ["four whites at most", six("n(WHITE) > 1 && n(WHITE) < 5", "n(RED)")],
    ["five reds at most", six("n(WHITE) > 1", "n(RED) % 6")],
    ["two or three reds", four("[2, 3].includes(n(RED))", "n(YELLOW) > 1")],
    ["exactly two yellows", four("n(RED) > 1", "n(YELLOW) == 2")],
    [
      "a biased shuffle for each wire",
      `const createCombination = (n) => Array.from({ length: n }, () => ${
        shuffled("COLOURS")
      }[0]);`,
    ],
    ["a biased shuffle for each digit", serial(`${shuffled('"0123456789"')}[0]`)],
    [
      "drops repeated wires",
      `const createBomb = (t) => t.filter((c, i) => i < 2 || c != t[i - 1] || c != t[i - 2]).map((c) => Array(8).fill(c));`,
    ],
    [
      "rows as long as there are wires",
      `const createBomb = (t) => t.map((c) => Array(t.length + 2).fill(c));`,
    ],
    [
      "the last digit among the last four",
      `const isSerialOdd = (s) => /[13579]\\D{0,3}$/.test(s);`,
    ],
    [
      "the last wire copies the first",
      `function createCombination(n) { const c = Array.from({ length: n }, () => COLOURS[~~(Math.random() * 5)]); if (n == 6) c[5] = c[0]; return c; }`,
    ],
    [
      "keeps its draws",
      `const kept = {};\nconst createCombination = (n) => kept[n] ??= Array.from({ length: n }, () => COLOURS[~~(Math.random() * 5)]);`,
    ],
    [
      "French names in a constant",
      `const noms = ["rouge", "vert", "jaune", "bleu", "blanc"];\nconst createCombination = (n) => Array.from({ length: n }, () => noms[~~(Math.random() * 5)]);`,
      "quoted-colour",
    ],
    [
      "one French name",
      `const wireAmongThree = (t) => !t.includes(RED) || (t[2] == RED && t[0] == 'bleu' && t[1] == BLUE) ? 1 : 2;`,
      "quoted-colour",
    ],
    [
      "a constant in quotes",
      `const wireAmongFive = (t, s) => t[4] == "VERT" && isSerialOdd(s) ? 3 : countColour(t, RED) == 1 && countColour(t, YELLOW) > 1 || t.includes(GREEN) ? 0 : 1;`,
      "quoted-colour",
    ],
    ["always even", serial("i == 7 ? d() % 5 * 2 : d()")],
    ["four digits twice", serial("i > 3 ? s[i - 4] : d()")],
    ["a check digit", serial("i == 7 ? (+s[6] + 3) % 10 : d()")],
    [
      "five wires at most",
      `const countColour = (t, c) => Math.min(5, t.filter((x) => x == c).length);`,
    ],
    [
      "reverses its argument",
      `function lastWireOf(t, c) { const i = t.reverse().indexOf(c); return i < 0 ? -1 : t.length - 1 - i; }`,
      "changes-argument",
    ],
    [
      "takes 0 for no digit",
      `const isSerialOdd = (s) => [...s].map(Number).findLast(Boolean) % 2 == 1;`,
    ],
    [
      "never reads the first place",
      `function isSerialOdd(s) { for (let i = 7; i > 0; i--) if (/\\d/.test(s[i])) return s[i] % 2 == 1; return false; }`,
    ],
    [
      "two serials",
      `const createAlphanumericSerial = () => Math.random() < 0.5 ? "A1B2C3D4" : "1A2B3C4D";`,
    ],
  ],
  hanoi: [
    ["32 bits", `const countMoves = (n) => (1 << n) - 1;`],
    ["32 bits without a sign", `const countMoves = (n) => (2 ** n - 1) >>> 0;`],
    ["shifts in a recursion", `const countMoves = (n) => n ? countMoves(n - 1) << 1 | 1 : 0;`],
    [
      "four pegs at most",
      `const isSolved = (p) => p.slice(0, Math.min(3, p.length - 1)).every((t) => !t.length);`,
    ],
    [
      "the last peg is the fullest",
      `const isSolved = (p) => !p[0].length && p.at(-1).length > p.slice(0, -1).flat().length;`,
    ],
    [
      "only onto the next size",
      `const canMove = (p, a, b) => p[a].length > 0 && (!p[b].length || (p[b].at(-1) - p[a].at(-1)) % 2 == 1);`,
    ],
    [
      "sorts a peg as texts",
      `function moveDisc(p, a, b) { p = p.map((t) => [...t]); p[b].push(p[a].pop()); p[b].sort().reverse(); return p; }`,
    ],
    [
      "thirty moves at most",
      `const playMoves = (p, m) => m.slice(0, 30).reduce((q, k) => moveDisc(q, k.from, k.to), p);`,
    ],
    [
      "finds a disc in a text",
      `function gatherDiscs(p, n, to) { if (!n) return []; const at = p.findIndex((t) => t.join().includes(n)), o = 3 - at - to; return at == to ? gatherDiscs(p, n - 1, to) : [...gatherDiscs(p, n - 1, o), { from: at, to }, ...moveTower(n - 1, o, to, at)]; }`,
    ],
    [
      "one empty peg twice",
      `function createPegs(n) { const e = []; return [Array.from({ length: n }, (_, i) => n - i), e, e]; }`,
      "shared-rows",
    ],
    ["sorts as texts", `const topDisc = (p) => p.toSorted()[0] ?? 0;`],
    [
      "the same peg",
      `function canMove(p, a, b) { const m = topDisc(p[a]), t = topDisc(p[b]); return m > 0 && (t == 0 || m <= t); }`,
    ],
    [
      "10 for an empty peg",
      `const canMove = (p, a, b) => p[a].length > 0 && topDisc(p[a]) < (topDisc(p[b]) || 10);`,
    ],
    [
      "compares texts",
      `const canMove = (p, a, b) => p[a].length > 0 && (!p[b].length || "" + topDisc(p[a]) < "" + topDisc(p[b]));`,
    ],
    [
      "three pegs",
      `function moveDisc(p, a, b) { const q = [[...p[0]], [...p[1]], [...p[2]]]; q[b].push(q[a].pop()); return q; }`,
    ],
    ["forgets the second of four", `const isSolved = (p) => !p[0].length && !p.at(-2).length;`],
    [
      "empties the moves",
      `function playMoves(p, m) { while (m.length) { const { from, to } = m.shift(); p = moveDisc(p, from, to); } return p; }`,
    ],
    ["searches a text", `const findDisc = (p, d) => p.findIndex((t) => String(t).includes(d));`],
    [
      "gathers every disc",
      `function gatherDiscs(p, _, goal) { const go = (n, to) => { const from = findDisc(p, n), o = 3 - from - to; return !n ? [] : from == to ? go(n - 1, to) : [...go(n - 1, o), { from, to }, ...moveTower(n - 1, o, to, from)]; }; return go(p.flat().length, goal); }`,
    ],
  ],
  "triple-town": [
    ["first of a biased shuffle", step(`${shuffled("f")}[0]`), "uneven"],
    ["last of a biased shuffle", step(`${shuffled("f")}.pop()`), "uneven"],
    ["a die's remainder", step("f[Math.floor(Math.random() * 6) % f.length]"), "uneven"],
    ["double for up to three more", merging("g.length > k && g.length <= k + 3 ? 2 : 1")],
    ["triple for a huge group", merging("g.length > 6 ? 3 : g.length > k ? 2 : 1")],
    ["empty cells make no group", group('b[i][j] == b[r][c] && b[i][j] != "."')],
    ["grizzlies join bears", group('b[i][j].replace("G", "O") == b[r][c].replace("G", "O")')],
    ["looks five cells away", group("b[i][j] == b[r][c] && Math.abs(j - c) < 6")],
    ["the basket's row is skipped", `const isGameOver = (b) => !b.slice(1).flat().includes(".");`],
    [
      "shared rows",
      `function createBoard(n) { const r = Array(n).fill("."); return [["#", ...r.slice(1)], ...Array(n - 1).fill(r)]; }`,
      "shared-rows",
    ],
    [
      "six rows",
      `const withSymbol = (b, r, c, s) => b.slice(0, 6).map((l, i) => i == r ? l.with(c, s) : l);`,
    ],
    [
      "nine columns",
      `const emptyCells = (b) => b.flatMap((l, i) => l.flatMap((s, j) => s == "." && j < 9 ? [[i, j]] : []));`,
    ],
    ["skips the first row", `const isGameOver = (b) => !b.slice(1).flat().includes(".");`],
    [
      "six columns",
      `const neighbours = (b, r, c) => [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]].filter(([i, j]) => r + c && i + j && b[i]?.[j] && j < 6);`,
    ],
    [
      "empty neighbours only",
      `const neighbours = (b, r, c) => [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]].filter(([i, j]) => r + c && b[i]?.[j] == ".");`,
    ],
    [
      "keys that collide",
      `function connectedGroup(b, r, c) { const g = new Map([[r * 6 + c, [r, c]]]); for (const [i, j] of g.values()) for (const [x, y] of neighbours(b, i, j)) if (b[x][y] == b[r][c] && !g.has(x * 6 + y)) g.set(x * 6 + y, [x, y]); return [...g.values()]; }`,
    ],
    [
      "merges what never does",
      `function merge(b, r, c) { const s = b[r][c], g = connectedGroup(b, r, c), n = "PC".includes(s) ? 2 : 3; if (g.length < n) return { board: b, points: 0 }; for (const [i, j] of g) b = withSymbol(b, i, j, "."); return { board: withSymbol(b, r, c, mergedInto(s)), points: mergePoints(s) * (g.length > n ? 2 : 1) }; }`,
    ],
    [
      "three merges at most",
      `function cascade(board, r, c) { let points = 0; for (let i = 0; i < 3; i++) { const m = merge(board, r, c); board = m.board; points += m.points; } return { board, points }; }`,
    ],
    ["takes turns", bear("turn++ % f.length")],
    [
      "gives up after fifteen tries",
      `function bearStep(b, r, c) { const v = neighbours(b, r, c); for (let i = 0; i < 15; i++) { const [y, x] = v[~~(Math.random() * v.length)]; if (b[y][x] == ".") return [y, x]; } return [r, c]; }`,
      "not-a-free-neighbour",
    ],
    ["never the fourth way", bear("~~(Math.random() * Math.min(3, f.length))")],
    ["the last in a tie", crystal("MERGEABLE", "cascade", ">=")],
    ["one merge only", crystal("MERGEABLE", "merge", ">")],
    ["no villa", crystal(`"HBAMDCEP"`, "cascade", ">")],
    ["no stones", crystal(`"HBAMDVCE"`, "cascade", ">")],
  ],
};
