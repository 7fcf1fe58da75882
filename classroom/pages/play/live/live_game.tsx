// The real game, on the pupil's code.
import type { JSX } from "preact";
import { Sentence } from "../../../feedback/views/view.tsx";
import type { Project } from "../../../project/types.ts";
import type { Work } from "../../../work/work.ts";
import type { Language } from "../../../../games/language.ts";
import { Cabinet } from "../screen/cabinet.tsx";
import { Screen } from "../screen/screen.tsx";
import { WORDS } from "../words.ts";
import { Functions } from "./functions.tsx";
import { type RunMarks, useLive } from "./use_live.ts";

interface Props extends RunMarks {
  readonly project: Project;
  readonly work: Work;
  readonly language: Language;
  /** Tells one pupil's lesson from another's. */
  readonly owner: string;
}

function Panel({ work, language, owner, ...marks }: Props): JSX.Element {
  const words = WORDS[language];
  const { turn, status, calls, resume, startAnew } = useLive(work, language, owner, marks);
  const bar = (
    <>
      <strong class={`live-state ${status.phase}`}>{words[status.phase]}</strong>
      <button type="button" onClick={startAnew}>{words.newGame}</button>
    </>
  );
  return (
    <Cabinet class="live" language={language} bar={bar}>
      <Screen turn={turn} language={language}>
        <div role="status">
          {status.fault && (
            <div class="live-fault" tabIndex={0}>
              <p class="live-cause">
                <Sentence text={status.fault[language]} />
              </p>
              <p class="quiet">{words.recovers}</p>
              <button type="button" onClick={resume}>{words.resume}</button>
            </div>
          )}
        </div>
      </Screen>
      <div role="status">
        {!!status.lostMoves && <p class="game-note">{words.lostMoves(status.lostMoves)}</p>}
      </div>
      <Functions work={work} calls={calls} language={language} />
    </Cabinet>
  );
}

export function LiveGame(props: Props): JSX.Element {
  return <Panel key={props.owner} {...props} />;
}
