// What is worth a look, and changes no mark by itself.
import { digest } from "../../../digest.ts";
import { withPair } from "../../../marking/class/answers.ts";
import type { Likeness } from "../../../marking/likeness/likenesses.ts";
import { headline, SideBySide } from "../../../marking/reports/likeness_view.tsx";
import { pageWords } from "../../../marking/reports/page_words.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { markerFor } from "../intake/taking.ts";
import type { Intake } from "../intake/use_intake.ts";
import { type Decision, Folded } from "./decision.tsx";
import { words } from "./words.ts";

export function toBeSeen({ language }: CurrentMarking, title: string): Decision {
  return { id: digest(title), title, leave: words[language].seen };
}

export function maybeBrief(current: CurrentMarking, intake: Intake, title: string): Decision {
  const choose = (): void =>
    intake.chooseProject(markerFor({ ...current.record.project, isBrief: true }));
  const actions = () => (
    <button type="button" onClick={choose}>{words[current.language].useBrief}</button>
  );
  return { ...toBeSeen(current, title), actions };
}

export function cutShort(current: CurrentMarking, { marking }: Intake, title: string): Decision {
  const actions = () => (
    <button type="button" onClick={marking!.retry}>{words[current.language].retry}</button>
  );
  return { ...toBeSeen(current, title), actions };
}

export function alikeWork(current: CurrentMarking, likenesses: readonly Likeness[]): Decision[] {
  const { project, language } = current, text = words[language];
  return likenesses.map((likeness) => {
    const { kind, pupils } = likeness;
    const keys = current.results.members.filter(({ name }) => pupils.includes(name))
      .map(({ key }) => key);
    const content = () => <SideBySide {...{ project, likeness, language }} />;
    return {
      id: `alike ${kind} ${digest(keys.join())}`,
      title: headline(likeness, language),
      leave: text.seen,
      detail: () => <Folded label={pageWords[language].compare} content={content} />,
      actions: () =>
        kind === "pupils" && keys.length <= 3 && (
          <button
            type="button"
            onClick={() => current.change((record) => withPair(record, keys))}
          >
            {text.arePair}
          </button>
        ),
    };
  });
}
