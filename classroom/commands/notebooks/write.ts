// Writes notebooks/fr and notebooks/en again from the lessons: `deno task lessons`.
import { ourProjects } from "../project/shipped.ts";
import { textDigestsOf } from "../../work/files/lesson_texts.ts";
import { commentsOf, digestsOfComments } from "../../work/given_lines.ts";
import { notebookOf } from "../../project/notebook.ts";
import published from "../../work/files/published_texts.json" with { type: "json" };
import former from "../../work/former_statements.json" with { type: "json" };
import { LANGUAGES } from "../../../common/language.ts";
import { notebookName } from "../../project/handout/files.ts";

const at = (path: string): URL => new URL(`../../../${path}`, import.meta.url);
const writeJson = (path: string, value: unknown): void =>
  Deno.writeTextFileSync(at(path), `${JSON.stringify(value, null, 2)}\n`);
const sorted = (digests: readonly string[]): string[] => [...new Set(digests)].sort();

/** The doc comments of the notebooks that are about to be replaced. */
function commentsIn(folder: string): string[] {
  return [...Deno.readDirSync(at(folder))].filter(({ name }) => name.endsWith(".ipynb"))
    .flatMap(({ name }): { source: string[] }[] =>
      JSON.parse(Deno.readTextFileSync(at(`${folder}/${name}`))).cells
    )
    .flatMap(({ source }) => source.join("").match(/^\/\*\*[^]*?\*\//m) ?? []);
}

const before = digestsOfComments(LANGUAGES.flatMap((each) => commentsIn(`notebooks/${each}`)));
const now = digestsOfComments(ourProjects().flatMap(commentsOf));
writeJson("classroom/work/former_statements.json", {
  lines: sorted([...former.lines, ...before.lines.difference(now.lines)]),
  sentences: sorted([...former.sentences, ...before.sentences.difference(now.sentences)]),
});
writeJson(
  "classroom/work/files/published_texts.json",
  sorted([...published, ...ourProjects().flatMap(textDigestsOf)]),
);
for (const language of LANGUAGES) {
  for (const project of ourProjects()) {
    Deno.writeTextFileSync(
      at(`notebooks/${language}/${notebookName(project, language)}`),
      notebookOf(project, { language }),
    );
  }
}
