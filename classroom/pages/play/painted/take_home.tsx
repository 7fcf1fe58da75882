// The button that writes a game as one file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { causeOf } from "../../../../common/failure.ts";
import type { Language } from "../../../../games/language.ts";
import type { GameSources } from "../../../feedback/game/code.ts";
import { Sentence } from "../../../feedback/views/sentence.tsx";
import { embeddedScript } from "../../contents.ts";
import { Dialog, download } from "../../theme/mod.tsx";
import { WORDS } from "../words.ts";
import { gamePageOf } from "./game_page.ts";

interface Props {
  readonly language: Language;
  /** Gives nothing if the pupil has been asked for something first. */
  sources(): GameSources | undefined;
}

export function TakeHome({ language, sources }: Props): JSX.Element {
  const words = WORDS[language], [said, say] = useState<readonly string[]>();
  function write(): void {
    try {
      const given = sources();
      if (!given) return;
      const { fileName, html, missing } = gamePageOf(given, language, embeddedScript);
      download(fileName, html, "text/html");
      say([
        words.takenHome(fileName),
        ...missing.length > 0 ? [words.stillNeeds(missing.join(", "))] : [],
      ]);
    } catch (error) {
      say([causeOf(error)[language]]);
    }
  }
  return (
    <>
      <button type="button" onClick={write}>{words.takeHome}</button>
      {said && (
        <Dialog title={words.takeHome} onClose={() => say(undefined)}>
          {said.map((text) => (
            <p key={text}>
              <Sentence text={text} />
            </p>
          ))}
          <button type="button" onClick={() => say(undefined)}>OK</button>
        </Dialog>
      )}
    </>
  );
}
