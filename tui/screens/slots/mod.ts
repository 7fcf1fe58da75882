import * as v from "valibot";
import type { CommandLine } from "../../../common/command_spec.ts";
import { because } from "../../../common/failure.ts";
import { inBoth } from "../../../common/language.ts";
import { playSlots } from "../../../games/slots/console.ts";
import { game, type Move, STAKES, type State } from "../../../games/slots/game.ts";
import type { Table } from "../../../games/slots/payout.ts";
import type { ScoreBook } from "../../../games/slots/scores.ts";
import { commandText } from "../../locales/commands.ts";
import { formatNumber } from "../../locales/format.ts";
import { slotsText } from "../../locales/slots.ts";
import { storageText } from "../../locales/storage.ts";
import type { PlainSession } from "../../plain_session.ts";
import { chosen } from "../../storage/options.ts";
import { Whole } from "../../storage/records.ts";
import { addScore, ranking, readScores } from "../../storage/scores.ts";
import { centreIn } from "../../terminal/canvas.ts";
import type { GameScreen } from "../../app.ts";
import { startGame } from "../play.ts";
import { drawCabinet } from "./cabinet.ts";
import { drawCarpet, drawPayTable, PAY_TABLE_ROWS } from "./panels.ts";
import { type Settings, TABLE, type Ui } from "./ui.ts";
import { update } from "./update.ts";
import { view, wake } from "./view.ts";

const TABLES: readonly Table[] = ["classic", "casino"];

function tableOf(call: CommandLine): Table | undefined {
  return TABLES.find((table) => table === call.flags.table);
}

/** The console program and the full screen share one top 10. */
function bookOf({ store, warn }: PlainSession, table: Table): ScoreBook {
  return {
    read() {
      const { records, problems } = readScores(store, game.id);
      problems.forEach(warn);
      return ranking(records, table).map(({ name = "?", points }) => ({ name, score: points }));
    },
    add({ name, score }) {
      try {
        addScore(store, game.id, { category: table, assisted: false, points: score, name });
      } catch (error) {
        warn(because(storageText.cannotStore, error));
      }
    },
  };
}

export const slotsScreen: GameScreen<Settings, State, Move, Ui> = {
  game,
  settingsSchema: v.object({ table: v.picklist(TABLES) }),
  moveSchema: v.union([Whole, v.literal("stop")]),
  words: slotsText,
  command: {
    name: game.id,
    help: inBoth(slotsText, (text) => text.command),
    flags: [
      { name: "plain", help: commandText.plain },
      {
        name: "table",
        value: TABLES.join("|"),
        accepts: TABLES,
        help: inBoth(slotsText, (text) => text.tableFlag),
      },
    ],
  },
  settingsFromCall(call) {
    const table = tableOf(call);
    return table && { table };
  },
  plainProgram(call) {
    if (!call.flags.plain) return undefined;
    return (session) => {
      const table = tableOf(call) ?? chosen(session.choices, TABLE);
      session.rule("playSlots", playSlots)(session.world, table, bookOf(session, table));
    };
  },
  options: [TABLE],
  logoColours: [0xffffff, 0xffffaf, 0xffd700, 0xd7af00],
  drawBackdrop: drawCarpet,
  drawEmblem: (canvas, rect) =>
    void drawCabinet(canvas, rect, { positions: [1, 4, 5], lever: 0, chase: 0 }, 0),
  drawPreview: (canvas, rect, { choices, language }) =>
    drawPayTable(
      canvas,
      centreIn(rect, rect.width, PAY_TABLE_ROWS),
      chosen(choices, TABLE),
      language,
    ),
  newGame: (app) => startGame(app, { table: chosen(app.choices, TABLE) }),
  freshUi: ({ state }) => ({
    bet: String(Math.min(state.pot, state.last?.bet ?? STAKES.leastBet)),
    isTyping: false,
  }),
  update,
  view,
  wake,
  progress({ state: { table, pot, spins } }, language) {
    const text = slotsText[language];
    return `${formatNumber(pot, language)} € · ${text.spinCount(spins)} · ${
      TABLE.values[table][language]
    }`;
  },
};
