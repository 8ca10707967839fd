/** What has been tapped on a pad's form, as questions and answers. */

/**
 * They go by the words on the page, not by field, so they still fit after a change of chairs.
 * @typedef {[question: string, answer: string][]} Marks
 */

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {Node | null | undefined} node */
const textOf = (node) => node?.textContent?.trim().replace(/\s+/g, " ") ?? "";

/** @param {HTMLFormElement} form */
const controlsOf = (form) =>
  /** @type {Control[]} */ ([...form.querySelectorAll("select, input:not([type=hidden])")]);

/** @param {Control} control */
function questionOf(control) {
  if (control.type === "radio") return textOf(control.closest("fieldset")?.querySelector("legend"));
  const beside = [...(control.closest("label")?.childNodes ?? [])].filter((one) => one !== control);
  return control.getAttribute("aria-label") ?? beside.map(textOf).join(" ").trim();
}

/** @param {Control} control */
function answerOf(control) {
  if (!control.value) return "";
  if (control instanceof HTMLSelectElement) return textOf(control.selectedOptions[0]);
  if (control.type === "text") return control.value;
  if (!control.checked) return "";
  return control.type === "radio" ? textOf(control.parentElement) : "yes";
}

/**
 * @param {HTMLFormElement} form
 * @returns {Marks}
 */
export const marksOf = (form) =>
  controlsOf(form).flatMap((one) => (answerOf(one) ? [[questionOf(one), answerOf(one)]] : []));

/**
 * Set a form to these marks and no others, and unfold what hides any of them.
 * @param {HTMLFormElement} form
 * @param {Marks} marks
 */
export function fill(form, marks) {
  const answers = new Map(marks);
  for (const control of controlsOf(form)) {
    const answer = answers.get(questionOf(control)) ?? "";
    if (control instanceof HTMLSelectElement) {
      control.value = [...control.options].find((one) => textOf(one) === answer)?.value ?? "";
    } else if (control.type === "text") control.value = answer;
    else if (control.type === "checkbox") control.checked = Boolean(answer);
    else control.checked = (control.value && textOf(control.parentElement)) === answer;
    if (!answer) continue;
    for (let fold = control.closest("details"); fold; fold = foldAbove(fold)) fold.open = true;
  }
}

/** @param {Element} element */
const foldAbove = (element) => element.parentElement?.closest("details") ?? null;

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} [button]
 * @returns {Record<string, string>}
 */
export function fieldsOf(form, button) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return Object.fromEntries(button?.name ? [...fields, [button.name, button.value]] : fields);
}

/**
 * Whether two posts are the same command, for the same line or for none.
 * @param {Record<string, string>} one
 * @param {Record<string, string>} other
 */
export const isSameKind = (one, other) =>
  ["do", "line", "missed"].every((field) => one[field] === other[field]);

/**
 * The form with boxes to fill in that would post these fields.
 * @param {ParentNode} within
 * @param {Record<string, string>} fields
 */
export const formFor = (within, fields) =>
  [...within.querySelectorAll("form")].find(
    (form) => controlsOf(form).length && isSameKind(fieldsOf(form), fields),
  );

/**
 * A form as the keeper would say it, such as "Tricks for Ann: 3. Tricks for Bob: 2".
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 */
export function wordsFor(form, button) {
  const marks = marksOf(form).map(([asked, answer]) => `${asked.replace(/\?$/, "")}: ${answer}`);
  const line = fieldsOf(form).line && textOf(document.querySelector("h1"));
  const event = form.matches(".event") && textOf(form.closest("details")?.querySelector("summary"));
  const pressed = (button?.name || !marks.length) && textOf(button);
  const undone = textOf(form.querySelector("#last-done"));
  return [line, event, undone ? `Undo: ${undone}` : pressed, ...marks].filter(Boolean).join(". ");
}
