import * as v from "valibot";
import { type CommandLine, readValue } from "../../../common/command_spec.ts";
import { WrongCall } from "../../../common/failure.ts";
import { inBoth } from "../../../common/language.ts";
import { playBomb } from "../../../games/bomb/console.ts";
import { game, type Move, type Settings, type State } from "../../../games/bomb/game.ts";
import { createAlphanumericSerial } from "../../../games/bomb/serial.ts";
import { bombText } from "../../locales/bomb.ts";
import { commandText } from "../../locales/commands.ts";
import { Whole } from "../../storage/records.ts";
import type { GameScreen } from "../../app.ts";
import { manualLines } from "./manual_page.ts";
import { ALPHANUMERIC, STRIPES, TWO_PLAYERS, type Ui } from "./ui.ts";
import { drawEmblem, drawWall } from "./scene.ts";
import { askWhichBomb, settingsFor } from "./setup.ts";
import { update } from "./update.ts";
import { view, wake } from "./view.ts";

function wiresOf({ operands: [wires] }: CommandLine): number | undefined {
  return wires === undefined ? undefined : Number(readValue("bomb", wires, { min: 3, max: 6 }));
}

export const bombScreen: GameScreen<Settings, State, Move, Ui> = {
  game,
  settingsSchema: v.object({
    wires: Whole,
    timed: v.boolean(),
    alphanumeric: v.boolean(),
    twoPlayers: v.boolean(),
  }),
  moveSchema: v.union([
    v.object({ type: v.literal("cut"), wire: Whole, at: Whole }),
    v.object({ type: v.picklist(["timeout", "next"]), at: Whole }),
  ]),
  words: bombText,
  command: {
    name: game.id,
    help: inBoth(bombText, (text) => text.command),
    operands: [{ usage: "[wires]", help: inBoth(bombText, (text) => text.wiresOperand) }],
    flags: [
      { name: "plain", help: commandText.plain },
      { name: "manual", help: inBoth(bombText, (text) => text.manualFlag) },
      { name: "timed", help: inBoth(bombText, (text) => text.timedFlag) },
      { name: "alphanumeric", help: inBoth(bombText, (text) => text.alphanumericFlag) },
      { name: "two-players", help: inBoth(bombText, (text) => text.twoPlayersFlag) },
    ],
  },
  settingsFromCall(call, choices) {
    const { timed, alphanumeric, "two-players": twoPlayers } = call.flags;
    const wires = wiresOf(call);
    if (!wires && !timed && !alphanumeric && !twoPlayers) return undefined;
    const usual = settingsFor(choices, wires ?? 3, timed === true);
    return {
      ...usual,
      alphanumeric: usual.alphanumeric || !!alphanumeric,
      twoPlayers: usual.twoPlayers || !!twoPlayers,
    };
  },
  plainProgram(call) {
    const { manual, plain, timed, alphanumeric } = call.flags;
    if (manual) {
      return ({ world }) => manualLines(world.language).forEach((line) => world.say(line));
    }
    if (!plain) return undefined;
    if (timed) throw new WrongCall(inBoth(bombText, (text) => text.notPlain));
    const wires = wiresOf(call);
    return ({ world, rule }) => {
      const createSerial = alphanumeric
        ? rule("createAlphanumericSerial", createAlphanumericSerial)
        : undefined;
      rule("playBomb", playBomb)(wires ?? 3 + Math.floor(world.random() * 4), world, createSerial);
    };
  },
  options: [ALPHANUMERIC, TWO_PLAYERS, STRIPES],
  logoColours: [0xffffaf, 0xffd700, 0xff8700, 0xff5f00, 0xff0000],
  drawBackdrop: drawWall,
  drawEmblem,
  drawPreview: drawEmblem,
  newGame: askWhichBomb,
  freshUi: () => ({ cursor: 0 }),
  update,
  view,
  wake,
  progress({ settings, state }, language) {
    const text = bombText[language];
    return `${text.wires(state.bomb.length)} · ${
      settings.timed ? `${text.streak} ${state.streak}` : `n°${state.serial}`
    }`;
  },
};
