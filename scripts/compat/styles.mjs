// The features that a style sheet uses.

import { parse, walk } from "css-tree";
import { feature, lacking } from "./support.mjs";

/** MDN files these units by family. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const FUNCTIONS = ["", "color.", "gradient.", "image.", "basic-shape.", "easing-function."];

/** The features of the selectors in some text. */
export const selectorsIn = (text) =>
  [...text.matchAll(/:([a-z-]+)/g)].map(([, name]) => `css.selectors.${name}`);

/** @returns {{ line: number, path: string, prefixes?: string[] }[]} */
export function usedByStyles(text) {
  const used = [];
  const use = (node, path, prefixes) => used.push({ line: node.loc.start.line, path, prefixes });
  const onParseError = (error) => {
    used.push({ line: error.line, path: "css.selectors.nesting" });
  };
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (["Rule", "Atrule"].includes(node.type) && this.rule) use(node, "css.selectors.nesting");
    if (node.type === "Atrule") use(node, `css.at-rules.${node.name}`);
    if (node.type === "Feature") use(node, `css.at-rules.media.${node.name}`);
    if (node.type === "FeatureRange") use(node, "css.at-rules.media.range_syntax");
    if (node.type.startsWith("Pseudo")) use(node, `css.selectors.${node.name}`);
    if (node.type !== "Declaration") return undefined;
    const block = this.block.children.toArray().filter((one) => one.type === "Declaration");
    if (hasFallback(node, block)) return undefined;
    const prefixes = block.flatMap(({ property }) =>
      property === `-webkit-${node.property}` ? ["-webkit-"] : [],
    );
    for (const path of usedByDeclaration(node, block)) use(node, path, prefixes);
    return undefined;
  });
  return used;
}

/** A browser skips a value that it cannot read, unless a variable puts off the reading. */
function hasFallback(declaration, block) {
  const { property } = declaration;
  const putOff = property.startsWith("--") || partsOf(declaration).some((p) => p.name === "var");
  const serves = (one) =>
    one.property === property && usedByDeclaration(one, block).every((p) => !lacking(p).length);
  return !putOff && block.slice(0, block.indexOf(declaration)).some(serves);
}

function partsOf(declaration) {
  const parts = [];
  walk(declaration.value, (part) => void parts.push(part));
  return parts;
}

function usedByDeclaration(declaration, block) {
  const property = `css.properties.${declaration.property}`;
  const display = block.find((one) => one.property === "display");
  const layout = display ? partsOf(display)[1].name.replace("inline-", "") : "";
  const paths = partsOf(declaration).flatMap(({ type, name, unit }) => {
    if (type === "Function") return FUNCTIONS.map((kind) => `css.types.${kind}${name}`);
    if (type === "Dimension")
      return `css.types.length.${UNITS.find(([family]) => family.test(unit))?.[1] ?? unit}`;
    if (type !== "Identifier") return [];
    // Grids had "start" and "end" years before flex boxes did.
    if (["start", "end"].includes(name) && layout === "grid") return [];
    return [`${property}.${name}`, `${property}.context_flex.${name}_in_flex`];
  });
  if (declaration.property === "align-content" && !["grid", "flex"].includes(layout))
    paths.push(`${property}.context_block`);
  return [property, ...paths].filter(feature);
}
