// Shows a value as Deno's console does.

const MAX_DEPTH = 4, MAX_ITEMS = 100, WIDTH = 80;

function quoted(text: string): string {
  const quote = ['"', "'", "`"].find((each) => !text.includes(each)) ?? '"';
  const inner = JSON.stringify(text).slice(1, -1);
  return quote + (quote === '"' ? inner : inner.replaceAll('\\"', '"')) + quote;
}

/** Many short items stand in columns. */
function inColumns(items: string[], indent: number, areNumbers: boolean): string[] {
  const total = items.reduce((sum, item) => sum + item.length + 2, 0);
  const widest = Math.max(...items.map((item) => item.length)) + 2;
  if (widest * 3 + indent >= WIDTH || (total / widest <= 5 && widest > 8)) return items;
  const biased = Math.max(widest - 3 - Math.sqrt(widest - total / items.length), 1);
  const count = Math.min(
    Math.round(Math.sqrt(2.5 * biased * items.length) / biased),
    Math.floor((WIDTH - indent) / widest),
    12,
  );
  const widthOf = (column: number): number =>
    Math.max(...items.filter((_, at) => at % count === column).map((item) => item.length));
  const rows = [];
  for (let start = 0; start < items.length; start += count) {
    const cells = items.slice(start, start + count).map((item, column) =>
      areNumbers ? `${item.padStart(widthOf(column))}, ` : `${item}, `.padEnd(widthOf(column) + 2)
    );
    rows.push(cells.join("").trimEnd().slice(0, -1));
  }
  return rows;
}

export function inspect(value: unknown, parents: readonly unknown[] = []): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") {
    return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  }
  if (typeof value !== "object" || !value) return Object.is(value, -0) ? "-0" : String(value);
  if (parents.includes(value)) return "[Circular *1]";
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (value instanceof Error || value instanceof RegExp) return String(value);
  const kind = value.constructor?.name ?? "Object";
  if (parents.length > MAX_DEPTH) return `[${kind}]`;

  const inner = (item: unknown): string => inspect(item, [...parents, value]);
  const isCollection = value instanceof Map || value instanceof Set;
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  const all: ArrayLike<unknown> = isList
    ? value as unknown[]
    : isCollection
    ? [...value]
    : Object.entries(value);
  let items = Array.from({ length: Math.min(all.length, MAX_ITEMS) }, (_, index) => {
    if (isList || value instanceof Set) return inner(all[index]);
    const [key, item] = all[index] as [string, unknown];
    if (isCollection) return `${inner(key)} => ${inner(item)}`;
    return `${/^[a-z_]\w*$/i.test(key) ? key : quoted(key)}: ${inner(item)}`;
  });
  const count = items.length, indent = 2 * parents.length;
  if (isList && count > 6 && !items.some((item) => item.includes("\n"))) {
    items = inColumns(items, indent, typeof all[0] === "number");
  }
  if (all.length > count) items.push(`... ${all.length - count} more items`);

  const size = isList || isCollection ? `(${all.length})` : "";
  const open = (kind === "Object" || kind === "Array" ? "" : `${kind}${size} `) +
    (isList ? "[" : "{");
  const close = isList ? "]" : "}";
  if (count === 0) return open + close;
  const line = items.join(", ");
  const fits = items.length === count && line.length + indent + open.length + 12 <= WIDTH;
  return fits && !line.includes("\n")
    ? `${open} ${line} ${close}`
    : `${open}\n  ${items.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
}

const shown = (value: unknown): string => typeof value === "string" ? value : inspect(value);

function formatted(letter: string, value: unknown): string {
  if (letter === "c") return "";
  if (letter === "s") return String(value);
  if (letter === "o" || letter === "O") return inspect(value);
  if (letter === "j") return JSON.stringify(value);
  if (typeof value === "bigint") return inspect(value);
  return String(letter === "f" ? parseFloat(String(value)) : parseInt(String(value)));
}

/** The line that `console.log` prints for these arguments. */
export function lineOf(values: readonly unknown[]): string {
  if (values.length < 2) return values.length === 0 ? "" : shown(values[0]);
  let used = 1;
  const first = typeof values[0] !== "string" ? shown(values[0]) : values[0].replace(
    /%([sdifoOjc%])/g,
    (written, letter) =>
      letter === "%" ? "%" : used < values.length ? formatted(letter, values[used++]) : written,
  );
  return [first, ...values.slice(used).map(shown)].join(" ");
}

export function tableOf(data: object, wanted?: readonly string[]): string {
  const isIterated = data instanceof Map || data instanceof Set;
  const rows = Object.entries(isIterated ? [...data] : data).map(([index, row]) => {
    const fields = data instanceof Map ? { Key: row[0], Values: row[1] } : row;
    return [index, Object(fields) === fields ? fields : { Values: row }] as const;
  });
  const columns = wanted ?? [...new Set(rows.flatMap(([, fields]) => Object.keys(fields)))];
  const cells = [
    [isIterated ? "(iter idx)" : "(idx)", ...columns],
    ...rows.map(([index, fields]) => [
      index,
      ...columns.map((column) => column in fields ? inspect(fields[column]) : ""),
    ]),
  ];
  const widths = cells[0].map((_, at) => Math.max(...cells.map((row) => row[at].length)));
  const isNumeric = (at: number): boolean => cells.slice(1).every((row) => !isNaN(Number(row[at])));
  const [head, ...body] = cells.map((row, index) =>
    row.map((cell, at) => cell[index > 0 && isNumeric(at) ? "padStart" : "padEnd"](widths[at]))
  ).map((row) => `│ ${row.join(" │ ")} │`);
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  return [rule("┌┬┐"), head, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}
