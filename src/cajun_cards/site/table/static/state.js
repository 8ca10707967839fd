// All that the page shows. Change it, then call `redraw`.

/** @import { Advice, Choice, Game, Hand, Line, Room, SheetLine } from "../../common/static/types/frames.js" */
// A frame holds only changes. Laid over one another, they make these.
/** @typedef {Required<Hand>} WholeHand */
/** @typedef {Required<Game> & { hand: WholeHand | null, sheet: SheetLine[] }} WholeGame */
/** @typedef {"offline"} NoticeCode A notice that goes when its cause does. */

import { isAlone } from "../../common/static/alone.js";

export const here = location.pathname;

export const state = {
  room: /** @type {Required<Room>} */ ({}),
  /** The game as far as it has been shown, which may be behind the server's. */
  game: /** @type {WholeGame} */ ({}),
  version: 0,
  /** The version of the latest frame, shown or not. */
  newest: 0,
  /** The number of the hand that the server is on. */
  newestHand: 0,
  loaded: false,
  talk: /** @type {Line[]} */ ([]),
  unread: 0,
  log: /** @type {string[]} */ ([]),
  /** The latest line that has no bubble, while it is fresh. */
  remark: "",
  /** A refusal or a nudge, shown in place of the advice. */
  notice: /** @type {{ text: string, code?: NoticeCode } | null} */ (null),
  /** The coach's advice for the choice on show. */
  hint: /** @type {Advice | null} */ (null),
  /** The cards that are lifted. */
  chosen: /** @type {Set<string>} */ (new Set()),
  /** The choice that the last take-back went back to. */
  takenBack: /** @type {Choice | null} */ (null),
  /** Whether more of the game is waiting to be shown. */
  behind: false,
  /** Whether a move is on its way to the server. */
  sending: false,
  connected: false,
  /** Whether the connection has been gone for too long to be a passing fault. */
  stranded: false,
  /** Why the server refuses to reconnect this page. */
  refusal: "",
};

/** @type {(() => void)[]} */
const painters = [];

/** @param {(() => void)[]} more */
export function paintWith(...more) {
  painters.push(...more);
}

export function redraw() {
  if (!state.loaded) return;
  for (const paint of painters) paint();
}

/**
 * @param {string} text Empty, to clear the notice.
 * @param {NoticeCode} [code]
 */
export function notify(text, code) {
  state.notice = text ? { text, code } : null;
  redraw();
}

/** The decision that the player can make right now. */
export const choice = () => (state.sending ? null : state.game.choice);
/** Whether the server has dealt a later hand than the one on show. */
export const isOvertaken = () => state.newestHand !== (state.game.hand?.number ?? 0);
export const isHost = () => state.room.you?.member === state.room.host;
/** Whether she plays only the computer here, so that nothing about other people is shown. */
export const isSolo = () => isAlone || Boolean(state.room.ownLevel || state.room.date);
export const levelName = (/** @type {string} */ level) => state.room.setting.levels[level];
export const isAwaited = () => state.room.awaited.includes(state.game.seat ?? -1);
export const isFounder = () => state.room.you?.member === state.room.founder;
/** Every seat, and then the members who have none. */
export const everyone = () => [...state.room.seats, ...state.room.watchers];

/** @param {number | null} member */
export const memberName = (member) => everyone().find((one) => one.member === member)?.name;

export const hasTeams = () => state.room.setting.teams > 0;
export const mySeat = () => (state.game.seat === null ? null : state.room.seats[state.game.seat]);

/** @param {number} seat */
export const nameOf = (seat) => state.room.seats[seat]?.name ?? "";

/** @param {number} seat */
export const who = (seat) => (seat === state.game.seat ? "You" : nameOf(seat));

/** @param {number | null} seat */
export const teamOf = (seat) => (seat === null ? null : (state.room.seats[seat]?.team ?? null));

/** The team of the seat at the bottom, which is the player's own if they have one. */
export const nearTeam = () => teamOf(state.game.seat ?? 0);

/** @param {number} team */
export function teamName(team) {
  const { seat } = state.game;
  if (state.room.teams[team]) return state.room.teams[team];
  if (seat !== null && state.game.stage !== "lobby") return teamOf(seat) === team ? "Us" : "Them";
  return `Team ${team + 1}`;
}
