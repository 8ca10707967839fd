// The elements and attributes that a template uses.

/** @returns {{ line: number, path: string }[]} */
export function usedByMarkup(text) {
  return [...text.matchAll(/<([a-z][a-z0-9]*)([^>]*)>/g)].flatMap((match) => {
    const [, tag, rest] = match;
    const line = text.slice(0, match.index).split("\n").length;
    const attributes = rest.replace(/"[^"]*"|'[^']*'|{%.*?%}|{{.*?}}/g, "").match(/[a-z-]+/g) ?? [];
    return usedByElement(tag, attributes).map((path) => ({ line, path }));
  });
}

export const usedByElement = (tag, attributes) => [
  `html.elements.${tag}`,
  ...attributes.flatMap((name) => [
    `html.global_attributes.${name}`,
    `html.elements.${tag}.${name}`,
  ]),
];
