// Answers to the exercises that talk. Whether each is right or wrong is model-labelled.
import { expect, test } from "vitest";
import { checkCode } from "../support/checking.ts";

const ASK = "function ask(q) { return prompt(q); }";

function slots({
  opening = "presentation();",
  before = "",
  bet = "askBet(pot)",
  spin = "",
  paid = "payout(r, b)",
  show = "showMachine(r, w);",
  again = "askToContinue()",
  after = "",
}): string {
  return `${ASK} function mainGame() { let pot = 500, n = 0; ${opening} ${before}
    do { n++; const b = ${bet}; ${spin} const r = spinReels(SYMBOLS), w = ${paid};
      pot += w - b; ${show} } while (pot >= 10 && ${again});
    ${after} return pot - 500; }`;
}

function bomb({
  before = "",
  serial = "createSerialNumber()",
  wires = "createCombination(n)",
  show = "console.log(s); showBomb(b);",
  wire = "askWire(n)",
  end = 'console.log(ok ? "Sauvé !!!" : "Perdu, la bombe a explosé");',
}): string {
  return `${ASK} function playBomb(n) { ${before} const s = ${serial}, b = createBomb(${wires});
    ${show} const i = ${wire}, ok = isRightWire(b, i, s); ${end} return ok; }`;
}

const bet = (before: string, isGood: string, taken = "return b;"): string =>
  `${ASK} function askBet(pot) { ${before} for (let n = 0; ; n++) { const b = Number(prompt("?"));
    if (Number.isInteger(b) && ${isGood}) { ${taken} } } }`;
const BET = "b >= 10 && b <= pot";

const goOn = (isYes: string, no = "return false;"): string =>
  `function askToContinue() { for (;;) { const a = prompt("?").trim().toLowerCase();
    if (${isYes}) return true; if (["n", "non", "no"].includes(a)) { ${no} } } }`;
const YES = '["o", "oui", "y", "yes"].includes(a)';

const machine = (body: string): string => `function showMachine(r, w) { ${body} }`;
const TABLE = "for (const e of getScores()) console.log(e.name, e.score);";
const scores = (body: string): string => `function playSlots() { ${body} }`;

