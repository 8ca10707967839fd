// What the table's founder can do about strangers.

import { switchButton } from "../../common/static/controls.js";
import { h } from "../../common/static/dom.js";
import { confirm, openPanel, option } from "./panel.js";
import { state } from "./state.js";

function others() {
  const { seats, watchers, you } = state.room;
  return [...seats, ...watchers].flatMap(({ name, member, online }) =>
    member === null || member === you?.member ? [] : [{ name, member, online }],
  );
}

export function showAccess() {
  openPanel("Who can come in", () => {
    const { closed } = state.room;
    return [
      switchButton("closed", "Closed to newcomers", closed, { do: "close", closed: !closed }),
      h(
        "div.options",
        {},
        others().length > 0 && option("remove", "Remove someone", ["showRemovals"]),
        option("new link", "Make a new link", ["confirmNewLink"]),
      ),
    ];
  });
}

export function showRemovals() {
  openPanel("Remove someone", () => {
    const people = others().map(({ name, member, online }) => {
      const label = h("span", {}, h("bdi", {}, name), online ? "" : " (away)");
      return option(`remove ${member}`, label, ["confirmRemoval", name, member]);
    });
    return [people.length ? h("div.options.two", {}, ...people) : h("p", {}, "Only you are left.")];
  });
}

/**
 * @param {string} name
 * @param {number} member
 */
export function confirmRemoval(name, member) {
  const seated = state.room.seats.some((seat) => seat.member === member);
  const bot = seated && state.game.stage === "playing" ? " A computer player takes the seat." : "";
  const text = `${name} is put out, and cannot come back in that browser.${bot} To keep their other browsers out too, close the table or make a new link.`;
  confirm(`Remove ${name}?`, text, "Remove", { do: "remove", member });
}

export function confirmNewLink() {
  const text =
    "The old link stops working for newcomers, and the table keeps its games. Everyone who has joined follows by themselves, so remove a stranger first.";
  confirm("Make a new link?", text, "Make it", { do: "new_link" });
}
