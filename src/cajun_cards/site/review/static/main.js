// A review, in a dialog over the table or over a page: fetching it, and the frame around it.

/** @import { HandReview, Summary } from "../../common/static/types/review.js" */
/** @import { FieldCommand } from "../../common/static/controls.js" */
/**
 * An open review.
 * @typedef {object} Session
 * @property {string} record
 * @property {boolean} atTable
 * @property {Summary | null} summary
 * @property {Map<number, HandReview>} hands
 * @property {number | null} hand The hand on show, or null for the whole game.
 * @property {number} move The move on show, from 1, or 0 until the hand has come.
 * @property {number} seat Whose play is under review.
 * @property {number | null} own The reader's seat, if they had one.
 * @property {boolean} more Whether the coach's arithmetic and other moves are shown.
 * @property {boolean} blind Whether only what the mover knew is shown.
 * @property {string} message
 * @property {(changes: Partial<Session>) => void} go
 */

import { noAnswer } from "../../common/static/alone.js";
import { rooted } from "../../common/static/paths.js";
import "../../common/static/back.js";
import { loadArtwork } from "../../common/static/cards.js";
import { addActions, button, onSelect } from "../../common/static/controls.js";
import { closeDialog, isOpen, openDialog } from "../../common/static/dialog.js";
import { fill, h } from "../../common/static/dom.js";
import { useGlossary } from "../../rules/static/terms.js";
import { board } from "./board.js";
import { fit, keepFitted } from "./fit.js";
import { firstMove, handView, retry, stepper } from "./hand.js";
import { summaryView } from "./summary.js";

const ASK_AGAIN = 1500;
const UNREACHABLE = `${noAnswer("The server cannot be reached just now.")} Trying again…`;

/** @type {Session | null} */
let current = null;

/** The page actions that a control in a review may name. */
export const actions = {
  /** @param {number} hand Zero for the whole game. */
  reviewHand: (hand) => current?.go({ hand: hand || null }),
  /** @param {number} seat */
  reviewSeat: (seat) => current?.go({ seat }),
  /** @param {number} move */
  reviewMove: (move) => current?.go({ move }),
  /** @param {number} by */
  reviewStep(by) {
    if (current?.hands.get(current.hand ?? 0)?.steps[current.move - 1 + by])
      current.go({ move: current.move + by });
  },
  /** @param {boolean} blind */
  reviewBlind: (blind) => current?.go({ blind }),
  /** @param {boolean} more */
  reviewMore: (more) => current?.go({ more }),
  /** @param {number} seat */
  retryAs(seat) {
    if (current) retry(current, seat);
  },
  closeReview: closeDialog,
};
addActions(actions);

/**
 * A record's text. Windows may have saved it as UTF-16.
 * @param {Blob} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

/**
 * @param {Blob} file
 * @param {{ hand: number | null, seat: number | null, name?: string, faces?: Record<string, string>, atTable: boolean }} start
 *   With no seat, it starts on the named player's. `faces` goes by name, since a record has none.
 */
