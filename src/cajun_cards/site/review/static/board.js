// A hand at one moment, a row for each seat: in a review, a shared hand and practice.

/** @import { Step } from "../../common/static/types/review.js" */

import { face, picture, pip, SUITS } from "../../common/static/cards.js";
import { h } from "../../common/static/dom.js";

/**
 * @param {Step} step
 * @param {string[]} names
 * @param {boolean} [blind] Whether only the mover's cards show.
 */
export function board(step, names, blind = false) {
  const suit = SUITS[step.trump ?? ""]?.replace(/./, (first) => first.toUpperCase());
  const trump = step.trump && h("b.trump", {}, pip(step.trump), `${suit} are trump`);
  const rows = names.map((name, seat) => seatRow(step, seat, name, blind));
  const stakes = h("p.stakes", {}, trump, " ", step.stakes);
  return h("section.board", { "aria-label": "The table" }, stakes, h("ol", {}, ...rows));
}

/**
 * @param {Step} step
 * @param {number} seat
 * @param {string} name
 * @param {boolean} blind
 */
function seatRow(step, seat, name, blind) {
  const { cards, played, status } = step.seats[seat];
  const moving = seat === step.turn;
  const hidden = blind && step.turn !== null && !moving;
  const blamed = ["slip", "mistake"].includes(step.decision?.grade ?? "");
  const card = (/** @type {string} */ held) => {
    if (hidden) return h("span.picture", { role: "img", "aria-label": "Unseen" }, face("back"));
    const shown = picture(held);
    shown.classList.toggle("made", Boolean(moving && step.cards?.includes(held)));
    shown.classList.toggle("better", blamed && Boolean(step.decision?.advice.cards.includes(held)));
    return shown;
  };
  const look = `${step.gathered ? ".gathered" : ""}${seat === step.winning ? ".winning" : ""}`;
  const said = h("span.visually-hidden", {}, step.gathered ? "Last trick: " : "On the table: ");
  const facts = status.map((fact) => h("span", {}, fact));
  return h(
    `li${moving ? ".moving" : ""}${cards.length || played ? "" : ".empty"}`,
    {},
    h("p", {}, h("bdi", {}, name), h("small", {}, ...facts)),
    h("div.cards", {}, ...cards.map(card)),
    h(`div.played${look}`, {}, played && said, played && picture(played)),
  );
}
