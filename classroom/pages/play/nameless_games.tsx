// Games that were played with no name. They go to a pupil only when that pupil says so.
import type { JSX } from "preact";
import type { Language } from "../../../games/language.ts";
import { playerStore } from "./player_store.ts";
import { WORDS } from "./words.ts";

interface Props {
  readonly id: string;
  readonly language: Language;
  readonly player: string;
  onAnswer(areTaken: boolean): void;
}

export function NamelessGames({ id, language, player, onAnswer }: Props): JSX.Element | null {
  const words = WORDS[language], nameless = playerStore(""), own = playerStore(player);
  const declined = `declined/${id}`, known = own.read(declined)?.split("\n") ?? [];
  const [saves, scores] = ["saves", "scores"].map((kind) =>
    nameless.list(`${kind}/${id}`).filter((key) => !known.includes(key))
  );
  const keys = [...saves, ...scores];
  function take(): void {
    for (const key of keys) {
      const text = nameless.read(key);
      if (text !== undefined) own.write(key, text);
      if (!own.isForgetful()) nameless.remove(key);
    }
    const options = nameless.list("options").filter((key) => own.read(key) === undefined);
    for (const key of options) own.write(key, nameless.read(key)!);
    answer(true);
  }
  function answer(areTaken: boolean): void {
    own.write(declined, [...known, ...keys].join("\n"));
    onAnswer(areTaken);
  }
  return player === "" || keys.length === 0 ? null : (
    <p class="game-note row">
      <span>{words.nameless(saves.length, scores.length)}</span>
      <button type="button" onClick={take}>{words.mine}</button>
      <button type="button" onClick={() => answer(false)}>{words.notMine}</button>
    </p>
  );
}
