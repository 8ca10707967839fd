// The last trick, the hand's log and the score sheet.

import { picture } from "../../common/static/cards.js";
import { byId, h, number, signed } from "../../common/static/dom.js";
import { recordLink } from "./coach.js";
import { playedToday } from "./daily.js";
import { openPanel, option } from "./panel.js";
import { hasTeams, here, isSolo, state, teamName, who } from "./state.js";
import { gamesWon } from "./wins.js";

const toEnd = () => byId("panel-body").scrollTo(0, byId("panel-body").scrollHeight);

export function showLastTrick() {
  openPanel("Last trick", () => {
    const trick = state.game.hand?.lastTrick;
    if (!trick) return [h("p", {}, "No trick has been taken yet in this hand.")];
    const plays = trick.plays.map(({ seat, card }) =>
      h(seat === trick.winner ? "li.winner" : "li", {}, picture(card), h("bdi", {}, who(seat))),
    );
    return [
      h("ol.last-trick", {}, ...plays),
      h("p", {}, `${who(trick.plays[0].seat)} led. ${who(trick.winner)} won.`),
    ];
  });
}

export function showLog() {
  openPanel("This hand so far", () => [
    h("ol.log", {}, ...state.log.map((text) => h("li", {}, text))),
  ]);
  toEnd();
}

export function showSheet() {
  openPanel("Score sheet", () => {
    const { sheet, stage } = state.game;
    if (stage === "lobby") return [gamesWon(), playedToday(), bookLink()];
    if (!sheet.length) {
      const empty = h("p", {}, "The first line is written when this hand is over.");
      return [empty, gamesWon(), playedToday(), bookLink()];
    }
    const names = sheet[0].cells.map((_, side) => (hasTeams() ? teamName(side) : who(side)));
    const rows = sheet.map(({ number: hand, note, cells }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, hand ?? "End", h("small", {}, note)),
        ...cells.map(({ score, change, bad }) =>
          h(
            bad ? "td.bad" : "td",
            {},
            number(score),
            h("small", {}, signed(change), bad && ` ${bad}`),
          ),
        ),
      ),
    );
    const head = h(
      "tr",
      {},
      ...["Hand", ...names].map((name) => h("th", { scope: "col" }, h("bdi", {}, name))),
    );
    return [
      h("table.sheet", {}, h("thead", {}, head), h("tbody", {}, ...rows)),
      gamesWon(),
      playedToday(),
      option("review", "Review the game with the coach", ["showReview", null]),
      h("a.button", { href: recordLink(), download: true }, "Download the record"),
      bookLink(),
    ];
  });
  toEnd();
}

/** Among other people it opens in a new tab, so that the seat here stays connected. */
function bookLink() {
  const href = `${here}/book`;
  if (isSolo()) return h("a.button", { href }, "This table's book");
  return h("a.button", { href, target: "_blank" }, "The family's book");
}
