// The game that runs beside a lesson, on the pupil's code.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { embeddedScript } from "../../contents.ts";
import { cartridgeOf, LiveGame, PaintedGame, playerStore, TakeHome } from "../../play/mod.tsx";
import { earlierWorkOf } from "../keeping/kept_work.ts";
import type { Workspace } from "./workspace.ts";

interface Props {
  readonly workspace: Workspace;
  readonly pupil?: string;
}

function OwnGame({ workspace, pupil }: Props): JSX.Element {
  const { project, work, language, marks, storageKey } = workspace;
  const earlier = useMemo(() => earlierWorkOf(pupil, project, language), []);
  const cartridge = useMemo(() => cartridgeOf({ work, earlier }, embeddedScript), [work]);
  const sources = () =>
    pupil ? { work: workspace.workNow(), earlier, author: pupil } : void workspace.askName?.();
  return (
    <PaintedGame
      {...{ cartridge, language }}
      store={playerStore(pupil ?? "")}
      liveFor={storageKey}
      marks={{ onRunStart: marks.start, onRunEnd: marks.end }}
    >
      <TakeHome language={language} sources={sources} />
    </PaintedGame>
  );
}

export function Beside({ workspace, pupil }: Props): JSX.Element {
  const { project, work, language, marks, text, storageKey: owner } = workspace;
  // The same element is not drawn again at each key.
  const game = useMemo(
    () =>
      project.game ? <OwnGame {...{ workspace, pupil }} /> : (
        <LiveGame
          {...{ project, work, language, owner }}
          onRunStart={marks.start}
          onRunEnd={marks.end}
        />
      ),
    [work],
  );
  return (
    <aside class="beside night" aria-label={text.gameTitle}>
      {workspace.hasCrashed && <p class="quiet">{text.gamePaused}</p>}
      {workspace.mayRun && game}
    </aside>
  );
}