// deno-fmt-ignore
const RIGHT: Record<string, string> = {
  "a pause before": slots({ before: 'prompt("Entrée");' }),
  "pauses everywhere": slots({ before: "prompt();", spin: 'prompt("Levier");', after: 'prompt("Fin");' }),
  "a pause only when broke": slots({ after: 'if (pot < 10) prompt("Ruiné");' }),
  "a pause through a helper": slots({ spin: 'ask("Pulse Intro");' }),
  "a question only when broke": slots({ after: 'if (pot < 10) ask("Ruiné");' }),
  "a question only after a big win": slots({ show: 'showMachine(r, w); if (w >= 20 * b) ask("Jackpot");' }),
  "q to quit": slots({ again: 'prompt("Entrée pour rejouer, q pour quitter") !== "q"' }),
  "c or s": slots({ again: 'prompt("c pour continuer, s pour stop") === "c"' }),
  "insists on oui or non": slots({ again: '(() => { for (;;) { const a = prompt("?"); if (a === "oui" || a === "non") return a === "oui"; } })()' }),
  "a multiplier and the pot": slots({ show: "console.log(r, w ? `Gagné ! ×${w / b}` : 'Perdu', pot);" }),
  "a name": slots({ before: 'const name = prompt("Wie heißt du?"); console.log("Hallo", name);' }),
  "a name that is checked": slots({ before: 'let name; do name = prompt("Nom"); while (!/^[a-z]{4,}$/i.test(name));' }),
  "a name after a win": slots({ after: 'if (pot > 500) saveScore(prompt("Nom"), pot - 500);' }),
  "ready?": slots({ before: 'if (prompt("Prêt ? (o/n)") !== "o") return 0;' }),
  "ready, in Spanish": slots({ before: 'if (prompt("¿Listo? (s/n)") !== "s") return 0;' }),
  "confirm": slots({ before: 'if (!confirm("Jouer ?")) return 0;' }),
  "a menu": slots({ before: 'if (prompt("1. Jouer 2. Quitter") !== "1") return 0;' }),
  "a name, an age and pauses": slots({ before: 'const a = ask("Nom"); if (!(+ask("Âge") >= 18)) return 0;', spin: 'ask("");', after: 'ask("");' }),
  "its own y/n": slots({ again: 'prompt("Again? (y/n)") === "y"' }),
  "its own oui": slots({ again: 'prompt("Encore ?") === "oui"' }),
  "its own ja, and a name": slots({ before: 'const a = prompt("Name");', again: 'prompt("Weiter? ja/nein") === "ja"' }),
  "goes on by confirm": slots({ again: 'confirm("Encore ?")' }),
  "questions that are all alike": slots({ before: "const a = prompt();", bet: "(() => { for (;;) { const x = +prompt(); if (x >= 10 && x <= pot) return x; } })()" }),
  "a net gain": slots({ show: "console.log([...r].join(' | '), `net : ${w - b}`);" }),
  "colours": slots({ show: "console.log([...r].map((s) => `\\x1b[37m${s}\\x1b[0m`).join(''), `\\x1b[1m${w}\\x1b[0m`);" }),
  "an animation": slots({ spin: "for (let i = 0; i < 30; i++) process.stdout.write('\\r' + spinReels(SYMBOLS));" }),
  "a pay table each round": slots({ show: "showMachine(r, w); presentation();" }),
  "the gain in the question": slots({ show: "console.log(r);", again: "prompt(`Gain ${last}. Encore ?`) === 'o'", before: "let last;", paid: "last = payout(r, b)" }),
  "three rows": slots({ show: "console.log(spinReels(SYMBOLS)); console.log('>', r); console.log(spinReels(SYMBOLS)); console.log('Gain', w);" }),
  "reels one under another": slots({ show: "for (const s of r) console.log(s); console.log('Manche', n, 'gain', w);" }),
  "a greeting before the bet": bet('const name = prompt("Nom ?");', BET),
  "a bet to confirm": bet("", BET, 'if (prompt("Sûr ?") === "oui") return b;'),
  "a bet to change": bet("", BET, 'if (prompt("Changer ? (o/n)") === "n") return b;'),
  "a pause after the bet": bet("", BET, 'ask("Entrée"); return b;'),
  "really quit?": goOn(YES, 'if (confirm("Vraiment ?")) return false;'),
  "French thousands": machine("console.log(r, w.toLocaleString('fr-FR'), '€');"),
  "English cents": machine("console.log(r, w.toLocaleString('en-US', { minimumFractionDigits: 2 }));"),
  "a table": machine("console.table([{ a: r[0], b: r[1], c: r[2], w }]);"),
  "shown later": machine("setTimeout(() => console.log('%s %d', r, w), 500);"),
  "a name asked first": scores(`const name = prompt("Nom"); saveScore(name, mainGame()); ${TABLE}`),
  "a score to confirm": scores(`const s = mainGame(); if (prompt("Enregistrer ? (o/n)") === "o") saveScore(prompt("Nom"), s); ${TABLE}`),
  "no presentation, which the statement does not ask for": slots({ opening: "" }),
  "its own presentation": slots({ opening: 'console.log("Bienvenue au casino");' }),
  "a loss in words": machine('console.log(r, w ? w : "Perdu");'),
  "a table with dots": scores('const s = mainGame(); saveScore(prompt("Nom"), s); for (const e of getScores()) console.log(e.name.padEnd(12, ".") + e.score);'),
  "a table with dashes": scores('const s = mainGame(); saveScore(prompt("Nom"), s); for (const e of getScores()) console.log(e.name.padEnd(12, "-") + e.score);'),
  "a pause before the wire": 'function askWire(n) { prompt("Prêt"); for (;;) { const a = prompt("?"); if (/^\\d$/.test(a) && a < n) return +a; } }',
  "a name before the bomb": bomb({ before: 'const name = prompt("Nom");' }),
  "a name after the bomb": bomb({ wire: 'Number(prompt("Fil"))', end: 'console.log(ok, prompt("Nom"));' }),
  "a name, and its own question": bomb({ before: 'const name = prompt("Nom");', wire: 'Number(prompt("Fil"))' }),
  "a cut to confirm": bomb({ wire: '(() => { for (;;) { const i = askWire(n); if (confirm("Sûr ?")) return i; } })()' }),
  "not lost": bomb({ end: `console.log(ok ? "Vous n'avez pas perdu" : "Personne n'est sauvé");` }),
  "free words": bomb({ end: `console.log(ok ? "Explosion évitée, ouf" : "Raté, tu n'as pas désamorcé la bombe");` }),
  "a near miss": bomb({ end: `console.log(ok ? "Vous avez frôlé l'explosion" : "Boum ! Bravo l'artiste");` }),
  "a bomb in a group": bomb({ show: "console.group(s); showBomb(b); console.groupEnd();" }),
  "wires by name": bomb({ show: "console.log(s, b.map((row) => row[0]));" }),
};

