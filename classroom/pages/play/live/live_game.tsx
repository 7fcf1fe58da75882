// The real game, on the pupil's code.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { authorsOf, liveScript } from "../../../feedback/live.ts";
import { memoised } from "../../../memo.ts";
import { embeddedScript } from "../../contents.ts";
import type { Project } from "../../../project/types.ts";
import type { Work } from "../../../work/work.ts";
import type { Language } from "../../../../games/language.ts";
import { Cabinet } from "../screen/cabinet.tsx";
import { Screen } from "../screen/screen.tsx";
import { WORDS } from "../words.ts";
import { Functions } from "./functions.tsx";
import { Fault } from "./fault.tsx";
import type { LiveCode } from "./messages.ts";
import { startRemote } from "./remote.ts";
import { type LiveSource, type RunMarks, useLive } from "./use_live.ts";

interface Props extends RunMarks {
  readonly project: Project;
  readonly work: Work;
  readonly language: Language;
  /** Tells one pupil's lesson from another's. */
  readonly owner: string;
}

function versionOf(work: Work, language: Language): LiveCode {
  const authors = authorsOf(work, false);
  return { script: liveScript(work, false), codeLanguage: work.language, language, authors };
}

const workerCode = memoised((id: string) =>
  `${embeddedScript(`web-${id}`)};\n${embeddedScript("web-live")}`
);

function sourceOf(work: Work, language: Language): LiveSource {
  const { id, packed, exercises } = work.project, version = versionOf(work, language);
  return {
    key: `${language} ${version.script}`,
    start: () => startRemote(workerCode(id), { packed }),
    version: () => version,
    isExercise: (name) => exercises.some((each) => each.name === name),
  };
}

function Panel({ work, language, owner, ...marks }: Props): JSX.Element {
  const words = WORDS[language];
  const source = useMemo(() => sourceOf(work, language), [work, language]);
  const { turn, status, calls, resume, startAnew } = useLive(source, owner, marks);
  const bar = (
    <>
      <strong class={`live-state ${status.phase}`}>{words[status.phase]}</strong>
      <button type="button" onClick={startAnew}>{words.newGame}</button>
    </>
  );
  return (
    <Cabinet class="live" language={language} bar={bar}>
      <Screen turn={turn} language={language}>
        <Fault fault={status.fault} language={language} advice={words.recovers} onResume={resume} />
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
