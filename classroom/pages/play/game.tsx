// An ordinary game, with the player's saves.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { decodeText } from "../../../common/decoding.ts";
import { cannotRead, causeOf, type Failure } from "../../../common/failure.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { commandText } from "../../../tui/locales/commands.ts";
import { checkSize } from "../../../tui/storage/records.ts";
import { exportRecords, importRecords } from "../../../tui/storage/transfer.ts";
import { contents, embeddedScript } from "../contents.ts";
import { download } from "../theme/mod.tsx";
import { bundleOf } from "./bundle.ts";
import { NamelessGames } from "./nameless_games.tsx";
import { playerStore } from "./player_store.ts";
import type { Request } from "./protocol.ts";
import { Cabinet } from "./screen/cabinet.tsx";
import { Screen } from "./screen/screen.tsx";
import { exportStarted, WORDS } from "./words.ts";

const MAX_PROBLEMS_SHOWN = 5;

const allGames = () =>
  contents.projects.filter(({ id, hasGame }) => hasGame && embeddedScript(`web-${id}`))
    .map(({ id }) => bundleOf(id).saveable);

interface Props {
  readonly id: string;
  readonly language: Language;
  readonly player: string;
}

export function Game({ id, language, player }: Props): JSX.Element {
  const words = WORDS[language], store = playerStore(player);
  const [openings, setOpenings] = useState(0), [isForgetful, setForgetful] = useState(false);
  const [said, say] = useState<readonly Translated[]>([]);
  const reopen = () => setOpenings((count) => count + 1);

  const turn = useMemo(() => {
    const session = bundleOf(id).open(store, language);
    return (request: Request) => {
      try {
        const frame = session.turn(request);
        setForgetful(store.isForgetful());
        if (!frame) reopen();
        return frame;
      } catch (error) {
        say([causeOf(error)]);
        if (request.inputs.length > 0) reopen();
      }
    };
  }, [id, language, store, openings]);

  function report(summary: Translated, problems: readonly Failure[]): void {
    const shown = problems.slice(0, MAX_PROBLEMS_SHOWN).map(({ text }) => text);
    const more = problems.length - shown.length, rest = `… (+${more})`;
    say([summary, ...shown, ...more > 0 ? [{ fr: rest, en: rest }] : []]);
  }

  function exportAll(): void {
    const { json, count, problems } = exportRecords(store, allGames());
    download(words.exportName, json, "application/json");
    report(exportStarted(count), problems);
  }

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      checkSize(file.size);
      const json = decodeText(new Uint8Array(await file.arrayBuffer()));
      const { added, known, problems } = importRecords(store, allGames(), json);
      report(commandText.imported(added, known), problems);
      if (added > 0) reopen(); // A game in progress has saved itself.
    } catch (error) {
      say([cannotRead(file.name, error).text]);
    }
    input.value = "";
  }

  const bar = (
    <>
      <span class="quiet game-tip">{words.tip}</span>
      <button type="button" onClick={exportAll}>{words.export}</button>
      <label class="button">
        {words.import}
        <input type="file" class="unseen" onChange={(event) => importFrom(event.currentTarget)} />
      </label>
    </>
  );
  return (
    <Cabinet class="game" language={language} bar={bar}>
      <div role="status">
        <NamelessGames
          {...{ id, language, player }}
          onAnswer={(taken) => taken ? reopen() : say([])}
        />
        {isForgetful && <p class="game-note">{words.forgetful}</p>}
        {said.map((text) => <p class="game-note" key={text.en}>{text[language]}</p>)}
      </div>
      <Screen turn={turn} language={language} takesFocus />
    </Cabinet>
  );
}