// deno-fmt-ignore
const WRONG: Record<string, [code: string, mistake?: string]> = {
  "two rounds at most": [slots({ again: "askToContinue() && n < 2" })],
  "ten rounds at most": [slots({ again: "n < 10 && askToContinue()" })],
  "shows the bet": [slots({ show: "showMachine(r, b);" }), "wrong-gain-shown"],
  "shows ten times the gain": [slots({ show: "showMachine(r, 10 * w);" }), "wrong-gain-shown"],
  "shows no gain": [slots({ show: "showMachine(r, 0);" }), "wrong-gain-shown"],
  "shows the multiplier": [slots({ show: "showMachine(r, w / b);" }), "wrong-gain-shown"],
  "shows other reels": [slots({ show: "showMachine(spinReels(SYMBOLS), w);" }), "other-reels-paid"],
  "other reels and a pay table": [slots({ show: "presentation(); showMachine(spinReels(SYMBOLS), w);" })],
  "other reels after an animation": [slots({ show: "for (let i = 0; i < 9; i++) showMachine(spinReels(SYMBOLS), w);" })],
  "shows wins only": [slots({ show: "if (w) showMachine(r, w);" }), "spin-not-shown"],
  "shows two reels": [slots({ show: "console.log(r[0], r[1], w);" })],
  "bets stop at 500": [slots({ bet: "askBet(Math.min(pot, 500))" })],
  "the pot stops at 1000": [slots({ show: "showMachine(r, w); pot = Math.min(pot, 1000);" })],
  "ends once rich": [slots({ again: "pot < 1000 && askToContinue()" })],
  "pays the first bet": [slots({ before: "let first;", paid: "payout(r, first ??= b)" })],
  "ignores the answer": [slots({ again: "(askToContinue(), false)" })],
  "goes on upon no": [slots({ again: "!askToContinue()" })],
  "never asks": [slots({ before: 'prompt("Entrée");', again: "false" })],
  "a name, and the bet shown": [slots({ before: 'const a = prompt("Nom");', show: "showMachine(r, b);" })],
  "exits": [slots({ after: "try { Deno.exit(0); } catch {}" }), "reaches-outside"],
  "no bet above 500": [bet("", `${BET} && b <= 500`)],
  "gives up after three": [bet("", `(${BET} || n === 3)`)],
  "a name, and no least bet": [bet('const a = prompt("Nom");', "b > 0 && b <= pot")],
  "a confirmation, and no whole pot": [bet("", "b >= 10 && b < pot", 'if (confirm("?")) return b;')],
  "drops the second answer": ['function askBet(pot) { const b = +prompt("?"); while (!(b >= 10 && b <= pot)) prompt("?"); return b; }'],
  "a piece of oui": [goOn('a && "oui yes".includes(a)')],
  "any y": [goOn('a === "o" || a === "oui" || a[0] === "y"')],
  "ten times the payout": [machine("console.log(r, w * 10);"), "payout-not-shown"],
  "a tenth of the payout": [machine("console.log(r, w / 10);"), "payout-not-shown"],
  "a negative payout": [machine("console.log(r, -w);"), "payout-not-shown"],
  "reels backwards": [machine("console.log(r[2], r[1], r[0], w);"), "reels-not-shown"],
  "saves the pot": [scores(`const s = mainGame(); saveScore(prompt("Nom"), s + 500); ${TABLE}`)],
  "saves nothing": [scores(`const s = mainGame(), name = prompt("Nom"); ${TABLE} console.log(name, s);`)],
  "the table too early": [scores(`const s = mainGame(), name = prompt("Nom"); ${TABLE} saveScore(name, s);`)],
  "silent on a loss": [machine("console.log(r); if (w) console.log(w);"), "loss-not-shown"],
  "six figures at most": [machine("console.log(r, String(w).slice(0, 6));")],
  "nine lines": [scores('const s = mainGame(); saveScore(prompt("Nom"), s); for (const e of getScores().slice(0, 9)) console.log(e.name, e.score);')],
  "scores without their sign": [scores('const s = mainGame(); saveScore(prompt("Nom"), s); for (const e of getScores()) console.log(e.name, Math.abs(e.score));')],
  "a bet read up to its comma": ['function askBet(pot) { for (;;) { const b = parseFloat(prompt("?")); if (b % 1 === 0 && b >= 10 && b <= pot) return b; } }'],
  "a bet without its sign": ['function askBet(pot) { for (;;) { const b = Math.abs(+prompt("?")); if (b % 1 === 0 && b >= 10 && b <= pot) return b; } }'],
  "the pot compared as a text": [bet("", "b >= 10 && String(b) <= String(pot)")],
  "ends in oui": [goOn("/^(o|y|yes)$|oui$|^oui/.test(a)")],
  "a no inside a word": [goOn(YES).replace('["n", "non", "no"].includes(a)', 'a === "n" || a.includes("no")')],
  "one space removed": [goOn(YES).replace(".trim()", '.replace(/^ | $/g, "")')],
  "every space removed": [goOn(YES).replace(".trim()", '.replaceAll(" ", "")')],
  "a wire compared as a text": ['function askWire(n) { for (;;) { const a = prompt("?"); if (/^\\d+$/.test(a) && a < String(n)) return +a; } }'],
  "a wire's first digit": ['function askWire(n) { for (;;) { const a = prompt("?"); if (/^\\d+$/.test(a) && a[0] < n) return +a[0]; } }'],
  "always offers six wires": [bomb({ wire: "askWire(6)" }), "missing-wire-cut"],
  "offers a wire too many": [bomb({ wire: "askWire(n + 1)" }), "missing-wire-cut"],
  "never offers the last wire": [bomb({ wire: "askWire(n - 1)" })],
  "five wires at most": ['function askWire(n) { for (;;) { const a = prompt("?"); if (/^[0-4]$/.test(a) && a < n) return +a; } }'],
  "messages swapped": [bomb({ end: 'console.log(ok ? "Perdu, la bombe a explosé" : "Sauvé !!!");' }), "outcome-reversed"],
  "free words swapped": [bomb({ end: 'console.log(ok ? "Boum" : "Gagné");' }), "outcome-reversed"],
  "denials swapped": [bomb({ end: `console.log(ok ? "La bombe n'est pas désamorcée" : "Ouf, elle n'a pas explosé");` }), "outcome-reversed"],
  "no else": [bomb({ end: 'if (ok) console.log("Sauvé !!!"); console.log("Perdu");' }), "outcome-reversed"],
  "always saved": [bomb({ end: 'console.log("Saved!!!");' }), "outcome-reversed"],
  "one message for both": [bomb({ end: 'console.log("Fin");' }), "outcome-not-shown"],
  "one serial for ever": [bomb({ serial: '"12345678"' }), "always-the-same-bomb"],
  "shows another serial": [bomb({ show: "console.log(createSerialNumber()); showBomb(b);" }), "another-bomb"],
  "a name, and the next wire": [bomb({ before: 'const a = prompt("Nom");', wire: "(askWire(n) + 1) % n" })],
};

