// The browser's Back closes an open dialog. History has one extra entry for as long as any is open.

/** @type {Promise<unknown> | null} The page's own step back, while that is under way. */
let stepping = null;

const openDialogs = () =>
  /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]);

export function closeDialogs() {
  for (const dialog of openDialogs()) dialog.close();
}

function matchHistory() {
  const open = openDialogs().length > 0;
  if (stepping || open === Boolean(history.state?.dialog)) return;
  if (open) return history.pushState({ dialog: true }, "");
  stepping = new Promise((done) => addEventListener("popstate", done, { once: true }));
  history.back();
}

/** Await this before going to another page, which a step back would cancel. */
export async function leaveDialogs() {
  closeDialogs();
  matchHistory();
  await stepping;
}

addEventListener("popstate", () => {
  if (!stepping) closeDialogs();
  stepping = null;
  matchHistory();
});
new MutationObserver(matchHistory).observe(document.body, {
  subtree: true,
  attributeFilter: ["open"],
});
// A reload, or a return from a panel's link, lands on the extra entry with nothing open.
matchHistory();
