import { both, type ExerciseSpec, type Judge, numbersIn, rule, screensOf } from "@recre/kit";
import { STAKES } from "../../../games/slots/game.ts";
import { storedBook } from "../../../games/slots/scores.ts";
import { endingsOf } from "../endings.ts";
import { spinsIn } from "../shown.ts";

/** With the player they fill the table: one above any score of one round, the others below. */
const EARLIER = [
  "Grace",
  "Alan",
  "Hedy",
  "Edsger",
  "Radia",
  "Donald",
  "Frances",
  "Niklaus",
  "Barbara",
]
  .map((name, rank) => ({ name, score: rank === 0 ? 4242 : -50 - 37 * rank }));

/** The name may be asked for at any time, and so be typed as an aside. */
const recordsAndShows: Judge = (runs, { answers = [] }) =>
  runs.every((run) => {
      const storage = { getItem: (key: string) => run.stored?.[key] ?? null, setItem() {} };
      let entries;
      try {
        entries = [...storedBook(storage).read()];
      } catch {
        return false; // The program wrote something else there.
      }
      const screens = screensOf(run);
      const { name, score } = entries.at(-1) ?? {};
      const player = String(name).toLowerCase();
      const shown = screens.slice(2).join("").toLowerCase();
      // A greeting may hold the player's name before the table does.
      const table = shown.slice(shown.indexOf(EARLIER[0].name.toLowerCase()));
      const numbers = numbersIn(shown);
      return entries.length === EARLIER.length + 1 &&
        [answers[2], ...run.asides ?? []].some((typed) => typed.toLowerCase() === player) &&
        endingsOf(answers, (turn) => spinsIn(screens[turn + 1] ?? "")).has(`${score}/2`) &&
        table.includes(player) && numbers.includes(score!) &&
        EARLIER.every((line) =>
          shown.includes(line.name.toLowerCase()) && numbers.includes(line.score)
        );
    })
    ? undefined
    : {
      id: "table-not-shown",
      fr:
        "Après la partie, demandez le nom, enregistrez le score, puis affichez le nom et le score des 10 lignes du classement.",
      en:
        "After the game, ask for the name, record the score, then print the name and the score of all 10 lines of the table.",
    };

export default {
  name: "playSlots",
  fr: {
    name: "jouer_bandit",
    summary:
      "Joue une partie, demande le nom du joueur, enregistre son score, puis affiche les 10 meilleurs scores.",
    parameters: {},
  },
  points: 1,
  bonus: true,
  talks: true,
  isProgram: true,
  rules: [
    rule(
      "enregistre, puis affiche le classement",
      "records, then prints the table",
      () => [{
        args: [],
        answers: [`${2 * STAKES.leastBet}`, "n", "Linus"],
        uses: [2, 3],
        yesAndNo: ["o", "n"],
        repeat: 3,
        stored: { "recre-slots-scores": JSON.stringify(EARLIER) },
      }],
      recordsAndShows,
    ),
  ],
  hints: [
    both(
      "main_game() renvoie le score. Gardez-le dans une constante.",
      "mainGame() returns the score. Keep it in a constant.",
    ),
    both(
      "Appelez sauve_score avant get_score, pour que le joueur se voie dans le classement.",
      "Call saveScore before getScores, so that the player sees their own line.",
    ),
    both(
      "Chaque ligne du classement a deux champs : ligne.name et ligne.score.",
      "Each line of the table has two fields: entry.name and entry.score.",
    ),
  ],
} satisfies ExerciseSpec;
