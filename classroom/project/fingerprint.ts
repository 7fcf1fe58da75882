import { digest } from "../digest.ts";
import { memoised } from "../memo.ts";
import { isOfPaint } from "./paint/source.ts";
import { reachedFrom } from "./source/declarations.ts";
import type { Project } from "./types.ts";

const LAYOUT = /^(?:start|end|loc|extra|\w+Comments|typeAnnotation|returnType)$/;

/**
 * Tells a project from its variants. It follows the code of the solutions and of what is supplied,
 * so that rewording a hint or adding an example leaves the handouts already given out as they are.
 */
export const fingerprintOf: (project: Project) => string = memoised(({ rules, ...project }) => {
  if (project.closedFrom) return project.closedFrom;
  const names = [...project.exercises.map(({ name }) => name), ...Object.keys(project.supplied)];
  const code = reachedFrom(rules, names).filter((each) => !each.isType && !isOfPaint(each))
    .map(({ node, preparation }) => [node, ...preparation]);
  return digest(JSON.stringify(code, (key, value) => {
    if (typeof value === "bigint") return String(value);
    return LAYOUT.test(key) ? undefined : value;
  }));
});

/** What a notebook, a module or a marking says of the project that it was made from. */
export interface Stamp {
  readonly fingerprint: string;
  readonly project: string;
}

export function stampOf(project: Project): Stamp {
  return { fingerprint: fingerprintOf(project), project: project.id };
}

export function isStampOf(project: Project, stamp: Stamp): boolean {
  return stamp.project === project.id && stamp.fingerprint === fingerprintOf(project);
}

export function stampComment({ project, fingerprint }: Stamp): string {
  return `// recre: ${project} ${fingerprint}`;
}

export function stampInModule(text: string): Stamp | undefined {
  const [, project, fingerprint] = text.match(/^\/\/ recre: (\S{1,100}) ([\da-f]{12})\s*$/m) ?? [];
  return project ? { project, fingerprint } : undefined;
}
