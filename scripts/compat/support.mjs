// Which of our players' browsers lack a feature, by MDN's compatibility data.

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} status As MDN has it: "current", or "esr" for the one that Debian ships. */
function oldest(browser, status) {
  const releases = Object.entries(data.browsers[browser].releases);
  return Math.min(...releases.filter(([, one]) => one.status === status).map(([n]) => Number(n)));
}

const OLDEST = {
  safari_ios: 15,
  firefox: oldest("firefox", "esr"),
  firefox_android: oldest("firefox_android", "current"),
  chrome: oldest("chrome", "current"),
  chrome_android: oldest("chrome_android", "current"),
};

/** Features whose absence, or whose gaps, cost us nothing wherever they are used. */
const HARMLESS = new Set([
  // Finish that a browser may leave off.
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.accent-color",
  "css.properties.cursor",
  "css.properties.overscroll-behavior",
  "css.properties.print-color-adjust",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
  "css.selectors.-webkit-details-marker",
  // Old Safari's outline has square corners.
  "css.properties.outline",
  // The rule is dropped, and the browser draws its own ring.
  "css.selectors.focus-visible",
]);

/** The data at a dotted path such as "api.Element.append", if there is any. */
export const feature = (path) => path.split(".").reduce((part, key) => part?.[key], data);

/**
 * The browsers that lack a feature, or have only part of it.
 * @param {string} path
 * @param {string[]} [prefixes] Those with which it is also written.
 * @param {number} [ios] The oldest version that it must run on.
 */
export function lacking(path, prefixes = [], ios = OLDEST.safari_ios) {
  const support = feature(path)?.__compat?.support;
  if (!support || HARMLESS.has(path.split(".", 3).join("."))) return [];
  const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
  const serves = (entry, version) =>
    number(entry.version_added) <= version &&
    !(number(entry.version_removed) <= version) &&
    !(entry.flags || entry.alternative_name || entry.partial_implementation) &&
    (!entry.prefix || prefixes.includes(entry.prefix));
  return Object.entries({ ...OLDEST, safari_ios: ios })
    .filter(([browser, version]) => ![support[browser]].flat().some((one) => serves(one, version)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}
