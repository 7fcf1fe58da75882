import type { Cause } from "../../feedback/diagnosis/cause.ts";
import { headOf, sentenceOf } from "../../feedback/diagnosis/shown.ts";
import type { Language } from "../../../games/language.ts";
import { type Html, markup } from "./html.ts";

export function causeView(cause: Cause, language: Language): Html {
  const [label, code] = headOf(cause, language);
  return markup`${label && markup`${label} <code>${code}</code><br>`}${
    sentenceOf(cause, language).map((piece, at) => at % 2 ? markup`<code>${piece}</code>` : piece)
  }`;
}
