// Writes notebooks/fr and notebooks/en again from the lessons: `deno task lessons`.
import { ourProjects } from "../project/shipped.ts";
import { textDigestsOf } from "../../work/files/lesson_texts.ts";
import { notebookName, notebookOf } from "../../project/notebook.ts";
import { LANGUAGES } from "../../project/package.ts";
import published from "../../work/files/published_texts.json" with { type: "json" };

const write = (path: string, text: string): void =>
  Deno.writeTextFileSync(new URL(`../../../${path}`, import.meta.url), text);

for (const language of LANGUAGES) {
  for (const project of ourProjects()) {
    write(
      `notebooks/${language}/${notebookName(project, language)}`,
      notebookOf(project, { language }),
    );
  }
}
const texts = new Set([...published, ...ourProjects().flatMap(textDigestsOf)]);
write(
  "classroom/work/files/published_texts.json",
  `${JSON.stringify([...texts].sort(), null, 2)}\n`,
);
