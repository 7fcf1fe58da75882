// Whose work is whose.
import type { Desk } from "../desk.ts";
import { assign, type Decision, MarkForm, pairUp, PupilSelect, submitting } from "./decision.tsx";
import { words } from "./words.ts";

export function unmatchedWork(desk: Desk): Decision[] {
  const { questions, pupils, owners } = desk.results.matching, text = words[desk.language];
  return questions.map(({ submission: { id, name }, likely }) => {
    const others = pupils.filter(({ key }) => key !== id)
      .sort((a, b) => a.shared.length - b.shared.length);
    const give = (keys: string[]): void => assign(desk, [id], keys);
    const files = desk.record.work.find(({ submission }) => submission.id === id)?.files ?? [];
    return {
      id: `whose ${id}`,
      title: text.whose(owners.names[id] ?? name),
      detail: () => (
        <p class="quiet">{files.slice(0, 5).map(({ path }) => path.join("/")).join(", ")}</p>
      ),
      actions: () => (
        <>
          {likely.map(({ key, name }) => (
            <button
              type="button"
              class="primary"
              key={key}
              onClick={() => give([key])}
            >
              {text.itIs(name)}
            </button>
          ))}
          <form class="row" onSubmit={submitting(give)}>
            <PupilSelect label={text.pupil} pupils={others} />
            <PupilSelect label={text.partner} pupils={others} isOptional />
            <button type="submit">{text.assign}</button>
          </form>
          <button type="button" class="plain" onClick={() => give([])}>{text.apart}</button>
        </>
      ),
    };
  });
}

export function missingWork(desk: Desk): Decision[] {
  const { results, matching: { pupils, questions } } = desk.results, text = words[desk.language];
  const authors = pupils.filter(({ own }) => own.length > 0);
  const asked = new Set(questions.flatMap(({ likely }) => likely.map(({ key }) => key)));
  return results
    .filter(({ status, isFixed, pupil }) =>
      status === "missing" && !isFixed && !asked.has(pupil.key)
    )
    .map((result) => ({
      id: `missing ${result.pupil.key}`,
      title: text.missing(result.name),
      leave: text.leaveUnmarked,
      actions: () => (
        <>
          <form class="row" onSubmit={submitting(([key]) => pairUp(desk, [key, result.pupil.key]))}>
            <PupilSelect label={text.workedWith} pupils={authors} />
            <button type="submit">{text.pairUp}</button>
          </form>
          <MarkForm desk={desk} result={result} />
        </>
      ),
    }));
}
