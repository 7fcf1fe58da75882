import type { Language } from "../../../games/language.ts";
import { refuse } from "../problems.ts";
import type { Block, Project } from "../types.ts";
import { dataUrl } from "./svg.ts";

/** The lesson, with each `![](picture:name)` drawn. */
export function illustratedLesson(project: Project, language: Language): Block[] {
  const pictures = project.pictures ?? {};
  return project.lesson[language].map((block) => {
    if (block.kind !== "text") return block;
    const text = block.text.replace(/!\[([^\]]*)\]\(picture:([^)]*)\)/g, (_, alt, name, at) => {
      if (!Object.hasOwn(pictures, name)) {
        const line = block.line + block.text.slice(0, at).split("\n").length - 1;
        refuse(
          { ...block, line },
          {
            fr: `aucun dessin ne s'appelle ${name}`,
            en: `no picture is called ${name}`,
          },
        );
      }
      const picture = pictures[name](language);
      const described = picture.text.replace(/[[\]]/g, "").replaceAll("\n", " / ").slice(0, 200);
      return `![${alt || described}](${dataUrl(picture)})`;
    });
    return { ...block, text };
  });
}
