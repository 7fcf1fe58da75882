// Right answers in unusual styles, model-written and model-labelled: by project, each with its style.
export const RIGHT: Record<string, [style: string, code: string][]> = {
  basics: [
    ["a sum", `const double = (x) => x + x;`],
    ["a distance", `const isTeenager = (a) => Math.abs(a - 16) <= 3;`],
    ["recursion", `function sumOf([x, ...r]) { return x === undefined ? 0 : x + sumOf(r); }`],
    [
      "empties a copy",
      `function sumOf(t) { const c = [...t]; let s = 0; while (c.length) s += c.pop(); return s; }`,
    ],
    ["keys", `const countUpTo = (n) => [...Array(n + 1).keys()].slice(1);`],
  ],
  slots: [
    [
      "a shuffle",
      `const pickSymbol = (s) => [...s].map((c) => [Math.random(), c]).sort((a, b) => a[0] - b[0])[0][1];`,
    ],
    [
      "a reservoir",
      `function pickSymbol(s) { let k, n = 0; for (const c of s) if (Math.random() * ++n < 1) k = c; return k; }`,
    ],
    [
      "a large number's remainder",
      `const pickSymbol = (s) => s[Math.floor(Math.random() * 1e9) % s.length];`,
    ],
    [
      "a generator seeded by chance",
      `let x = 1 + Math.floor(Math.random() * 2e9);\nfunction pickSymbol(s) { x = x * 48271 % 2147483647; return s[Math.floor(x / 2147483647 * s.length)]; }`,
    ],
    [
      "a random step from the last",
      `let at = 0;\nfunction pickSymbol(s) { at = (at + Math.floor(Math.random() * s.length)) % s.length; return s[at]; }`,
    ],
    [
      "refuses a size of 0",
      `function spinReels(s, n = 3) { if (n < 1) throw new Error("no"); let r = ""; while (r.length < n) r += pickSymbol(s); return r; }`,
    ],
    [
      "stops at one reel",
      `function spinReels(s, n = 3) { return pickSymbol(s) + (n === 1 ? "" : spinReels(s, n - 1)); }`,
    ],
    [
      "one draw for all reels",
      `function spinReels(s, n = 3) { let x = Math.floor(Math.random() * s.length ** n), r = ""; for (; n--; x = Math.floor(x / s.length)) r += s[x % s.length]; return r; }`,
    ],
    ["what is removed", `const countSymbol = (s, r) => r.length - r.replaceAll(s, "").length;`],
    [
      "first and last",
      `const hasRepeatedSymbol = (s, r) => [...s].some((c) => r.indexOf(c) !== r.lastIndexOf(c));`,
    ],
    [
      "a sorted key",
      `function payout(r, b) { const k = [...r].sort().join(""), n = new Set(r).size; return b * ({ "777": 100, "ΩΩΩ": 50, "7ΩΩ": 10 }[k] ?? (n == 1 ? 20 : n == 3 ? 2 : k[0] == "7" && k[1] == k[2] ? 5 : 0)); }`,
    ],
    [
      "a running mean",
      `function averagePayout(n) { let m = 0; for (let i = 1; i <= n; i++) m += (payout(spinReels(SYMBOLS), 1) - m) / i; return m; }`,
    ],
    [
      "a bet of 10",
      `function averagePayout(n) { let t = 0; for (let i = n; i--;) t += payout(spinReels(SYMBOLS), 10) / 10 / n; return t; }`,
    ],
    [
      "a list of spins",
      `function expectedPayout(s) { const all = [1, 2, 3].reduce((l) => l.flatMap((x) => [...s].map((c) => x + c)), [""]); return all.reduce((t, r) => t + payout(r, 1) / all.length, 0); }`,
    ],
  ],
  bomb: [
    [
      "its own order",
      `const createCombination = (n) => Array.from({ length: n }, () => [WHITE, BLUE, RED, GREEN, YELLOW][Math.ceil(Math.random() * 5) - 1]);`,
    ],
    [
      "cuts six down",
      `const createCombination = (n) => Array(6).fill(0).map(() => COLOURS[~~(Math.random() * 5)]).slice(-n);`,
    ],
    [
      "one row a colour, which nothing changes",
      `function createBomb(c) { const rows = {}; return c.map((x) => rows[x] ??= Array(8).fill(x)); }`,
    ],
    [
      "padding",
      `const createSerialNumber = () => String(Math.floor(Math.random() * 1e8)).padStart(8, "0");`,
    ],
    ["decimals", `const createSerialNumber = () => Math.random().toFixed(12).slice(2, 10);`],
    ["adds booleans", `const countColour = (t, c) => t.reduce((n, x) => n + (x == c), 0);`],
    [
      "reverses a copy",
      `function lastWireOf(t, c) { const i = t.toReversed().indexOf(c); return i < 0 ? -1 : t.length - 1 - i; }`,
    ],
    ["a pattern", `const isSerialOdd = (s) => /[13579]\\D*$/.test(s);`],
    [
      "leaves out the idle rule",
      `const wireAmongThree = (t) => !t.includes(RED) || (t[2] == RED && t[0] == BLUE && t[1] == BLUE) ? 1 : 2;`,
    ],
    [
      "the colours' own values",
      `const wireAmongSix = (t, s) => !t.includes("yellow") && s[7] % 2 ? 2 : countColour(t, "yellow") == 1 && countColour(t, "white") > 1 || t.includes("red") ? 3 : 5;`,
    ],
    [
      "a table of pages",
      `const wireToCut = (b, s) => [wireAmongThree, wireAmongFour, wireAmongFive, wireAmongSix][b.length - 3](b.map((r) => r.at(-1)), s);`,
    ],
    [
      "exactly one digit",
      `function createAlphanumericSerial() { const at = ~~(Math.random() * 8); return Array.from({ length: 8 }, (_, i) => i == at ? ~~(Math.random() * 10) : String.fromCharCode(65 + ~~(Math.random() * 26))).join(""); }`,
    ],
  ],
  hanoi: [
    [
      "calls itself twice",
      `const countMoves = (n) => n ? countMoves(n - 1) + 1 + countMoves(n - 1) : 0;`,
    ],
    [
      "counts one by one",
      `function countMoves(n) { let k = 0; while (k + 1 < 2 ** n) k++; return k; }`,
    ],
    [
      "a sum of powers",
      `function countMoves(n) { let k = 0; for (let i = 0; i < n; i++) k += 2 ** i; return k; }`,
    ],
    [
      "refuses no disc",
      `function createPegs(n) { if (n < 1) throw new Error("no"); return [0, 1, 2].map((p) => p ? [] : [...Array(n)].map((_, i) => n - i)); }`,
    ],
    ["the smallest", `const topDisc = (p) => p.length && Math.min(...p);`],
    [
      "infinity",
      `const canMove = (p, a, b) => (p[a].at(-1) ?? Infinity) < (p[b].at(-1) ?? Infinity);`,
    ],
    [
      "the same peg apart",
      `const canMove = (p, a, b) => a != b && p[a].length > 0 && p[b].every((d) => d >= topDisc(p[a]));`,
    ],
    [
      "keeps the untouched pegs",
      `const moveDisc = (p, a, b) => p.with(a, p[a].slice(0, -1)).with(b, [...p[b], p[a].at(-1)]);`,
    ],
    [
      "through JSON",
      `function moveDisc(p, a, b) { p = JSON.parse(JSON.stringify(p)); p[b].push(p[a].pop()); return p; }`,
    ],
    ["counts", `const isSolved = (p) => p.flat().length == p.at(-1).length;`],
    [
      "reduce",
      `const playMoves = (p, m) => m.reduce((q, { from, to }) => moveDisc(q, from, to), p);`,
    ],
    [
      "two calls",
      `function countMoves(n) { return n ? countMoves(n - 1) + 1 + countMoves(n - 1) : 0; }`,
    ],
    [
      "a stack of jobs",
      `function moveTower(...job) { const m = [], s = [job]; while (s.length) { const [n, a, b, c] = s.pop(); if (n == 1) m.push({ to: b, from: a }); else if (n) s.push([n - 1, c, b, a], [1, a, b, c], [n - 1, a, c, b]); } return m; }`,
    ],
    ["findIndex", `const findDisc = (p, d) => p.findIndex((t) => new Set(t).has(d));`],
    [
      "stops at one disc",
      `function gatherDiscs(p, n, to) { const from = findDisc(p, n), o = 3 - from - to; if (n == 1) return from == to ? [] : [{ from, to }]; return from == to ? gatherDiscs(p, n - 1, to) : gatherDiscs(p, n - 1, o).concat({ from, to }, moveTower(n - 1, o, to, from)); }`,
    ],
  ],
  "triple-town": [
    [
      "from text",
      `const createBoard = (n) => ("#" + ".".repeat(n * n - 1)).match(RegExp(".".repeat(n), "g")).map((r) => [...r]);`,
    ],
    ["copies one row", `const withSymbol = (b, r, c, s) => b.with(r, b[r].with(c, s));`],
    [
      "one loop",
      `const emptyCells = (b) => b.flat().flatMap((s, i) => s == "." ? [[Math.floor(i / b.length), i % b.length]] : []);`,
    ],
    ["as text", `const isGameOver = (b) => !String(b).includes(".");`],
    [
      "scans the board",
      `const neighbours = (b, r, c) => b.flatMap((l, i) => l.map((_, j) => [i, j])).filter(([i, j]) => r + c && i + j && Math.hypot(i - r, j - c) == 1).reverse();`,
    ],
    [
      "until nothing changes",
      `function connectedGroup(b, r, c) { const g = new Set([r * 10 + c]); for (let n = 0; n < g.size;) { n = g.size; b.forEach((l, i) => l.forEach((s, j) => { if (s == b[r][c] && neighbours(b, i, j).some(([x, y]) => g.has(x * 10 + y))) g.add(i * 10 + j); })); } return [...g].map((k) => [Math.floor(k / 10), k % 10]); }`,
    ],
    [
      "paints a copy",
      `function connectedGroup(b, r, c) { const p = b.map((l) => [...l]); const go = (i, j) => p[i]?.[j] !== b[r][c] ? [] : (p[i][j] = "", [[i, j], ...go(i + 1, j), ...go(i - 1, j), ...go(i, j + 1), ...go(i, j - 1)]); return go(r, c); }`,
    ],
    [
      "a loop",
      `function cascade(board, r, c) { for (let points = 0;;) { const m = merge(board, r, c); if (!m.points) return { points, board }; board = m.board; points += m.points; } }`,
    ],
    [
      "tries again",
      `function bearStep(b, r, c) { const n = neighbours(b, r, c); if (n.every(([i, j]) => b[i][j] != ".")) return [r, c]; for (;;) { const [i, j] = n[~~(Math.random() * n.length)]; if (b[i][j] == ".") return [i, j]; } }`,
    ],
    [
      "a stable sort",
      `const crystalSymbol = (b, r, c) => [...MERGEABLE].filter((s) => connectedGroup(withSymbol(b, r, c, s), r, c).length > 2).sort((s, t) => cascade(withSymbol(b, r, c, t), r, c).points - cascade(withSymbol(b, r, c, s), r, c).points)[0] ?? "P";`,
    ],
  ],
};
