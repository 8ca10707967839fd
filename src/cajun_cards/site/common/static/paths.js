// The site may be under a path, such as /cards/. A path that is read from the page already has
// that in front. One that is written in a script, or that the server sends as data, does not.

/** It is at ROOT/static/DIGEST/site.js. */
const script = /** @type {HTMLScriptElement} */ (document.getElementById("site-script")).src;
const root = new URL("../..", script).pathname.slice(0, -1);

/**
 * Where the browser finds one of the site's own paths.
 * @param {string} path Such as "/new".
 */
export const rooted = (path) => root + path;

/**
 * The site's own path for one that is read from the page or its address.
 * @param {string} path Such as "/cards/new".
 */
export const unrooted = (path) => path.slice(root.length);

/** @param {string} name Such as "cards.svg". */
export const asset = (name) => new URL(name, script).href;
