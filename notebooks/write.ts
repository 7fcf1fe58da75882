// Writes notebooks/fr and notebooks/en again from the lessons: `deno task lessons`.
import { LESSONS } from "./lessons/mod.ts";
import { notebookName, notebookOf } from "./notebook.ts";
import { LANGUAGES } from "./package.ts";

for (const language of LANGUAGES) {
  const folder = new URL(`./${language}/`, import.meta.url);
  Deno.mkdirSync(folder, { recursive: true });
  for (const lesson of LESSONS) {
    Deno.writeTextFileSync(
      new URL(notebookName(lesson, language), folder),
      notebookOf(lesson, { language }),
    );
  }
}
