import * as v from "valibot";
import { WrongCall } from "../../../common/failure.ts";
import { inBoth } from "../../../common/language.ts";
import { DISCS, game, type Settings } from "../../../games/hanoi/game.ts";
import type { Move, Pegs } from "../../../games/hanoi/pegs.ts";
import { hanoiText } from "../../locales/hanoi.ts";
import { Whole } from "../../storage/records.ts";
import type { GameScreen } from "../../app.ts";
import { drawBay } from "./backdrop.ts";
import { showEnding } from "./dialogs.ts";
import { OPTIONS } from "./options.ts";
import { DIFFICULTIES, showSetup } from "./setup.ts";
import { drawEmblem, drawPreview } from "./stills.ts";
import type { Ui } from "./ui.ts";
import { update } from "./update.ts";
import { view, wake } from "./view.ts";

export const hanoiScreen: GameScreen<Settings, Pegs, Move, Ui> = {
  game,
  settingsSchema: v.object({
    difficulty: v.picklist(DIFFICULTIES),
    pegs: v.picklist([3, 4]),
    scrambled: v.boolean(),
  }),
  moveSchema: v.object({ from: Whole, to: Whole }),
  words: hanoiText,
  command: {
    name: game.id,
    help: inBoth(hanoiText, (text) => text.command),
    flags: [
      {
        name: "difficulty",
        value: DIFFICULTIES.join("|"),
        accepts: DIFFICULTIES,
        help: inBoth(hanoiText, (text) => text.difficultyFlag),
      },
      {
        name: "pegs",
        value: "3|4",
        accepts: { min: 3, max: 4 },
        help: inBoth(hanoiText, (text) => text.pegsFlag),
      },
      { name: "scrambled", help: inBoth(hanoiText, (text) => text.scrambledFlag) },
    ],
  },
  settingsFromCall({ flags: { difficulty, pegs, scrambled } }) {
    if (!difficulty && !pegs && !scrambled) return undefined;
    if (pegs === 4 && difficulty === "expert") {
      throw new WrongCall(inBoth(hanoiText, (text) => text.noExpert));
    }
    return {
      difficulty: DIFFICULTIES.find((level) => level === difficulty) ?? "easy",
      pegs: pegs === 4 ? 4 : 3,
      scrambled: scrambled === true,
    };
  },
  options: OPTIONS,
  logoColours: [0xffffaf, 0xffd75f, 0xffaf5f, 0xff875f],
  drawBackdrop: drawBay,
  drawEmblem,
  drawPreview,
  newGame: showSetup,
  freshUi: (run, app) => ({
    minimum: game.solve!(game.start(run.settings, run.seed)).length,
    beganAt: app.now,
    cursor: 0,
  }),
  showEnding,
  update,
  view,
  wake,
  progress({ settings, state, moves }, language) {
    const text = hanoiText[language];
    const discs = DISCS[settings.difficulty];
    const placed = state.at(-1)!.filter((disc, level) => disc === discs - level).length;
    const variants = [settings.pegs === 4 && text.fourPegs, settings.scrambled && text.scrambled]
      .filter(Boolean);
    const position = variants.length > 0
      ? variants.join(", ")
      : `${placed}/${discs} ${text.placed}`;
    return `${text.difficulties[settings.difficulty]} · ${
      text.moveCount(moves.length)
    } · ${position}`;
  },
};
