// An open project's painted game, on its solutions.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Language } from "../../../games/language.ts";
import { readWork } from "../../work/work.ts";
import { embeddedScript } from "../contents.ts";
import { embeddedProject } from "../embedded.ts";
import { cartridgeOf, PaintedGame, playerStore } from "../play/mod.tsx";

interface Props {
  readonly id: string;
  readonly language: Language;
  readonly player: string;
}

export function FinishedGame({ id, language, player }: Props): JSX.Element {
  const cartridge = useMemo(
    () =>
      cartridgeOf(
        { work: readWork(embeddedProject(id), [], language), isSolved: true },
        embeddedScript,
      ),
    [id],
  );
  return <PaintedGame {...{ cartridge, language }} store={playerStore(player)} />;
}
