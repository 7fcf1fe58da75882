// The only script of any report, as the text that the class page carries.
// A cell sorts by its data-value if it has one, else by its text. Empty cells always come last.
export const SORTING = `
const table = document.querySelector(".class-grid"), titles = [...table.tHead.rows[0].cells];
const rows = [...table.tBodies[0].rows];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
function valueAt(row, column) {
  let end = 0;
  const cell = [...row.cells].find((each) => (end += each.colSpan) > column);
  const { value } = cell.dataset;
  return value === undefined ? cell.textContent : value && Number(value);
}
titles.forEach((title, column) => title.querySelector("button").addEventListener("click", () => {
  const sign = title.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const each of titles) each.removeAttribute("aria-sort");
  title.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  table.tBodies[0].append(...[...rows].sort((one, other) => {
    const a = valueAt(one, column), b = valueAt(other, column);
    if (a === "" || b === "") return (a === "") - (b === "");
    return sign * (typeof a === "number" ? a - b : collator.compare(a, b));
  }));
}));
`;
