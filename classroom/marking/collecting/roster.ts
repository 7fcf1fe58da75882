// Gives the rows of the class list keys and names that last.
import type { ClassList } from "../sheets/class_list.ts";
import type { Listed } from "./candidates.ts";
import { nameKey, nameWords, takeName, withoutNumber } from "./names.ts";
import type { Owners } from "./owners.ts";

const inOrder = (name: string): string => nameWords(withoutNumber(name)).join(" ");

/** Rows with the very same name can only be told apart by their order. */
export function rosterOf({ pupils }: ClassList, { names }: Owners): Listed[] {
  const earlier = Object.keys(names).filter((key) => key.startsWith("list:"));
  const plainKey = (name: string): string => `list:${nameKey(name)}`;
  const keys = new Map<number, string>();
  const isFree = (key: string): boolean => ![...keys.values()].includes(key);
  // Martin Thomas and Thomas Martin each find their own key before either takes the other's.
  for (const mustBeInOrder of [true, false]) {
    for (const [row, { name }] of pupils.entries()) {
      const key = earlier.find((each) =>
        each.replace(/ #\d+$/, "") === plainKey(name) && isFree(each) &&
        (!mustBeInOrder || inOrder(names[each]) === inOrder(name))
      );
      if (key && !keys.has(row)) keys.set(row, key);
    }
  }
  const taken = new Set(earlier.map((key) => nameKey(names[key])));
  return pupils.map(({ name: written, team, label }, row) => {
    const known = keys.get(row);
    if (known) {
      const name = nameKey(names[known]) === nameKey(written) ? written : names[known];
      return { key: known, name, written, team, label };
    }
    let key = plainKey(written);
    for (let copy = 2; !isFree(key) || key in names; copy++) key = `${plainKey(written)} #${copy}`;
    keys.set(row, key);
    return { key, name: takeName(written, taken), written, team, label };
  });
}
