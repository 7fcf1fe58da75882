// The features that a style sheet uses, held to MDN's tables.
import { type CssNode, parse, walk, type WalkContext } from "css-tree";
import { featureAt, type Gap, gapsAt } from "./tables.ts";

const TYPES = ["", "color.", "image.", "gradient.", "basic-shape.", "transform-function."];
const UNITS: readonly [RegExp, string][] = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

function featuresOf(node: CssNode, { rule, declaration, atrule }: WalkContext): string[] {
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`, ...rule ? ["selectors.nesting"] : []];
    case "Feature":
      return [`at-rules.${atrule?.name}.${node.name}`];
    case "FeatureRange":
      return ["at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [`properties.${node.property}`];
    case "Identifier":
      return declaration ? [`properties.${declaration.property}.${node.name}`] : [];
    case "Dimension":
      return [`types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    case "Function": {
      const { first } = node.children;
      const isRelative = first?.type === "Identifier" && first.name === "from";
      return [
        ...TYPES.map((type) => `types.${type}${node.name}`),
        ...isRelative ? [`types.color.${node.name}.relative_syntax`] : [],
      ];
    }
    case "Block":
      // The parser leaves as raw text a nested rule that has no `&`.
      return rule && node.children.some(({ type }) => type === "Rule" || type === "Raw")
        ? ["selectors.nesting"]
        : [];
    case "Raw":
      return node.value.includes("{") ? ["selectors.nesting"] : [];
    default:
      return [];
  }
}

/** The vendors' prefixes with which a block also sets a property. */
function prefixesOf(property: string | undefined, { block }: WalkContext): string[] {
  return ["-webkit-", "-moz-"].filter((prefix) =>
    block?.children.some((each) =>
      each.type === "Declaration" && each.property === prefix + property
    )
  );
}

/** What stands in `@supports` is left out, since it is written for the browsers that have it. */
export function gapsInStyles(name: string, text: string): Gap[] {
  const gaps: Gap[] = [];
  const tree = parse(text, { positions: true, parseCustomProperty: true });
  walk(tree, function (this: WalkContext, node: CssNode) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const property = node.type === "Declaration" ? node.property : this.declaration?.property;
    if (node.type === "Declaration" && property!.startsWith("-") && !property!.startsWith("--")) {
      return walk.skip;
    }
    const paths = featuresOf(node, this).map((path) => `css.${path}`).filter(featureAt);
    gaps.push(...gapsAt(`${name}:${node.loc?.start.line}`, paths, prefixesOf(property, this)));
  });
  return gaps;
}
