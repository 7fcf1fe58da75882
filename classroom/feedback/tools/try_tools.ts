// What tryOut, practise and a project's own tools show, in any host.
import { causeOf } from "../../../common/failure.ts";
import { exerciseNamed } from "../../project/names.ts";
import { imagePicture, isImage } from "../../project/paint/showing.ts";
import { drawerFor } from "../../project/pictures/by_shape.ts";
import type { LessonHost, Tool } from "../../project/spec.ts";
import { showValue } from "../checking/values.ts";
import { explainError } from "../errors/explain.ts";
import { card, line, picturePart, sentence } from "../views/cards.tsx";
import type { TryHost } from "./host.ts";
import { words } from "./words.ts";

/** The value, and its picture if the project can draw it or if it has a known shape. */
export function showTried(host: TryHost, value: unknown): void {
  const { project, language } = host;
  if (isImage(value)) return host.showPicture(imagePicture(value));
  host.showValue(showValue(project, value, language));
  const picture = project.draw?.(project.exercises[0], [value], value, language) ??
    drawerFor([value])(value);
  if (picture) host.showPicture(picture);
}

/** `objection` is what the step of practice threw, as text, if it threw. */
export function showPractice({ language, show }: TryHost, objection: unknown): void {
  const text = words[language];
  show(
    typeof objection === "string"
      ? card("tip", text.notYet, sentence(explainError(objection)[language]))
      : card("good", text.practised),
  );
}

export function runOwnTool(host: TryHost, tool: Tool, args: readonly unknown[]): void {
  const { project, language, show, showPicture } = host;
  const offered: LessonHost = {
    language,
    callExercise: (name, ...values) => host.call(exerciseNamed(project, name)!, values),
    showPicture,
    showCard: (tone, title, picture) =>
      show(card(tone, title, ...picture ? [picturePart(picture)] : [])),
  };
  try {
    tool.run(offered, ...args as never[]);
  } catch (error) {
    show(card("bad", words[language].toolFailed, line(causeOf(error)[language])));
  }
}
