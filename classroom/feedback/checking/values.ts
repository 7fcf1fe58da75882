// Comparing and showing the plain data that comes back from a pupil's function.
import type { Language } from "../../../games/language.ts";
import type { Image } from "../../../games/paint/pictures.ts";
import { isImage } from "../../project/paint/showing.ts";
import { PAINT_NAMES } from "../../project/paint/source.ts";
import { exerciseName, nameIn } from "../../project/names.ts";
import type { Exercise, Project } from "../../project/types.ts";

const MAX_SHOWN = 400;

/** The same text for equal values. The order of an object's fields never matters. */
export function fingerprint(value: unknown, anyOrder = false): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => fingerprint(item));
    return `[${anyOrder ? items.sort() : items}]`;
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
  return `{${
    Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${fingerprint(item)}`).sort()
  }}`;
}

/** Whether two values are the same but for the last digits of their decimals. */
export function differsByRounding(a: unknown, b: unknown): boolean {
  const rounded = (value: unknown): string =>
    fingerprint(value).replace(
      /\d+\.\d{9,}/g,
      (digits) => String(Number(Number(digits).toPrecision(10))),
    );
  return fingerprint(a) !== fingerprint(b) && rounded(a) === rounded(b);
}

export function isNothing(value: unknown): boolean {
  return fingerprint(value) === '{"$":"undefined"}';
}

/** A value as the pupil would write it, so that a failing call can be pasted into a cell. */
export function showValue(
  project: Project,
  value: unknown,
  language: Language,
  isArgument = false,
): string {
  const show = (item: unknown): string => showValue(project, item, language);
  const nameOf = (name: string): string => nameIn(project, name, language) ?? name;
  const written = project.writeValue?.(value, { nameOf, write: show, isArgument });
  if (written !== undefined) return written;
  if (project.paints && isImage(value)) return imageInWords(value, language);
  const constant = project.paints && typeof value === "string" &&
    colourName(project, value, language);
  if (constant) return constant;
  if (typeof value === "string") return shorten(JSON.stringify(value));
  if (typeof value !== "object" || value === null) return shorten(String(value));
  if ("$" in value && typeof value.$ === "string") return shorten(value.$);
  if (!Array.isArray(value)) {
    return shorten(
      `{ ${Object.entries(value).map(([key, item]) => `${key}: ${show(item)}`).join(", ")} }`,
    );
  }
  return shorten(`[${value.slice(0, 200).map(show).join(", ")}]`);
}

/** `RED` for "red", under the name that the pupil has for it. */
function colourName(project: Project, value: string, language: Language): string | undefined {
  const names = PAINT_NAMES.find(([name]) => /^[A-Z]+$/.test(name) && name.toLowerCase() === value);
  return names?.map((name) => nameIn(project, name, language)).find(Boolean);
}

function imageInWords({ look: { rows, texts } }: Image, language: Language): string {
  return rows.length + texts.length > 0
    ? { fr: "une image", en: "a picture" }[language]
    : { fr: "une image où rien ne se voit", en: "a picture in which nothing shows" }[language];
}

function shorten(text: string): string {
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

export function showCall(
  project: Project,
  exercise: Exercise,
  args: readonly unknown[],
  language: Language,
): string {
  const shown = args.map((arg) => showValue(project, arg, language, true));
  return `${exerciseName(exercise, language)}(${shown.join(", ")})`;
}