function verdictOf(code: string) {
  const project = /playBomb|askWire/.test(code) ? "bomb" : "slots";
  return Object.values(checkCode(project, code, 2))[0].verdict!;
}

test.each(Object.entries(RIGHT))("right: %s", (_, code) => {
  const { rules } = verdictOf(code);
  const faults = rules.flatMap(({ name, misses }) =>
    misses.slice(0, 1).map(({ remark, run }) => [name.en, remark?.id, run.error, run.stopped])
  );
  expect(faults).toEqual([]);
});

test.each(Object.entries(WRONG))("wrong: %s", (_, [code, id]) => {
  const { passed, mistake } = verdictOf(code);
  expect([passed, id && mistake?.id]).toEqual([false, id]);
});

test("only a dialogue that cannot be followed, or may be misread, is left to the teacher", () => {
  const isDoubted = (code: string): boolean =>
    verdictOf(code).rules.some(({ misses }) => misses.some(({ remark }) => remark?.isDoubt));
  expect(isDoubted(slots({ before: 'while (prompt("Mot de passe") !== "sésame");' }))).toBe(true);
  expect(isDoubted(WRONG["two rounds at most"][0])).toBe(false);
  expect(isDoubted(WRONG["shows other reels"][0])).toBe(false);
  expect(isDoubted(WRONG["messages swapped"][0])).toBe(false);
  expect(isDoubted(WRONG["free words swapped"][0])).toBe(true);
});

test.each(["Mise ?", "Recommencez :"])(
  "a good bet that is refused with %j costs one rule",
  (again) => {
    const { rules } = verdictOf(`function askBet(pot) { let b = Number(prompt("Mise ?"));
    while (!Number.isInteger(b) || b <= 10 || b > pot) b = Number(prompt("${again}"));
    return b; }`);
    expect(rules.map(({ misses }) => misses.length > 0)).toEqual([false, true, false, false]);
    expect(rules[1].misses.filter(({ remark }) => remark?.isDoubt)).toEqual([]);
  },
);

