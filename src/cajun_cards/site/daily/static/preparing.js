// Has the expert play, and the coach go over, the hands of today's deal that are finished.

export const ASK_AGAIN = 1500;

/**
 * Each request does one hand. It gives up only if the table has gone, or is not this browser's.
 * @param {string} table Its path.
 */
export async function prepareEnding(table) {
  for (;;) {
    const asked = fetch(`${table}/daily`, { method: "POST", body: new URLSearchParams() });
    const response = await asked.catch(() => null);
    if (response && (response.redirected || (!response.ok && response.status < 500))) return;
    const progress = await response?.json().catch(() => null);
    if (progress === "ready") return;
    if (progress !== "more") await new Promise((later) => setTimeout(later, ASK_AGAIN));
  }
}
