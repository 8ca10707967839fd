/** Asking the server for a pad's page, without leaving this one. */

const TIMEOUT_MS = 8000;

/** @typedef {{ status: number, page: Document }} Answer */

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
    return { status: response.status, page };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
