// Sample data: a made-up pupil, who works with the English names.
const pickSymbol = (symbols) => symbols[Math.floor(Math.random() * symbols.length)];
const spinReels = (symbols, size = 3) => size ? pickSymbol(symbols) + spinReels(symbols, size - 1) : "";
const countSymbol = (symbol, reels) => [...reels].reduce((n, c) => n + (c === symbol), 0);
const hasRepeatedSymbol = (symbols, reels) => [...symbols].some((s) => countSymbol(s, reels) > 1);

function payout(reels, bet) {
  const sorted = [...reels].sort().join("");
  if (sorted === "777") return bet * 100;
  if (sorted === "ΩΩΩ") return bet * 50;
  if (/^(.)\1\1$/.test(sorted)) return bet * 20;
  if (sorted === "7ΩΩ") return bet * 10;
  if (/^7(.)\1$/.test(sorted)) return bet * 5;
  return /(.)\1/.test(sorted) ? 0 : bet * 2;
}

function askBet(pot) {
  const bet = +prompt("Bet?");
  return bet % 1 === 0 && bet >= 10 && bet <= pot ? bet : askBet(pot);
}

const askToContinue = () => prompt("Again?") === "y";
const showMachine = (reels, won) => console.log(reels, "->", won);

function mainGame() {
  let pot = 500;
  do {
    const bet = askBet(pot), reels = spinReels(SYMBOLS);
    showMachine(reels, payout(reels, bet));
    pot += payout(reels, bet) - bet;
  } while (pot >= 10 && askToContinue());
  return pot;
}

function averagePayout(spins) {
  let sum = 0;
  for (let i = spins; i--;) sum += payout(spinReels(SYMBOLS), 1);
  return sum / spins;
}
