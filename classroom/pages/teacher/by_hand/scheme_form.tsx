// The scale, the rounding, the weights and the teacher's criteria. Marks follow as they are typed.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { exerciseName } from "../../../project/names.ts";
import { rounded } from "../../../marking/points.ts";
import { rescaled, withoutCriterion, withTerms } from "../../../marking/record/terms.ts";
import { summaryOf } from "../../../marking/reports/class_page.tsx";
import { counts } from "../../../marking/reports/teach_again.ts";
import { words } from "../../../marking/reports/words.ts";
import { numberText, titleKey } from "../../../marking/sheets/csv.ts";
import { ROUNDINGS, type Terms, type Weight } from "../../../marking/sheets/scheme.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { NumberInput } from "./number_input.tsx";
import { WORDS } from "./words.ts";

const FIRST_POINTS = 2;

function WeightRow({ current, weight }: { current: CurrentMarking; weight: Weight }): JSX.Element {
  const { language, project } = current, { exercise, points, docsPoints } = weight;
  const title = exerciseName(exercise, language);
  const isLast = current.results.scheme.weights.every((each) => each === weight || !counts(each));
  // A function that is left out takes its documentation with it, and "0.5" starts as "0".
  const docs = useRef(docsPoints);
  if (points > 0) docs.current = docsPoints;
  const set = (points: number, docsPoints: number, label: string): void =>
    current.change((record) =>
      withTerms(record, {
        weights: { ...record.terms.weights, [exercise.name]: { points, docsPoints } },
      }), `${label} ${exercise.name}`);
  return (
    <div class="weight">
      <NumberInput
        language={language}
        isRequired
        label={title}
        name={`weight/${exercise.name}`}
        value={points}
        range={[isLast ? 0.01 : 0, 1000]}
        onValue={(value) => set(value!, value ? docs.current : 0, "weight")}
      />
      {project.marksDocs && points > 0 && (
        <NumberInput
          language={language}
          isRequired
          isLabelUnseen
          label={`${title}, ${words[language].documentation}`}
          after="doc."
          name={`docs/${exercise.name}`}
          value={docsPoints}
          range={[0, 1000]}
          onValue={(value) => set(points, value!, "docs")}
        />
      )}
    </div>
  );
}

export function SchemeForm({ current }: { current: CurrentMarking }): JSX.Element {
  const { language, record: { terms }, results: { scheme, results } } = current;
  const text = WORDS[language], shared = { language, isRequired: true };
  const [refusal, setRefusal] = useState<"taken" | "noRoom">();
  const set = (changes: Partial<Terms>, label?: string): void =>
    current.change((record) => withTerms(record, changes), label);
  const given = rounded(scheme.criteria.reduce((sum, { points }) => sum + points, 0));
  const room = rounded(scheme.scale - given);

  function add(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const name = String(new FormData(form).get("criterion")).normalize().trim();
    const isTaken = scheme.criteria.some((each) => titleKey(each.name) === titleKey(name));
    setRefusal(isTaken || name in {} ? "taken" : room <= 0 ? "noRoom" : undefined);
    if (!name || isTaken || name in {} || room <= 0) return;
    set({ criteria: { ...terms.criteria, [name]: Math.min(FIRST_POINTS, room) } });
    form.reset();
  }

  return (
    <details class="slip scheme">
      <summary>
        <b>{text.scheme}</b>{" "}
        {!current.isProjected && <span class="quiet">{summaryOf(results, language)}</span>}
      </summary>
      <div class="halves">
        <div>
          <NumberInput
            {...shared}
            label={text.scale}
            name="scale"
            value={scheme.scale}
            range={[1, 1000]}
            onValue={(scale) =>
              current.change(
                (record) => withTerms(record, rescaled(record.terms, scale!)),
                "scale",
              )}
          />
          <NumberInput
            {...shared}
            label={text.teacherShare}
            name="teacherShare"
            value={scheme.teacherShare}
            range={[given, scheme.scale]}
            onValue={(teacherShare) => set({ teacherShare }, "teacherShare")}
          />
          <div class="number">
            <label>
              <span>{text.rounding}</span>
              <select
                name="rounding"
                value={scheme.rounding}
                onChange={(event) => set({ rounding: Number(event.currentTarget.value) })}
              >
                {ROUNDINGS.map((step) => (
                  <option key={step} value={step}>
                    {step ? numberText(step, language) : text.none}
                  </option>
                ))}
              </select>
            </label>
          </div>
          <fieldset>
            <legend>{text.criteria}</legend>
            {scheme.criteria.map(({ name, points }) => (
              <div class="weight" key={name}>
                <NumberInput
                  {...shared}
                  label={name}
                  name={`most/${name}`}
                  value={points}
                  range={[0, rounded(room + points)]}
                  onValue={(most) =>
                    set({ criteria: { ...terms.criteria, [name]: most! } }, `most ${name}`)}
                />
                <button
                  type="button"
                  class="plain"
                  aria-label={`${text.remove} ${name}`}
                  onClick={() => current.change((record) => withoutCriterion(record, name))}
                >
                  {text.remove}
                </button>
              </div>
            ))}
            <form class="row" onSubmit={add}>
              <input
                name="criterion"
                required
                maxLength={80}
                aria-label={text.newCriterion}
                placeholder={words[language].writeUp}
              />
              <button type="submit">{text.add}</button>
              {refusal && <p class="refusal" role="alert">{text[refusal]}</p>}
            </form>
          </fieldset>
        </div>
        <div>
          {scheme.weights.map((weight) => (
            <WeightRow key={weight.exercise.name} current={current} weight={weight} />
          ))}
        </div>
      </div>
    </details>
  );
}