export async function openReview(file, { hand, seat, name, faces = {}, atTable }) {
  const [record] = await Promise.all([textOf(file), loadArtwork()]);
  const label = { id: "review", role: "dialog", "aria-modal": "true", "aria-label": "Review" };
  const dialog = h("div", label);
  const [top, body, foot] = [h("header"), h("div.body", { tabindex: 0 }), h("footer")];
  const back = [atTable ? "‹ Table" : "‹ Close", h("b", { id: "review-turn" })];
  const leave = button("close", back, ["closeReview"], ".quiet");
  const [pickers, stage] = [h("div.pickers"), h("div.stage")];
  let fetching = false;
  let digest = ""; // stands for the record, for as long as the server keeps that

  /** @type {Session} */
  const session = {
    ...{ record, atTable, hand, seat: seat ?? 0, summary: null, hands: new Map() },
    ...{ own: seat, move: 0, blind: false, more: false, message: "" },
    go(changes) {
      if ("hand" in changes || "seat" in changes) Object.assign(session, { move: 0, blind: false });
      if (!changes.more && !changes.blind) body.scrollTo(0, 0);
      Object.assign(session, changes);
      paint();
      // The focus has gone to Less, which is at the far end of what was asked for.
      if (changes.more) body.querySelector(".more")?.scrollIntoView();
      fetchWhatIsMissing();
    },
  };

  function paint() {
    const { summary, hand, message } = session;
    if (summary) useGlossary(summary.rules, [...summary.names, ...summary.sides], paint);
    const review = hand === null ? null : session.hands.get(hand);
    if (review) session.move ||= firstMove(review, session.seat);
    const waiting = !summary || (hand !== null && !review);
    const words = message || (waiting ? "The coach is going over it…" : "");
    const view = waiting ? [] : review ? handView(session, review) : summaryView(session);
    fill(pickers, ...(summary ? choosers(session, summary.names, summary.scores.length - 1) : []));
    fill(body, h("p.message", { role: "status" }, words), ...view);
    const step = review?.steps[session.move - 1];
    dialog.classList.toggle("of-hand", Boolean(step));
    fill(stage, step && summary && board(step, summary, session.blind));
    fill(foot, ...(review ? stepper(session, review) : []));
    if (!dialog.contains(document.activeElement)) body.focus(); // its button has gone
    fit(stage);
    stage.querySelector(".moving")?.scrollIntoView({ block: "nearest" });
    if (session.blind) body.querySelector(".knew")?.scrollIntoView();
  }

  /** One request at a time: the summary, the hand on show and, for the whole game, every hand. */
  async function fetchWhatIsMissing() {
    if (fetching) return;
    fetching = true;
    while (isOpen(dialog)) {
      const { summary, hand, hands } = session;
      const all = hand === null ? (summary?.scores.slice(1).map((_, at) => at + 1) ?? []) : [hand];
      const next = all.find((number) => !hands.has(number));
      if (summary && !next) break;
      const fields = new URLSearchParams(digest ? { digest } : { record });
      if (summary) fields.set("hand", String(next));
      const answer = await post(fields);
      if (answer.resend) {
        digest = "";
        continue;
      }
      session.message = answer.error ?? "";
      if (!answer.error && summary && next) hands.set(next, answer);
      else if (!answer.error) {
        const known = new Map(Object.entries(faces));
        session.summary = answer;
        session.summary?.names.forEach((one, at) => {
          answer.faces[at] = known.get(one) ?? answer.faces[at];
        });
        const named = answer.names.indexOf(name);
        session.own = seat ?? (named < 0 ? null : named);
        session.seat = session.own ?? 0;
      }
      if (!answer.error) digest = session.summary?.digest ?? "";
      paint();
      if (answer.busy) await new Promise((later) => setTimeout(later, ASK_AGAIN));
      else if (answer.error) break;
    }
    fetching = false;
  }

  top.append(leave, pickers);
  dialog.append(top, stage, body, foot);
  keepFitted(stage);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !(target instanceof HTMLSelectElement)) actions.reviewStep(by);
  });
  document.body.append(dialog);
  openDialog(dialog);
  current = session;
  session.go({});
}

/** @param {URLSearchParams} body */
async function post(body) {
  const response = await fetch(rooted("/review"), { method: "POST", body }).catch(() => null);
  if (response?.status === 413) return { error: "That file is too large to review here." };
  const answer = await response?.json().catch(() => null);
  return answer ?? { error: UNREACHABLE, busy: true };
}

/**
 * @param {Session} session
 * @param {string[]} names
 * @param {number} hands
 */
function choosers(session, names, hands) {
  /**
   * @param {string} label
   * @param {string[]} options
   * @param {number} chosen
   * @param {FieldCommand<number>} command
   */
  const select = (label, options, chosen, command) =>
    h(
      "select",
      { "aria-label": label, "data-key": label, "data-chosen": chosen, ...onSelect(command) },
      ...options.map((text, at) => h("option", { selected: at === chosen }, text)),
    );
  const numbers = Array.from({ length: hands }, (_, at) => `Hand ${at + 1}`);
  return [
    select("Which hand", ["Whole game", ...numbers], session.hand ?? 0, ["reviewHand"]),
    select("Whose play", names, session.seat, ["reviewSeat"]),
  ];
}
