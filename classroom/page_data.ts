// Data that a page carries, in an element on a line of its own.

export function dataElement(id: string, value: unknown): string {
  const json = JSON.stringify(value).replace(/<(?=\/script|!--|script)/gi, "\\u003c");
  return `<script type="application/json" id="${id}">${json}</script>`;
}

/** Undefined if the page has no such element, or a damaged one. */
export function dataIn(page: string, id: string): unknown {
  const element = `^<script type="application/json" id="${id}">([^\\n]*)</script>\\r?$`;
  const [, json] = page.match(new RegExp(element, "m")) ?? [];
  try {
    return json ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}
