// "Add a file from a phone": the server answers with a page, which takes the place of this one.

/** More than a file may have, so that a video is refused without all of it being sent. */
const ENOUGH = 1_000_001;

/**
 * Send the file that was chosen, and give the page's new content.
 * @param {HTMLInputElement} input
 */
export async function addFile(input) {
  const { form, files } = input;
  const status = form?.querySelector('[role="status"]');
  if (!(form && files?.[0] && status)) return null;
  status.textContent = "Adding it…";
  const html = await fetch(form.action, { method: "POST", body: files[0].slice(0, ENOUGH) })
    .then((answer) => answer.text())
    .catch(() => "");
  const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  if (!main) {
    status.textContent = "The file could not be sent. Try again.";
    input.value = "";
    return null;
  }
  document.querySelector("main")?.replaceWith(main);
  main.tabIndex = -1;
  main.focus();
  scrollTo(0, 0);
  return main;
}
