import { withoutAccents } from "../../../common/text.ts";

export function stemOf(fileName: string): string {
  return fileName.replace(
    /(?:-checkpoint)?(?:\.(?:ipynb|[cm]?[jt]sx?|json|txt|md|zip|py|pdf|docx?|odt|rtf|pages|html?|rar|7z|tar|t?gz|png|jpe?g|gif|webp|heic|lnk|url|bak))+$/i,
    "",
  );
}

/** The same order on every machine, with "2" before "10". */
export function compareNames(a: string, b: string): number {
  const [x, y] = [a, b].map((name) =>
    `${
      withoutAccents(name).toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"))
    }\0${name}`
  );
  return x < y ? -1 : x > y ? 1 : 0;
}
