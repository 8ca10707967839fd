// "Send to the family's book": the share sheet, where the browser can share a file. Otherwise the
// form is sent as usual, and its answer is a download.

const PLAIN = { type: "text/plain" };

/** @param {string} url */
async function share(url) {
  const answer = await fetch(url);
  const name = answer.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
  if (!name) throw new Error("No file was made.");
  // compat: only called if the browser has `canShare`.
  await navigator.share({ files: [new File([await answer.blob()], name, PLAIN)] });
}

addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && "send" in form.dataset)) return;
  // compat: tested for here.
  if (!navigator.canShare?.({ files: [new File(["a"], "a.txt", PLAIN)] })) return;
  event.preventDefault();
  const name = form.querySelector("input")?.value ?? "";
  const url = `${form.action}?${new URLSearchParams({ name })}`;
  // The address either downloads the file, or says what is wrong. An abort is the player's Cancel.
  share(url).catch((error) => error.name === "AbortError" || location.assign(url));
});

export {};
