// Watching the computer play: its speed, and the buttons that go with it.
import type { Language, Translated } from "../../games/language.ts";
import type { App } from "../app.ts";
import { shellText } from "../locales/shell.ts";
import { chosen, type Option } from "../storage/options.ts";
import { type Button, keyButton } from "../widgets/button.ts";
import { setOption } from "./options.ts";

/** Its values are moves a second. */
export function speedOption(id: string, label: Translated, speeds: readonly number[]): Option {
  const name = (speed: number): Translated => {
    const plural = speed > 1 ? "s" : "";
    return { fr: `${speed} coup${plural}/s`, en: `${speed} move${plural}/s` };
  };
  return {
    id,
    label,
    values: Object.fromEntries(speeds.map((speed) => [speed, name(speed)])),
    initial: "3",
  };
}

export function millisecondsAMove(app: App, speed: Option): number {
  return 1000 / Number(chosen(app.choices, speed));
}

export function speedName(app: App, speed: Option): string {
  return speed.values[chosen(app.choices, speed)][app.language];
}

export function changeSpeed<A extends App>(app: A, speed: Option, step: number): A {
  const speeds = Object.keys(speed.values);
  const next = speeds[speeds.indexOf(chosen(app.choices, speed)) + step];
  return next ? setOption(app, speed, next) : app;
}

/** The buttons of a game with undo and hints, or those of the computer's play while it is watched. */
export function helperButtons(
  language: Language,
  watchLabel: string,
  isWatching: boolean,
): Button[] {
  const text = shellText[language];
  return isWatching
    ? [keyButton("-", text.slower), keyButton("+", text.faster), keyButton("s", text.stop)]
    : [
      keyButton("u", text.undo),
      keyButton("r", text.redo),
      keyButton("h", text.hint),
      keyButton("s", watchLabel),
    ];
}
