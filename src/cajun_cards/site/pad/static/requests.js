/** Asking the server for a pad's page, without leaving this one. */

const TIMEOUT_MS = 8000;

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {Document} page
 * @property {number} version The pad's, or 0 if the page is not a pad.
 * @property {string} problem What went wrong, if the page is ours and not a proxy's.
 */

/**
 * @param {string} path
 * @param {Record<string, string>} [fields] With these, it is a post.
 * @returns {Promise<Answer | null>} Null if nothing came in time.
 */
export async function request(path, fields) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  const post = fields && { method: "POST", body: new URLSearchParams(fields) };
  try {
    const response = await fetch(path, { ...post, cache: "no-store", signal: patience.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const version = Number(page.getElementById("pad")?.dataset.version ?? 0);
    const said = (/** @type {string} */ where) => page.querySelector(where)?.textContent;
    const notice = said(".notice.sheet h1") && `${said(".notice h1")}. ${said(".notice h1 + p")}`;
    const problem = said("#pad [role=alert]") ?? notice ?? "";
    return { status: response.status, page, version, problem };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