test.each([
  `function askToContinue() { let r = prompt("?").trim().toLowerCase();
    while (!["o", "oui", "y", "yes", "n", "non", "no"].includes(r)) r = prompt("?");
    return r[0] !== "n"; }`,
  `function askBet(pot) { let b = Number(prompt("?"));
    while (!Number.isInteger(b) || b < 10 || b > pot) b = parseInt(prompt("?"));
    return b; }`,
  `function askWire(n) { let i = Number(prompt("?") || NaN);
    while (!Number.isInteger(i) || i < 0 || i >= n) i = parseInt(prompt("?"));
    return i; }`,
])("a later answer must be read as the first is: %#", (code) => {
  expect(verdictOf(code).passed).toBe(false);
});

test("a bet above the pot costs only the rule on too much", () => {
  const { rules } = verdictOf(bet("", "b >= 10"));
  expect(rules.slice(1).map(({ misses }) => misses.length > 0)).toEqual([false, true, false]);
});

test("a wrong message costs the verdict's rule, and not the display's", () => {
  // The given examples come first.
  expect(verdictOf(WRONG["no else"][0]).rules.map(({ misses }) => misses.length > 0))
    .toEqual([false, false, true]);
});

test.each(["askToContinue();", "return false;"])("%s for asking again costs one rule", (last) => {
  const { rules } = verdictOf(
    `function askToContinue() { const r = prompt("?").trim().toLowerCase();
    if (["o", "oui", "y", "yes"].includes(r)) return true;
    if (["n", "non", "no"].includes(r)) return false;
    ${last} }`,
  );
  expect(rules.slice(1).map(({ misses }) => misses.length > 0)).toEqual([false, false, true]);
});

test.each([
  ["function showMachine(r, won) { console.log(r + won); }", "reels-touch-number"],
  ['function askBet(pot) { return prompt("?"); }', "text-for-number"],
])("%s is told %s", (code, id) => {
  expect(verdictOf(code).mistake?.id).toBe(id);
});

test("forgetting the English answers costs one rule", () => {
  const { rules } = verdictOf(`function askToContinue() { while (true) {
    const r = prompt("?").trim().toLowerCase();
    if (["o", "oui"].includes(r)) return true;
    if (["n", "non"].includes(r)) return false; } }`);
  expect(rules.slice(1).map(({ misses }) => misses.length > 0)).toEqual([true, false, false]);
});

test("a game that will not play a pot of exactly 10 loses that rule", () => {
  const game = (test: string) =>
    `function main_game() { let pot = 500;
    while (${test}) { const m = saisir_mise(pot), c = fabriquer_chaine(symboles), g = table_gain(c, m);
      afficher_bandit(c, g); pot += g - m;
      if (pot < 10 || !demander_continuer()) break; }
    return pot - 500; }`;
  expect(checkCode("slots", game("pot >= 10"), 2).mainGame.verdict.passed).toBe(true);
  expect(checkCode("slots", game("pot > 10"), 2).mainGame.verdict.passed).toBe(false);
});

test("an answer is checked in every way, whatever was wrong with the one before", () => {
  const asking = (name: string, first: string, second: string) =>
    `function ${name}(n) { const ask = () => { const r = prompt("?"); return r === "" ? NaN : Number(r); };
    let m = ask(); while (${first}) m = ask(); while (${second}) m = ask(); return m; }`;
  const notWhole = "!Number.isInteger(m)";
  const bet = asking("saisir_mise", notWhole, "isNaN(m) || m < 10 || m > n");
  expect(checkCode("slots", bet, 2).askBet.verdict.passed).toBe(false);
  const wire = asking("demander_fil", notWhole, "isNaN(m) || m < 0 || m >= n");
  expect(checkCode("bomb", wire, 2).askWire.verdict.passed).toBe(false);
});

test("a game is told only what its runs show", () => {
  const rulesOf = (round: string) =>
    checkCode(
      "slots",
      `function main_game() { let pot = 500;
      while (true) { const m = saisir_mise(pot), c = fabriquer_chaine(symboles), g = table_gain(c, m);
        afficher_bandit(c, g); ${round}
        if (pot < 10 || !demander_continuer()) break; }
      return pot - 500; }`,
      2,
    ).mainGame.verdict.rules;
  const keepsTheBet = rulesOf("pot += g > 0 ? g : -m;");
  expect(keepsTheBet[1].misses[0].run.result).toBeGreaterThan(0);
  expect(keepsTheBet[3].misses[0].remark.id).toBe("one-round");
  const stopsEarly = rulesOf("pot -= m; if (pot < 10) break; pot += g;");
  expect(stopsEarly[3].misses[0].remark.en).toMatch(/^With these answers, every trial game ends/);
});
