// A painted game, in the sandbox. It needs no parser, so that a page of its own stays small.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import { WIDE } from "../../../../tui/screens/frame.ts";
import { foldersOf, isWithin, recordsOf } from "../../../../tui/storage/mirror.ts";
import type { Store } from "../../../../tui/storage/store.ts";
import type { GameCode } from "../../../feedback/game/machine.ts";
import { Fault } from "../live/fault.tsx";
import type { PaintedVersion } from "../live/messages.ts";
import { startRemote } from "../live/remote.ts";
import { type LiveSource, type RunMarks, useLive } from "../live/use_live.ts";
import { Cabinet } from "../screen/cabinet.tsx";
import { Screen } from "../screen/screen.tsx";
import { WORDS } from "../words.ts";

/** Everything that a painted game runs on. It is plain data. */
export interface Cartridge {
  readonly code: GameCode;
  readonly prelude: string;
  /** The script of its worker. */
  readonly player: string;
}

/** A game's code writes its records, and must not fill the storage that holds pupils' work. */
const MOST_CHARACTERS = 500_000;

interface Props {
  readonly cartridge: Cartridge;
  readonly language: Language;
  /** Without one, nothing is kept. */
  readonly store?: Store;
  /** Beside its code: the game then goes on from one version to the next, under this key. */
  readonly liveFor?: string;
  readonly marks?: RunMarks;
  /** Hides words of the picture. */
  mask?(text: string): string;
  /** More for the bar. */
  readonly children?: ComponentChildren;
}

function sourceOf(
  { cartridge: { code, prelude, player }, language, store, liveFor }: Props,
  onFull: () => void,
): LiveSource {
  const records = () => store ? recordsOf(store, code.id) : [];
  return {
    key: JSON.stringify([language, code]),
    startsAtOnce: liveFor === undefined,
    start: () => startRemote(player),
    version: (): PaintedVersion => ({
      code,
      prelude,
      language,
      records: records(),
      isLive: liveFor !== undefined,
    }),
    onChanges(changes) {
      for (const [key, text] of changes.filter(([key]) => isWithin(foldersOf(code.id), key))) {
        const others = records().reduce(
          (sum, [other, kept = ""]) => other === key ? sum : sum + other.length + kept.length,
          0,
        );
        if (text === undefined) store?.remove(key);
        else if (others + text.length <= MOST_CHARACTERS) store?.write(key, text);
        else onFull();
      }
    },
  };
}

export function PaintedGame(props: Props): JSX.Element {
  const { cartridge, language, store, liveFor, marks, mask, children } = props,
    words = WORDS[language];
  const [isFull, setFull] = useState(false),
    isLive = liveFor !== undefined,
    { missing } = cartridge.code;
  const source = useMemo(() => sourceOf(props, () => setFull(true)), [cartridge, language, store]);
  const { turn, status, resume, startAnew } = useLive(source, liveFor ?? "", marks);
  const bar = (
    <>
      {isLive
        ? <strong class={`live-state ${status.phase}`}>{words[status.phase]}</strong>
        : <span class="quiet game-tip">{words.paintedTip}</span>}
      {isLive && <button type="button" onClick={startAnew}>{words.newGame}</button>}
      {children}
    </>
  );
  return (
    <Cabinet class={`painted ${isLive ? "beside-code" : "game"}`} language={language} bar={bar}>
      <Screen {...{ turn, language, mask }} grid={WIDE} takesFocus={!isLive}>
        <Fault
          fault={mask && status.fault
            ? { fr: mask(status.fault.fr), en: mask(status.fault.en) }
            : status.fault}
          language={language}
          advice={isLive ? words.recovers : undefined}
          onResume={resume}
        />
      </Screen>
      <div role="status">
        {missing.length > 0 && <p class="game-note">{words.stillNeeds(missing.join(", "))}</p>}
        {isFull && <p class="game-note">{words.tooManySaves}</p>}
      </div>
    </Cabinet>
  );
}
