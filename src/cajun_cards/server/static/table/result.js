// A finished hand's arithmetic, laid on the table in place of the cards.

/** @import { Row } from "./types.js" */

import { picture } from "./cards.js";
import { byId, fill, h, icon, number, signed } from "./dom.js";
import { gamesWon } from "./lobby.js";
import { isPedro, state } from "./state.js";

export function paintResult() {
  const { result, hand } = state.game;
  const board = byId("result");
  board.hidden = !result;
  if (!result || !hand) return fill(board);
  const own = state.game.seat ?? 0;
  const ours = (/** @type {Row} */ row) => Number(row.side === own % 2);
  const rows = [...result.rows];
  if (result.over) rows.sort((a, b) => b.after - a.after);
  else if (isPedro()) rows.sort((a, b) => ours(b) - ours(a));
  const headings = ["Player", "This hand", isPedro() ? "Score" : "Chips"];
  board.dataset.rows = rows.length > 5 ? "many" : "few";
  fill(
    board,
    h("h2", {}, result.over ? "Game over" : `Hand ${hand.number}`),
    h(
      "table",
      {},
      h(
        "thead.visually-hidden",
        {},
        h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text))),
      ),
      h("tbody", {}, ...rows.map(line)),
    ),
    result.over && gamesWon(),
  );
}

/**
 * Keep each amount on the same line as what it was for.
 * @param {string} working
 */
const unbroken = (working) => working.replace(/(\p{L}) /gu, "$1\u00a0");

/** @param {Row} row */
function line({ side, name, outcome, cards, working, before, after }) {
  const winner = state.game.result?.over?.winners.includes(side);
  const change = after - before;
  const bad = outcome === "bourré" || outcome.endsWith("set");
  const heading = h(
    "span.who",
    {},
    winner && icon("crown"),
    h("bdi", {}, name),
    winner && h("span.visually-hidden", {}, ", winner"),
  );
  const told = h(bad ? "b.outcome.bad" : "span.outcome", {}, outcome);
  const sum = h(
    "small",
    {},
    `${number(before)} ${change < 0 ? "−" : "+"} ${number(Math.abs(change))} =`,
  );
  return h(
    winner ? "tr.winner" : "tr",
    {},
    h("th", { scope: "row" }, heading, told),
    h("td.working", {}, isPedro() ? h("span.taken", {}, ...cards.map(picture)) : unbroken(working)),
    isPedro()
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
