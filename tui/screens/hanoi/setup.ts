// A new game: the towers rise one after another, then the player chooses a difficulty.
import { DISCS, type Settings } from "../../../games/hanoi/game.ts";
import { type App, FRAME_MS, open, type Screen, show } from "../../app.ts";
import { easeOut, phase } from "../../art/motion.ts";
import { hanoiText } from "../../locales/hanoi.ts";
import { shellText } from "../../locales/shell.ts";
import { type Choices, chosen } from "../../storage/options.ts";
import { ranking } from "../../storage/scores.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import { type Dialog, dialog } from "../../widgets/dialog.ts";
import type { Item } from "../../widgets/menu.ts";
import { sceneOf } from "../bars.ts";
import { isNarrow } from "../frame.ts";
import { showMainMenu } from "../main_menu.ts";
import { optionItem } from "../options.ts";
import { startGame } from "../play.ts";
import { ageOf } from "../shared_options.ts";
import { drawBay } from "./backdrop.ts";
import { layOut } from "./layout.ts";
import { appearanceOf, FOUR_PEGS, SCRAMBLED } from "./options.ts";
import { drawRod, drawTable } from "./pieces.ts";
import { categoryOf, describeBest } from "./ui.ts";

const RISE_MS = 260;

export const DIFFICULTIES = Object.keys(DISCS) as Settings["difficulty"][];

function variantOf(choices: Choices): Omit<Settings, "difficulty"> {
  return {
    pegs: chosen(choices, FOUR_PEGS) === "yes" ? 4 : 3,
    scrambled: chosen(choices, SCRAMBLED) === "yes",
  };
}

export function showSetup(app: App): App {
  const since = app.now;
  const question = dialog(describeQuestion);
  const isRising = (app: App): boolean =>
    app.stack.length === 1 && ageOf(app, since) < variantOf(app.choices).pegs * RISE_MS;
  const towers: Screen = {
    update(app, event) {
      if (event.type === "key") return question.update(open(app, question), event);
      return event.type === "press" || !isRising(app) ? open(app, question) : app;
    },
    view: (app, canvas) =>
      drawRisingTowers(app, canvas, isRising(app) ? ageOf(app, since) : Infinity),
    wake: (app) => app.stack.length === 1 ? FRAME_MS : undefined,
  };
  const shown = show({ ...app, run: undefined, autosave: undefined }, towers);
  return isRising(shown) ? shown : open(shown, question);
}

function drawRisingTowers(app: App, canvas: Canvas, age: number): void {
  const { pegs } = variantOf(app.choices);
  const scene = sceneOf(canvas);
  const layout = layOut(scene, pegs, DISCS.easy, appearanceOf(app.choices), isNarrow(canvas));
  drawBay(canvas, scene);
  drawTable(canvas, layout);
  for (let peg = 0; peg < pegs; peg++) {
    const rod = layout.rod(peg);
    const height = Math.round(rod.height * easeOut(phase(age - peg * RISE_MS, RISE_MS)));
    drawRod(canvas, layout, { ...rod, top: layout.ground - height, height });
  }
}

function describeQuestion(app: App): Dialog {
  const variant = variantOf(app.choices);
  const levels = DIFFICULTIES.filter((level) => variant.pegs === 3 || level !== "expert");
  return {
    title: hanoiText[app.language].whichDifficulty,
    items: [
      ...DIFFICULTIES.map((difficulty, index) =>
        levels.includes(difficulty)
          ? { ...difficultyItem(app, { ...variant, difficulty }), keys: [String(index + 1)] }
          : unavailableItem(app)
      ),
      optionItem(app, FOUR_PEGS),
      optionItem(app, SCRAMBLED),
      { label: shellText[app.language].back, choose: showMainMenu },
    ],
    within: (canvas) => ({ ...canvas.bounds, y: 1, height: Math.max(11, canvas.height >> 1) }),
    escape: showMainMenu,
  };
}

/** Keeps its row, so that the other items stay under the pointer when four towers are chosen. */
function unavailableItem({ language }: App): Item {
  const text = hanoiText[language];
  return { label: text.difficulties.expert, detail: text.threePegsOnly, choose: (app) => app };
}

function difficultyItem({ language, scores }: App, settings: Settings): Item {
  const text = hanoiText[language];
  const [unaided] = ranking(scores, categoryOf(settings));
  const best = unaided ?? ranking(scores, categoryOf(settings), true)[0];
  const record = best
    ? describeBest(best, language) + (unaided ? "" : ` ${shellText[language].assisted}`)
    : "";
  return {
    label: `${text.difficulties[settings.difficulty].padEnd(10)}${
      text.discs(DISCS[settings.difficulty]).padStart(10)
    }`,
    detail: record.padStart(18),
    choose: (app) => startGame(app, settings),
  };
}
