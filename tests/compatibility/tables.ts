// What MDN's tables say of the oldest browsers that the pages support.
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { createRequire } from "node:module";

export const TABLES: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { chrome: 110, firefox: 115, safari: 16 } as const;
export type Browser = keyof typeof OLDEST;

/** A path such as "api.Element.checkVisibility". */
export const featureAt = (path: string): Identifier | undefined =>
  path.split(".").reduce(
    (table: Identifier | undefined, key) =>
      table && Object.hasOwn(table, key) ? table[key] : undefined,
    TABLES as unknown as Identifier,
  );

const isBy = (version: unknown, oldest: number): boolean =>
  typeof version === "string" && parseFloat(version.replace("≤", "")) <= oldest;

/** The browsers that lack a feature, even with any of these prefixes. None, if MDN has no row. */
export function lacking(path: string, prefixes: readonly string[] = []): Browser[] {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  return (Object.keys(OLDEST) as Browser[]).filter((browser) => {
    const has = (row?: SimpleSupportStatement) =>
      row && !row.flags && !row.alternative_name &&
      (!row.prefix || prefixes.includes(row.prefix)) &&
      isBy(row.version_added, OLDEST[browser]) && !isBy(row.version_removed, OLDEST[browser]);
    return ![support[browser]].flat().some(has);
  });
}

/** A feature that is used, and that one of the browsers lacks. */
export interface Gap {
  readonly feature: string;
  readonly place: string;
}

export const gapsAt = (place: string, paths: readonly string[], prefixes?: string[]): Gap[] =>
  paths.filter((path) => lacking(path, prefixes).length > 0).map((feature) => ({ feature, place }));
