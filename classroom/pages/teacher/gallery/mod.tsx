// The class's games, side by side. Each can be played, and given points beside its write-up.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { inBoth } from "../../../../common/language.ts";
import type { Result } from "../../../marking/marks.ts";
import { markedQuestionsOf } from "../../../project/questions.ts";
import { PaintedGame } from "../../play/painted/painted_game.tsx";
import { AnswerCard } from "../by_hand/answer_card.tsx";
import { Code } from "../by_hand/function_card.tsx";
import { SchemeForm } from "../by_hand/scheme_form.tsx";
import { markText, WholeCard } from "../by_hand/whole_card.tsx";
import type { CurrentMarking } from "../current_marking.ts";
import { Cover } from "./cover.tsx";
import { gamesOf, type ShownGame } from "./games.ts";
import { WORDS } from "./words.ts";

/** Partners have one entry. */
interface Entry {
  readonly id: string;
  readonly title: string;
  readonly result: Result;
  readonly games: Promise<ShownGame[]>;
}

function entriesOf(current: CurrentMarking): Entry[] {
  const handed = current.results.results.filter(({ pupil }) => pupil.counted);
  return [...Map.groupBy(handed, ({ pupil }) => pupil.counted!.handIn.id)].map(([id, all]) => ({
    id,
    title: all.map(({ name }) => name).join(", "),
    result: all[0],
    games: gamesOf(current, all[0].pupil),
  }));
}

/** The game's menu draws its title in pixels, which no mask could read afterwards. */
function withMaskedTitle(game: ShownGame, mask: CurrentMarking["mask"]): ShownGame {
  return mask ? { ...game, code: { ...game.code, title: inBoth(game.code.title, mask) } } : game;
}

function Played(
  { games, language, mask }: Pick<Entry, "games"> & Pick<CurrentMarking, "language" | "mask">,
): JSX.Element {
  const [loaded, setLoaded] = useState<ShownGame[]>(), [chosen, choose] = useState(0);
  useEffect(() => void games.then(setLoaded), []);
  const all = useMemo(() => loaded?.map((game) => withMaskedTitle(game, mask)), [loaded, !mask]);
  const shown = all?.[chosen], text = WORDS[language];
  if (!shown) return <p class="slip">{loaded && text.noGame}</p>;
  return (
    <div>
      {all.length > 1 && (
        <p class="row">
          {all.map(({ code }, at) => (
            <button
              type="button"
              key={at}
              aria-pressed={at === chosen}
              onClick={() => choose(at)}
            >
              {code.title[language]}
            </button>
          ))}
        </p>
      )}
      <PaintedGame key={chosen} cartridge={shown} {...{ language, mask }} />
      {shown.source && (
        <details>
          <summary>{text.code}</summary>
          <Code code={mask?.(shown.source) ?? shown.source} label={text.code} />
        </details>
      )}
    </div>
  );
}

export function Gallery({ current }: { current: CurrentMarking }): JSX.Element {
  const { language, mask, project, results: { scheme } } = current, text = WORDS[language];
  const entries = useMemo(() => entriesOf(current), [current.results]);
  const [shown, show] = useState<string>();
  const at = entries.findIndex(({ id }) => id === shown),
    heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [shown]);
  if (at < 0) {
    return (
      <div class="by-hand gallery">
        <SchemeForm current={current} />
        {entries.length === 0 && <p>{text.nobody}</p>}
        <div class="games">
          {entries.map(({ id, title, result, games }) => (
            <button
              key={id}
              type="button"
              onClick={() => show(id)}
            >
              <Cover {...{ games, language, mask }} />
              <b>{title}</b> <span class="quiet">{markText(current, result)}</span>
            </button>
          ))}
        </div>
      </div>
    );
  }
  const { id, title, result, games } = entries[at];
  const turn = (step: number, label: string): JSX.Element => (
    <button
      type="button"
      disabled={!entries[at + step]}
      onClick={() => show(entries[at + step].id)}
    >
      {label}
    </button>
  );
  return (
    <div class="by-hand gallery">
      <div class="row">
        <h2 ref={heading} tabIndex={-1}>{title}</h2>
        <button type="button" onClick={() => show(undefined)}>{text.all}</button>
        {turn(-1, `← ${text.previous}`)}
        {turn(1, `${text.next} →`)}
      </div>
      <div class="on-stage" key={id}>
        <Played {...{ games, language, mask }} />
        <div class="stop">
          {markedQuestionsOf(project).map((question) => (
            <AnswerCard
              key={question.index}
              {...{ current, question, result }}
              title={question.title[language]}
            />
          ))}
          <WholeCard {...{ current, title, result }} />
          {scheme.criteria.length === 0 && <p class="quiet">{text.noCriteria}</p>}
        </div>
      </div>
      <SchemeForm current={current} />
    </div>
  );
}
