// Where the bundle begins: it runs the modules that the page names, in the page's order.

/** @param {Record<string, () => Promise<object>>} modules By feature and file, as "table/main". */
export function start(modules) {
  // For the browser's console, and for tests.
  Object.assign(self, { modules });
  for (const tag of document.querySelectorAll("template"))
    if (tag.dataset.module) modules[tag.dataset.module]();
}
