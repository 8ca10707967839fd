// A finished hand's arithmetic, laid on the table in place of the cards.

/** @import { Amount, Row } from "../../common/static/types/frames.js" */

import { picture } from "../../common/static/cards.js";
import { byId, fill, h, icon, number, signed } from "../../common/static/dom.js";
import { portrait } from "../../common/static/portraits.js";
import { withTerms } from "../../rules/static/terms.js";
import { playedToday } from "./daily.js";
import { record } from "./standing.js";
import { nearTeam, state } from "./state.js";
import { gamesWon } from "./wins.js";

export function paintResult() {
  const { result, hand } = state.game;
  const board = byId("result");
  board.hidden = !result;
  if (!result || !hand) return fill(board);
  const ours = (/** @type {Row} */ row) => Number(row.side === nearTeam());
  const rows = [...result.rows];
  if (result.over) rows.sort((a, b) => b.after - a.after);
  else rows.sort((a, b) => ours(b) - ours(a));
  const headings = ["Player", "This hand", state.room.setting.scoreHeading];
  const seen = new Set();
  board.dataset.rows = rows.length > 5 ? "many" : "few";
  board.classList.toggle(
    "by-cards",
    rows.some((row) => row.cards),
  );
  fill(
    board,
    result.over ? banner(result.over.winners) : h("h2", {}, `Hand ${hand.number}`),
    result.over && state.room.ownLevel && record(),
    h(
      "table",
      {},
      h(
        "thead.visually-hidden",
        {},
        h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text))),
      ),
      h("tbody", {}, ...rows.map((row) => line(row, seen))),
    ),
    result.over && !state.room.ownLevel && gamesWon(),
    result.over && playedToday(),
  );
}

/**
 * The winners' faces, over a word for whoever is looking.
 * @param {number[]} winners
 */
function banner(winners) {
  const { seats } = state.room;
  const isTie = winners.length === seats.length;
  const won = !isTie && winners.includes(state.game.seat ?? -1);
  const faces = isTie ? [] : winners.slice(0, 3).map((at) => portrait(seats[at]?.face ?? ""));
  return h(won ? "h2.banner.won" : "h2.banner", {}, ...faces, won ? "You won!" : "Game over");
}

/**
 * The space is unbreakable, to keep each amount on the same line as what it was for.
 * @param {Amount[]} amounts
 */
const working = (amounts) =>
  amounts.map(({ label, amount }) => `${label}\u00a0${signed(amount)}`).join(", ");

/**
 * @param {Row} row
 * @param {Set<string>} seen The terms that earlier rows have marked.
 */
function line({ side, name, outcome, bad, winner, cards, amounts, before, after }, seen) {
  const change = after - before;
  const heading = h(
    "span.who",
    {},
    winner && icon("crown"),
    h("bdi", {}, name),
    winner && h("span.visually-hidden", {}, ", winner"),
  );
  const told = h(bad ? "b.outcome.bad" : "span.outcome", {}, ...withTerms(outcome, seen));
  const shown = cards
    ? [h("span.taken", {}, ...cards.map(picture))]
    : withTerms(working(amounts), seen);
  const sum = h(
    "small",
    {},
    `${number(before)} ${change < 0 ? "−" : "+"} ${number(Math.abs(change))} =`,
  );
  return h(
    winner ? "tr.winner" : "tr",
    { "data-side": side },
    h("th", { scope: "row" }, heading, told),
    h("td.working", {}, ...shown),
    cards
      ? h("td.total", {}, sum, " ", h("b", {}, number(after)))
      : h(
          "td.total",
          {},
          h(change > 0 ? "small.gain" : "small", {}, signed(change)),
          " ",
          h("b", {}, number(after)),
        ),
  );
}
