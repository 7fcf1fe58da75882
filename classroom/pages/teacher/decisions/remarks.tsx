// What is worth a look, and changes no mark by itself.
import { digest } from "../../../digest.ts";
import { withPair } from "../../../marking/class/answers.ts";
import type { Likeness } from "../../../marking/likeness/likenesses.ts";
import { headline, SideBySide } from "../../../marking/reports/likeness_view.tsx";
import { pageWords } from "../../../marking/reports/page_words.ts";
import type { Desk } from "../desk.ts";
import { markerFor } from "../intake/taking.ts";
import type { Intake } from "../intake/use_intake.ts";
import { type Decision, Folded } from "./decision.tsx";
import { words } from "./words.ts";

export function toBeSeen({ language }: Desk, title: string): Decision {
  return { id: digest(title), title, leave: words[language].seen };
}

export function maybeBrief(desk: Desk, intake: Intake, title: string): Decision {
  const choose = (): void =>
    intake.chooseProject(markerFor({ ...desk.record.project, isBrief: true }));
  const actions = () => (
    <button type="button" onClick={choose}>{words[desk.language].useBrief}</button>
  );
  return { ...toBeSeen(desk, title), actions };
}

export function cutShort(desk: Desk, { marking }: Intake, title: string): Decision {
  const actions = () => (
    <button type="button" onClick={marking!.retry}>{words[desk.language].retry}</button>
  );
  return { ...toBeSeen(desk, title), actions };
}

export function alikeWork(desk: Desk, likenesses: readonly Likeness[]): Decision[] {
  const { project, language } = desk, text = words[language];
  return likenesses.map((likeness) => {
    const { kind, pupils } = likeness;
    const keys = desk.results.members.filter(({ name }) => pupils.includes(name))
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
            onClick={() => desk.change((record) => withPair(record, keys))}
          >
            {text.arePair}
          </button>
        ),
    };
  });
}
