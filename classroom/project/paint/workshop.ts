// The project under a game that belongs to no lesson: the kit, and no exercise.
import { memoised } from "../../memo.ts";
import { filesOf } from "../loading/files.ts";
import { loadProject } from "../loading/load.ts";
import type { ProjectSpec } from "../spec.ts";
import type { Project } from "../types.ts";
import { PAINT } from "./source.ts";

export const WORKSHOP = "workshop";

const SPEC: ProjectSpec = {
  id: WORKSHOP,
  title: { fr: "Jeux de l'Atelier", en: "Workshop games" },
  fileName: { fr: "mon_jeu", en: "my_game" },
  rules: ["rules.ts"],
  isOpen: true,
  french: { supplied: {}, words: {} },
};

const loaded = memoised((_: null) =>
  loadProject(
    "",
    filesOf({
      "project.ts": `export default ${JSON.stringify(SPEC)};\n`,
      "rules.ts": `import {} from "${PAINT}";\n`,
    }),
  )
);

export const workshopProject = (): Project => loaded(null);
