// Slips in the doc comments and the exercises' files, which can be seen without running anything.
import { applies } from "../../feedback/checking/trials.ts";
import type { Edit, Exercise, Project } from "../types.ts";
import { OUR_TAGS } from "../source/doc_tags.ts";
import { declarationOf } from "../source/model.ts";
import { functionIn } from "../source/syntax.ts";
import { type Finding, placeOf, warning } from "./findings.ts";

const JSDOC_TAGS =
  /^(?:param|returns?|example|module|throws|see|deprecated|template|typeParam|since|author|license|remarks|default)$/;
const FENCE_WORDS = /^(?:[tj]s|typescript|javascript|hidden|ignore)$/i;

function unknownTags({ rules }: Project): Finding[] {
  const declarations = [...rules.types.values(), ...rules.values.values()];
  const introduction = { doc: rules.introduction, file: declarations.at(-1)!.file };
  const ours = "@points, @hint, @bonus, @supplied";
  return [introduction, ...declarations].flatMap(({ doc, file }) =>
    doc.tags.filter(({ name }) => !OUR_TAGS.includes(name) && !JSDOC_TAGS.test(name))
      .map(({ name, line }) =>
        warning(
          { file, line },
          `@${name} est inconnu, et les élèves le liront tel quel. Récré connaît ${ours}`,
          `@${name} is unknown, and pupils will read it as it is. Récré knows ${ours}`,
        )
      )
  );
}

function misspeltFences({ rules }: Project): Finding[] {
  const sources = new Map([...rules.values.values()].map(({ file, source }) => [file, source]));
  return [...sources].flatMap(([file, source]) =>
    source.split("\n").flatMap((text, index) => {
      const words = text.match(/^\s*\*\s*(?:`{3,}|~{3,})\s*([^`]+)$/)?.[1].trim().split(/[\s,]+/);
      const word = words?.find((each) => !FENCE_WORDS.test(each));
      const isExample = FENCE_WORDS.test(words?.[0] ?? "") || /hid|cach/i.test(text);
      return !word || !isExample ? [] : warning(
        { file, line: index + 1 },
        `« ${word} » est inconnu. Pour cacher un exemple aux élèves, écrivez \`\`\`ts hidden`,
        `"${word}" is unknown. To hide an example from pupils, write \`\`\`ts hidden`,
      );
    })
  );
}

function staleEdits(project: Project, exercise: Exercise): Finding[] {
  const { name, mistakes = [], wrongVersions = [] } = exercise;
  const { files } = project.packed;
  const file = Object.keys(files).find((path) => files[path].includes(`name: "${name}"`));
  const stale = [...mistakes.map(({ edit }) => edit), ...wrongVersions]
    .filter((edit: Edit) => !applies(project, exercise, edit));
  return stale.map(([from]) =>
    warning(
      file ? placeOf(project, { file, line: 1 }, String(from)) : declarationOf(project, name),
      `une erreur connue de ${name} remplace « ${from} », qui n'est plus dans la solution`,
      `a known mistake of ${name} replaces "${from}", which is no longer in the solution`,
    )
  );
}

function gapsIn(project: Project, { name, rules }: Exercise): Finding[] {
  const declaration = declarationOf(project, name);
  return [
    rules.length > 0 ? [] : warning(
      declaration,
      `${name} n'a aucun exemple caché : recopier les résultats visibles donnerait tous les points`,
      `${name} has no hidden example: copying the visible results would earn every point`,
    ),
    functionIn(declaration.node)!.returnType ? [] : warning(
      declaration,
      `${name} n'a pas de type de retour : les élèves liront « any »`,
      `${name} has no return type: pupils will read "any"`,
    ),
  ].flat();
}

export function slipsIn(project: Project): Finding[] {
  return [
    ...unknownTags(project),
    ...misspeltFences(project),
    ...project.exercises.flatMap((
      each,
    ) => [...gapsIn(project, each), ...staleEdits(project, each)]),
  ];
}
