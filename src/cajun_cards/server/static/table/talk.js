// Table talk, and the table's own notices.

/** @import { Line } from "./types.js" */

import { h } from "./dom.js";
import { isShowing, lineForm, openPanel, option } from "./panel.js";
import { announce } from "./signals.js";
import { ask } from "./socket.js";
import { redraw, state } from "./state.js";

const TITLE = "Table talk";
const PHRASES = [
  "Nice hand!",
  "Ça c'est bon!",
  "Mais non!",
  "Allons!",
  "Be right back",
  "Good game",
];
const KEPT = 50;
const FRESH_FOR = 7000;

let fading = 0;

/**
 * @param {Line[]} lines
 * @param {boolean} history Whether these were said before the page connected.
 */
export function hear(lines, history) {
  state.talk = [...(history ? [] : state.talk), ...lines].slice(-KEPT);
  if (history || !lines.length) return;
  const others = lines.filter(({ name }) => name && name !== state.room.you?.name);
  if (!isShowing(TITLE)) state.unread += others.length;
  for (const { name, text } of lines) {
    state.remark = name ? `${name}: ${text}` : text;
    announce(state.remark);
  }
  clearTimeout(fading);
  fading = setTimeout(() => {
    state.remark = "";
    redraw();
  }, FRESH_FOR);
}

export function showTalk() {
  /**
   * @param {string} text
   * @param {HTMLInputElement} input
   */
  const say = async (text, input) => {
    if ((await ask("say", { text })).error) return;
    if (input.value === text) input.value = "";
  };
  const line = (/** @type {Line} */ { name, text }) =>
    name
      ? h("li", {}, h("b", {}, h("bdi", {}, name), ": "), h("bdi", {}, text))
      : h("li.aside-line", {}, text);
  state.unread = 0;
  openPanel(TITLE, () => [
    h(
      "div.talk",
      { tabindex: 0, role: "group", "aria-label": "What has been said" },
      h("ol", {}, ...state.talk.map(line)),
    ),
    ...(state.room.you
      ? [
          h(
            "div.phrases",
            {},
            ...PHRASES.map((text) => option(text, text, () => ask("say", { text }))),
          ),
          lineForm({ id: "say", label: "Say something", submit: "Send" }, say),
        ]
      : [h("p", {}, "Join the table with your name to talk.")]),
  ]);
  redraw();
}
