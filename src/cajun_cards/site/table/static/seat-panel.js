// What can be done with a seat, when it is tapped.

/** @import { Seat } from "../../common/static/types/frames.js" */

import { isAlone } from "../../common/static/alone.js";
import { h, sentences } from "../../common/static/dom.js";
import { callOption } from "./call.js";
import { hintsSwitch } from "./coach.js";
import { confirm, openPanel, option } from "./panel.js";
import { send } from "./requests.js";
import { isHost, isSolo, levelName, mySeat, nameOf, notify, state } from "./state.js";
import { whoIsWatching } from "./watching.js";

const renameOption = () => option("rename", "Change my name or picture", ["askForName"]);

/** Who is here, the way to a seat while a result covers the table, and one's own place in it. */
export function showPlayers() {
  openPanel("Players", () => {
    const { you, seats } = state.room;
    const seated = seats.map(({ name, member, away }, at) => {
      const note = member === null ? " (computer)" : away ? " (away)" : "";
      const label = h("span", {}, h("bdi", {}, name), note);
      return name && option(`player ${at}`, label, ["showSeat", at]);
    });
    const out = Boolean(mySeat()?.sittingOut);
    const sitting = out ? "Deal me in next hand" : "Sit out the next hand";
    return [
      h("div.options.two", {}, ...seated),
      whoIsWatching(),
      hintsSwitch(),
      you &&
        h(
          "section.menu-group",
          {},
          h("h3", {}, "You"),
          renameOption(),
          you.maySitOut && option(`sit out ${out}`, sitting, ["sitOut", !out]),
          !isAlone && callOption(),
          !isAlone && option("our table", "Our table", ["showOurTable"]),
          option("leave", "Leave the table", ["confirmLeave"]),
        ),
    ];
  });
}

/** @param {number} at */
export function showSeat(at) {
  const { you, seats } = state.room;
  const lobby = state.game.stage === "lobby";
  if (!you && lobby) {
    document.getElementById("name")?.focus();
    return notify("Type your name first.");
  }
  if (lobby && !isHost() && !seats[at].name) return void send({ do: "sit", seat: at });
  openPanel(seats[at].name || "Empty seat", () => {
    const seat = state.room.seats[at];
    if (!seat) return [h("p", {}, "That seat has gone.")];
    const options = !state.room.you
      ? []
      : state.game.stage === "lobby"
        ? beforeGame(seat, at)
        : inGame(seat, at);
    return [h("p", {}, about(seat, at)), h("div.options", {}, ...options)];
  });
}

/**
 * @param {Seat} seat
 * @param {number} at
 */
function about(seat, at) {
  if (seat.member === null) {
    return seat.bot
      ? `A computer player: ${levelName(seat.bot)}. It sees only its own cards.`
      : "Who sits here?";
  }
  const host = seat.member === state.room.host && !isSolo() ? ", and the host" : "";
  if (at === state.game.seat) return `This is you${host}.`;
  return `${seat.name} is ${seat.away ? "away" : "here"}${host}.${seat.bot ? " A computer player is playing for them." : ""}`;
}

/**
 * @param {Seat} seat
 * @param {number} at
 */
function beforeGame(seat, at) {
  const own = at === state.game.seat;
  const free = seat.member === null;
  const sit =
    !own &&
    (free || isHost()) &&
    option("sit", free ? "Sit here" : "Swap seats", { do: "sit", seat: at }, ".primary");
  const stand =
    !free &&
    !isSolo() &&
    (own || isHost()) &&
    option("stand", own ? "Stand up and watch" : `Let ${seat.name} watch`, {
      do: "sit",
      seat: null,
      member: seat.member,
    });
  if (!isHost()) return [sit, stand, own && renameOption()];
  const levels = free
    ? Object.keys(state.room.setting.levels).filter((level) => level !== seat.bot)
    : [];
  const others = [...state.room.watchers, ...(own ? [] : state.room.seats)].filter(
    ({ member }) => member !== null && member !== seat.member && member !== state.room.you?.member,
  );
  return [
    sit,
    ...levels.map((level) =>
      option(`bot ${level}`, `Computer player: ${levelName(level)}`, {
        do: "bot",
        seat: at,
        level,
      }),
    ),
    ...others.map(({ name, member }) =>
      option(`seat ${member}`, `Put ${name} here`, { do: "sit", seat: at, member }),
    ),
    seat.bot && option("no bot", "Empty this seat", { do: "bot", seat: at, level: null }),
    stand,
    own && renameOption(),
  ];
}

/**
 * @param {Seat} seat
 * @param {number} at
 */
function inGame(seat, at) {
  const { seat: mine, stage } = state.game;
  if (seat.member === null) {
    return [
      mine === null &&
        state.room.openSeats.includes(at) &&
        option("claim", "Take this seat at the next deal", { do: "claim", seat: at }, ".primary"),
    ];
  }
  const standIn = (/** @type {string} */ label) =>
    option("stand in", label, { do: "stand_in", seat: at });
  if (at === mine) {
    const back = option("return", "Take my seat back", { do: "return" }, ".primary");
    return [
      stage === "playing" &&
        !state.room.date &&
        (seat.bot ? back : standIn("Let the computer play for me")),
      renameOption(),
    ];
  }
  const { absent, absence, watchers } = state.room;
  const mayHandOver = isHost() && absent.includes(at);
  const candidates = mayHandOver ? watchers.filter((one) => one.online) : [];
  const notYet = `You can hand this seat over once ${seat.name} has been away for ${absence}.`;
  return [
    mine !== null &&
      state.room.awaited.includes(at) &&
      seat.online &&
      option("nudge", "Nudge", { do: "nudge", seat: at }),
    mine !== null &&
      state.room.holdingUp.includes(at) &&
      standIn("Let the computer play until they are back"),
    isHost() && seat.away && !mayHandOver && h("p", {}, notYet),
    ...candidates.map(({ name, member }) =>
      option(`hand over ${member}`, `Hand this seat to ${name}`, [
        "confirmHandOver",
        at,
        name,
        member,
      ]),
    ),
  ];
}

/**
 * @param {number} seat
 * @param {string} name
 * @param {number} member
 */
export function confirmHandOver(seat, name, member) {
  const owner = nameOf(seat);
  const text = sentences(
    `${name} will get ${owner}'s seat. Everyone is told, and ${owner} can ask for it back.`,
    !state.game.result &&
      "In the middle of a hand another player must agree. If there is none, it waits for the next deal.",
  );
  confirm("Hand the seat over?", text, "Hand it over", { do: "hand_over", seat, member });
}
