// Makes the mutants of one source file. Each is the file with one small change.
import { patched } from "../../classroom/project/source/patches.ts";
import { smallChangeTo } from "../../classroom/project/source/small_changes.ts";
import { nodesIn, parseStatements, textOf } from "../../classroom/project/source/syntax.ts";

/** Besides the usual changes, a `!` or a check of the arguments is left out. */
function changeOf(node, source) {
  if (node.type === "UnaryExpression" && node.operator === "!") {
    return [node.start, node.start + 1, ""];
  }
  return node.type === "ExpressionStatement" && /^check\w*\(/.test(textOf(node, source))
    ? [node.start, node.end, ";"]
    : smallChangeTo(node, source);
}

function changesIn(root, source) {
  return nodesIn(root, ({ type }) => type !== "TSLiteralType")
    .map((node) => changeOf(node, source)).filter(Boolean);
}

/**
 * A mutant's `name` is its line with the change marked, as in `if (a «< → <=» b) {`, so it holds
 * when lines move. A name that comes again in the file ends in `#2`, `#3` and so on.
 */
export function mutantsOf(source) {
  const seen = new Map();
  const changes = parseStatements(source).flatMap((statement) => changesIn(statement, source));
  return changes.map(([start, end, replacement]) => {
    const [before, after] = [source.slice(0, start), source.slice(end)];
    const lines = before.split("\n");
    const text = `${lines.at(-1)}«${source.slice(start, end)} → ${replacement}»${
      after.split("\n")[0]
    }`.replace(/\s+/g, " ").trim();
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return {
      name: seen.get(text) > 1 ? `${text} #${seen.get(text)}` : text,
      line: lines.length,
      source: patched(source, [[start, end, replacement]]),
    };
  });
}
