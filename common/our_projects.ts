// Imports no project: a game reads this table as it starts.
import { withoutAccents } from "./text.ts";

/** In these, pupils draw the game whose rules they wrote in the first part. */
export const SECOND_PARTS: Readonly<Record<string, readonly string[]>> = {
  "bomb-2": ["bombe-2", "desamorceur-2"],
  "hanoi-2": ["tours-de-hanoi-2"],
  "triple-town-2": [],
};

/** Our projects in teaching order: each id, and the other names that it answers to. */
export const OUR_PROJECTS: Readonly<Record<string, readonly string[]>> = {
  basics: ["bases", "de-python-a-typescript", "python-to-typescript"],
  bomb: ["bombe", "desamorceur", "desamorceur-de-bombes"],
  slots: ["bandit-manchot", "bandit"],
  hanoi: ["tours-de-hanoi"],
  "triple-town": [],
  ...SECOND_PARTS,
};

/** The id of the project with this name. Capitals, accents, and `_` or space for `-` all pass. */
export function ourProjectId(name: string): string | undefined {
  const plain = withoutAccents(name).toLowerCase().replace(/[_ ]/g, "-");
  return Object.keys(OUR_PROJECTS).find((id) => id === plain || OUR_PROJECTS[id].includes(plain));
}
