// Marking by hand, pupil by pupil or exercise by exercise.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { exerciseName } from "../../../project/names.ts";
import { markedQuestionsOf } from "../../../project/questions.ts";
import { criterionFor, type Result } from "../../../marking/marks.ts";
import { counts, mistakeKey, sharedCause } from "../../../marking/reports/teach_again.ts";
import { words } from "../../../marking/reports/words.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { AnswerCard, Asked } from "./answer_card.tsx";
import { FunctionCard } from "./function_card.tsx";
import { useKeys } from "./keys.ts";
import { SchemeForm } from "./scheme_form.tsx";
import { markText, WholeCard } from "./whole_card.tsx";
import { WORDS } from "./words.ts";

/** A pupil, an exercise or a question. */
interface Stop {
  readonly key: string;
  readonly title: string;
  readonly figure: string;
  cards(): JSX.Element[];
}

function pupilStops(current: CurrentMarking): Stop[] {
  const { language } = current;
  const rank = (status: string): number => status === "unwritten" ? 2 : Number(status === "passed");
  return current.results.results.map((result) => ({
    key: result.pupil.key,
    title: result.name,
    figure: markText(current, result),
    cards: () => [
      <WholeCard key="" current={current} title={WORDS[language].whole} result={result} />,
      ...(result.assessment ? markedQuestionsOf(current.project) : []).map((question) => (
        <AnswerCard
          key={question.index}
          {...{ current, question, result }}
          title={question.title[language]}
        />
      )),
      ...[...result.lines.entries()].filter(([, { weight, report }]) =>
        counts(weight) || report.code
      )
        .sort(([, a], [, b]) => rank(a.report.status) - rank(b.report.status))
        .map(([index, { report: { exercise } }]) => (
          <FunctionCard
            key={exercise.name}
            current={current}
            title={exerciseName(exercise, language)}
            results={[result]}
            index={index}
          />
        )),
    ],
  }));
}

/** The largest group first, and those who are right last. */
function groupCards(
  current: CurrentMarking,
  graded: readonly Result[],
  index: number,
): JSX.Element[] {
  const text = WORDS[current.language];
  const groups = Map.groupBy(graded, ({ name, lines }) => {
    const { report } = lines[index];
    // Two syntax errors, or two crashes, are not known to be one mistake.
    const isUnknown = ["unreadable", "crashed"].includes(report.status);
    return sharedCause(report)?.kind ??
      (isUnknown ? report.code ?? name : mistakeKey(report) ?? "");
  });
  return [...groups].sort(([a, ofA], [b, ofB]) =>
    Number(!a) - Number(!b) || ofB.length - ofA.length
  )
    .map(([key, all]) => (
      <FunctionCard
        key={key}
        current={current}
        title={all.length === 1 ? all[0].name : (key ? text.sameMistake : text.right)(all.length)}
        results={all}
        index={index}
      />
    ));
}

function exerciseStops(current: CurrentMarking): Stop[] {
  const { language, project, results: { results } } = current;
  const graded = results.filter(({ status }) => status === "graded");
  const share = (isSo: (result: Result) => unknown): string =>
    `${graded.filter(isSo).length} / ${graded.length}`;
  return [
    ...project.exercises.map((exercise, index) => ({
      key: exercise.name,
      title: exerciseName(exercise, language),
      figure: `✓ ${share(({ lines }) => lines[index].report.status === "passed")}`,
      cards: () => groupCards(current, graded, index),
    })),
    ...markedQuestionsOf(project).map((question) => ({
      key: `question ${question.index}`,
      title: question.title[language],
      figure: `✎ ${share((result) => criterionFor(result, question)?.earned !== undefined)}`,
      cards: () => [
        <Asked key="" {...{ current, question }} />,
        ...graded.map((result) => (
          <AnswerCard
            key={result.pupil.key}
            {...{ current, question, result }}
            title={result.name}
          />
        )),
      ],
    })),
    {
      key: "write-up",
      title: words[language].writeUp,
      figure: share(({ assessment }) => assessment?.writeUp),
      cards: () =>
        graded.map((result) => (
          <WholeCard key={result.pupil.key} current={current} title={result.name} result={result} />
        )),
    },
  ];
}

/** Where the teacher was, kept while they look at another tab. */
let lastPlace = { isByPupil: true, pupil: "", exercise: "" };

export function ByHand({ current }: { current: CurrentMarking }): JSX.Element {
  const text = WORDS[current.language], root = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState(lastPlace), { isByPupil } = lastPlace = place;
  const stops = isByPupil ? pupilStops(current) : exerciseStops(current);
  const view = isByPupil ? "pupil" : "exercise";
  const at = Math.max(0, stops.findIndex(({ key }) => key === place[view])), stop = stops[at];
  const go = (to?: Stop) => to && setPlace({ ...place, [view]: to.key });
  useKeys(root, {
    turn: (step) => go(stops[at + step]),
    switchView: () => setPlace({ ...place, isByPupil: !isByPupil }),
  });
  const first = useRef(place);
  useLayoutEffect(() => {
    if (place === first.current) return;
    const heading = root.current!.querySelector<HTMLElement>(".stop > h2");
    const list = root.current!.querySelector("nav");
    const chosen = list?.querySelector<HTMLElement>("[aria-current=true]");
    if (chosen) list!.scrollTop = chosen.offsetTop - list!.clientHeight / 2;
    heading?.focus({ preventScroll: true });
    const top = heading?.parentElement?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 2) scrollBy(0, top);
  }, [place]);

  return (
    <div class="by-hand" ref={root}>
      <SchemeForm current={current} />
      <div class="row views">
        {[true, false].map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === isByPupil}
            onClick={() => setPlace({ ...place, isByPupil: each })}
          >
            {each ? text.byPupil : text.byExercise}
          </button>
        ))}
        <p class="shortcuts quiet">
          {text.keys.map(([keys, effect]) => (
            <span key={keys}>
              <kbd>{keys}</kbd> {effect}
            </span>
          ))}
        </p>
      </div>
      {!stop ? <p>{text.nobody}</p> : (
        <div class="bench">
          <nav aria-label={isByPupil ? text.pupils : text.exercises}>
            {stops.map((each) => (
              <button
                key={each.key}
                type="button"
                tabIndex={each === stop ? 0 : -1}
                aria-current={each === stop}
                onClick={() => go(each)}
              >
                <span>{each.title.replaceAll("_", "_\u200b")}</span> <span>{each.figure}</span>
              </button>
            ))}
          </nav>
          <div class="stop" key={`${view} ${stop.key}`}>
            <h2 tabIndex={-1}>
              <span>{stop.title}</span> <span>{stop.figure}</span>
            </h2>
            {stop.cards()}
          </div>
        </div>
      )}
    </div>
  );
}
