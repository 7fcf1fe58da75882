// The package that a lesson imports. It is bundled, because tslab runs on Node.
import { topicWithId } from "../../exercises/catalogue/mod.ts";
import type { Language } from "../../games/language.ts";
import { explainCompiler } from "./compiler_messages.ts";
import { feedbackTools } from "./feedback_tools.ts";
import { prepareKernel } from "./kernel.ts";
import { suppliedValues } from "./library.ts";
import { pictureTools } from "./picture_tools.ts";
import { TOOLS } from "./words.ts";

export function lesson(topicId: string, language: Language): Record<string, unknown> {
  prepareKernel((message) => explainCompiler(message)?.[language]);
  const topic = topicWithId(topicId);
  const { prompt, ...tools } = {
    ...feedbackTools(topic, language),
    ...pictureTools(topic, language),
  };
  const named = Object.entries(tools).map((
    [name, tool],
  ) => [language === "fr" ? TOOLS[name as keyof typeof TOOLS].fr : name, tool]);
  return { ...suppliedValues(topic, language), ...Object.fromEntries(named), prompt };
}
