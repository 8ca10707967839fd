// A seat's plate: a portrait, a name, and how the seat stands.

/** @import { Place, Seat } from "../../common/static/types/frames.js" */
/** @import { WholeHand } from "./state.js" */

import { face } from "../../common/static/cards.js";
import { counted, fill, h } from "../../common/static/dom.js";
import { portrait } from "../../common/static/portraits.js";
import { hasChanged } from "./changes.js";
import { isSolo, levelName, nearTeam, state, teamName, teamOf } from "./state.js";

const MOST_BACKS = 3;

/**
 * @param {{ place: HTMLElement, plate: HTMLElement }} elements
 * @param {Seat} seat
 * @param {number} at
 * @param {WholeHand | null} hand
 */
export function paintPlate({ place, plate }, seat, at, hand) {
  const shown = hand?.places[at];
  const flags = {
    own: at === state.game.seat,
    empty: seat.member === null && !seat.bot,
    turn: hand?.turn === at,
    out: Boolean(shown?.out),
    danger: Boolean(shown?.danger),
    theirs: seat.team !== nearTeam(),
  };
  for (const [name, on] of Object.entries(flags)) place.classList.toggle(name, on);
  const held = flags.own ? 0 : Math.min(hand?.handSizes[at] ?? 0, MOST_BACKS);
  const tricks = shown?.tricks ?? null;
  const name = flags.empty ? (isSolo() ? "Add a player" : "Empty") : seat.name;
  const [first, second] = shown ? playingLines(seat, at, shown) : lobbyLines(seat, at);
  const standing = seat.member === null ? "" : seat.bot ? "computer" : seat.away ? "away" : "";
  const isDealer = hand?.dealer === at;
  if (!hasChanged(plate, flags, seat, name, first, second, held, tricks, isDealer)) return;
  fill(
    plate,
    h(
      "span.tag",
      {},
      h("bdi.name", {}, name),
      h("span.visually-hidden", {}, flags.own ? " (you), " : seat.bot ? " (computer), " : ", "),
      h("span.line.title", {}, ...(flags.danger ? ["in danger"] : parts(first)), " "),
      h(standing ? "span.line.standing" : "span.line", {}, standing || second, " "),
    ),
    h(
      "span.likeness",
      {},
      h("span.backs", {}, ...Array.from({ length: held }, () => face("back"))),
      portrait(seat.face),
      isDealer && h("span.dealer", { role: "img", "aria-label": "dealer" }, "D"),
      tricks !== null &&
        h("span.tricks", { role: "img", "aria-label": counted(tricks, "trick") }, String(tricks)),
    ),
    flags.turn && h("span.visually-hidden", {}, " to play"),
  );
}

/** @param {string | null} line */
const parts = (line) =>
  (line ?? "")
    .replace(" · ", "\u00a0·\u00a0\n")
    .split("\n")
    .map((part) => h("span", {}, part));

/**
 * @param {Seat} seat
 * @param {number} at
 */
function lobbyLines(seat, at) {
  const own = at === state.game.seat;
  const isHost = seat.member === state.room.host && !isSolo();
  const person = [own && "you", isHost && "host"].filter(Boolean);
  const kind =
    seat.member === null ? (seat.bot ? levelName(seat.bot) : "tap to fill") : person.join(" · ");
  return [kind, seat.team === null ? "" : teamName(seat.team)];
}

/**
 * @param {Seat} seat
 * @param {number} at
 * @param {Place} shown
 */
function playingLines({ team }, at, { title, status, drew }) {
  const second = drew === null ? status : `drew ${drew}`;
  if (title !== null || team === null) return [title, second];
  const partner = at !== state.game.seat && team === teamOf(state.game.seat);
  return [partner ? "partner" : teamName(team), second];
}
