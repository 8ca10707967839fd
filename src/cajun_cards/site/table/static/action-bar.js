// The bar under the table: what is being asked of the player, and the buttons that answer.

/** @import { Choice, Offer, Vote } from "../../common/static/types/frames.js" */
/** @import { Command } from "../../common/static/controls.js" */
/** @import { Child } from "../../common/static/dom.js" */
/** @typedef {{ prompt: string, advice?: string, actions?: Child[] }} Prompt */

import { cardName, pip } from "../../common/static/cards.js";
import { button } from "../../common/static/controls.js";
import { byId, fill, h, icon, listed, markContents, sentences } from "../../common/static/dom.js";
import { adviceWords } from "../../review/static/advice.js";
import { coachButton } from "./coach.js";
import { aboutLostSeat, nameForm, returnButton } from "./joining.js";
import { inLobby, teachMeLink } from "./lobby.js";
import { afterGame, leftOutBanner } from "./next-game.js";
import { playsItself } from "./only-card.js";
import { confirm } from "./panel.js";
import { isAwaited, isHost, isOvertaken, isSolo, mySeat, nameOf, state } from "./state.js";
import { showsTips } from "./tips.js";
import { watching, whilePaused } from "./watching.js";

const MOST_BIDS_ACROSS = 6;

const CONTENTS = {
  "has-actions": '#actions > :not([data-key="undo"])',
  "has-bids": ".bids",
  "has-card": ".confirm.one-card",
  "has-coach": "#coach > *",
  "has-form": ".line-form",
  "has-vote": "#vote > *",
};

export function paintActionBar() {
  const { prompt, advice = "", actions = [] } = currentPrompt();
  const bar = byId("action-bar");
  bar.dataset.choice = state.sending ? "" : (state.game.choice?.kind ?? "");
  bar.dataset.busy = String(state.behind || state.sending);
  fill(byId("prompt"), state.game.choice && h("span.your-turn", {}, "Your turn"), " ", prompt);
  const hint = state.game.choice && state.hint;
  bar.classList.toggle("hinting", Boolean(hint));
  const coaching = hint && adviceWords("Hint", hint);
  fill(byId("advice"), ...(state.notice ? [state.notice.text] : coaching || [advice]));
  fill(byId("coach"), teachMeLink() || coachButton());
  byId("advice").classList.toggle("notice", Boolean(state.notice));
  fill(byId("actions"), ...(state.room.you ? actions : [nameForm(), returnButton(), ...actions]));
  // Alone, the experts also give way to the coach, and nobody waits for them either time.
  const isWarming = state.room.warming && !isSolo();
  const latest = isWarming ? "The experts are still warming up…" : state.log.slice(-1)[0];
  fill(byId("ticker"), state.remark || (state.game.result ? "" : latest));
  byId("ticker").classList.toggle("remark", Boolean(state.remark));
  fill(byId("vote"), ...(state.room.vote ? vote(state.room.vote) : leftOutBanner()));
  markContents(bar, CONTENTS);
}

/** @returns {Prompt} */
function currentPrompt() {
  const { stage, choice, result } = state.game;
  const { you, paused } = state.room;
  if (you?.lostSeat) return aboutLostSeat(you.lostSeat);
  if (paused) return whilePaused();
  if (stage === "lobby") return inLobby();
  if (result?.over) return afterGame(result.over.text);
  if (choice) return deciding(choice);
  const now = result ? betweenHands() : waiting();
  const seat = mySeat();
  if (seat?.bot) {
    const back = button("return", "Take my seat back", { do: "return" }, ".primary");
    return { prompt: "A computer player is playing for you.", actions: [back] };
  }
  return seat ? now : watching(now.prompt, result && !isOvertaken() ? whoIsAwaited() : "");
}

/**
 * @param {Choice} choice
 * @returns {Prompt}
 */
export function deciding(choice) {
  const { kind, prompt, buttons, cards = {}, most = 0 } = choice;
  const advice = sentences(choice.advice, showsTips() && choice.tip);
  const chosen = [...state.chosen];
  const isOneCard = kind === "play" || kind === "bury";
  const confirmWith = (/** @type {string} */ label, /** @type {string[]} */ moves, ready = true) =>
    button(
      `confirm ${moves}`,
      label,
      ["move", moves],
      `.primary.confirm${isOneCard ? ".one-card" : ""}`,
      {
        disabled: !ready || state.sending,
      },
    );
  const moves = chosen.map((card) => cards[card]?.move ?? "");
  if (kind === "draw") {
    const label = chosen.length ? `Throw ${chosen.length} and draw` : "Keep them all";
    return { prompt, advice, actions: [confirmWith(label, [["draw", ...chosen].join(" ")])] };
  }
  if (kind === "keep") {
    const ready = chosen.length === most;
    const label = ready
      ? `Keep ${most === 1 ? "this one" : `these ${most}`}`
      : `Choose ${most - chosen.length} more`;
    return { prompt, advice, actions: [confirmWith(label, moves, ready)] };
  }
  if (buttons.length) return { prompt, advice, actions: offers(buttons, kind === "bid") };
  const own = playsItself() && "You have only one card to play. It will go in a moment.";
  if (!chosen.length) return { prompt, advice: own || advice, actions: [undo()] };
  const label = `${kind === "bury" ? "Bury" : "Play"} the ${cardName(chosen[0])}`;
  return {
    prompt,
    advice: showsTips() ? "Or tap it again." : advice,
    actions: [confirmWith(label, moves)],
  };
}

/**
 * @param {Offer[]} all
 * @param {boolean} bidding
 */
function offers(all, bidding) {
  const offer = (/** @type {Offer} */ one) => {
    const { move: text, label, sure, suit } = one;
    /** @type {Command} */
    const command = sure ? ["confirmBid", one] : ["move", [text]];
    const look = text === "pass" ? ".pass" : suit ? ".suit" : bidding ? ".bid" : ".primary";
    const bid = bidding && text !== "pass" && `Bid ${label}`;
    const attributes = { "data-move": text, "aria-label": bid, disabled: state.sending };
    const hinted = state.hint?.move === text ? ".hinted" : "";
    return button(text, [suit && pip(suit), label], command, look + hinted, attributes);
  };
  const pass = all.filter((one) => one.move === "pass").map(offer);
  const others = all.filter((one) => one.move !== "pass").map(offer);
  return bidding && others.length ? [...pass, bidBlock(others)] : [...pass, ...others];
}

/**
 * Even rows, which the last bid widens to fill.
 * @param {HTMLElement[]} bids
 */
function bidBlock(bids) {
  const rows = Math.ceil(bids.length / MOST_BIDS_ACROSS);
  const columns = Math.ceil(bids.length / rows);
  const { style } = byId("actions");
  style.setProperty("--columns", String(columns));
  style.setProperty("--last", String(1 + rows * columns - bids.length));
  return h("div.bids", {}, ...bids);
}

/** @param {Offer} offer One that asks twice. */
export function confirmBid({ move, label, sure }) {
  confirm(`Bid ${label}?`, sure ?? "", `Yes, bid ${label}`, ["move", [move]]);
}

function undo() {
  const may = state.room.you && !state.room.you.noTakeBack && !state.room.vote;
  return may && button("undo", [icon("undo"), "Take back"], ["takeBack"], ".quiet");
}

/** @returns {Prompt} */
function waiting() {
  const { hand, seat } = state.game;
  const turn = hand?.turn ?? null;
  if (hand?.decided) {
    const advice = "The rest of the hand plays itself.";
    return { prompt: "Nothing is left to play for.", advice, actions: [undo()] };
  }
  if (hand && turn === null && hand.winning !== null) {
    const taker = hand.winning === seat ? "You take" : `${nameOf(hand.winning)} takes`;
    return { prompt: `${taker} the trick.`, actions: [undo()] };
  }
  if (!hand || turn === null || turn === seat) return { prompt: "" };
  const prompt = `${nameOf(turn)} ${hand.doing}…`;
  const out = seat !== null && hand.places[seat]?.out ? "You are out of this hand." : "";
  const stuck = holdingUp();
  return stuck ? { prompt, ...stuck } : { prompt, advice: out || aboutBadges(), actions: [undo()] };
}

/** For a beginner, while there is nothing else to read. */
function aboutBadges() {
  const held = showsTips() ? state.game.cards : [];
  return sentences(
    held.some((one) => one.trump && !one.points) && "A ★ marks a trump.",
    held.some((one) => one.points) && "A circled number is a card's points.",
  );
}

/** What can be done about someone who is keeping the table waiting. */
function holdingUp() {
  const { awaited, holdingUp } = state.room;
  const at = awaited.find((seat) => holdingUp.includes(seat) && seat !== state.game.seat);
  if (at === undefined || state.behind) return null;
  const { name, online, away } = state.room.seats[at];
  return {
    advice: `${name} ${away ? "is away" : "is taking a while"}. You can wait, or have a computer player stand in until they are back.`,
    actions: [
      online && button(`nudge ${at}`, "Nudge", { do: "nudge", seat: at }),
      button(`stand in ${at}`, "Let the computer play", { do: "stand_in", seat: at }),
    ],
  };
}

/** @returns {Prompt} */
function betweenHands() {
  const { seats, you, canDeal } = state.room;
  const [prompt, ...more] = state.game.result?.lines ?? [];
  if (isOvertaken()) return { prompt, advice: "The next hand is coming." };
  const own = mySeat();
  const sitOut = sitOutButton();
  const stop = button("stop", "Stop the game", ["confirmStop"]);
  if (!canDeal) {
    const advice =
      "A hand needs two players. Someone must sit back in, or the host can stop the game.";
    return { prompt, advice, actions: [sitOut, isHost() && stop] };
  }
  const ready = button("ready", "Next hand", ["sendWithVersion", { do: "ready" }], ".primary");
  const places = state.game.hand?.places ?? [];
  if (!you?.ready && seats.every((seat, at) => seat.member === null || places[at]?.broke)) {
    const watch = button("ready", "Watch the rest", ["sendWithVersion", { do: "ready" }]);
    return {
      prompt,
      advice: isSolo() ? "You are broke." : "Every person at the table is broke.",
      actions: [isHost() && stop, watch],
    };
  }
  const advice = whoIsAwaited();
  if (own && !you?.ready) {
    const others = !isAwaited() && advice;
    return { prompt, advice: others || more.join(" "), actions: [sitOut, ready] };
  }
  const deal =
    isHost() && advice && button("deal", "Deal now", ["sendWithVersion", { do: "deal" }]);
  const stuck = isHost() ? null : holdingUp();
  return { prompt, advice, actions: [sitOut, deal], ...stuck };
}

function whoIsAwaited() {
  const slow = state.room.awaited.map(nameOf);
  return slow.length ? `Waiting for ${listed(slow)}.` : "";
}

function sitOutButton() {
  if (!state.room.you?.maySitOut) return null;
  const out = Boolean(mySeat()?.sittingOut);
  return button("sit out", out ? "Deal me in" : "Sit out", { do: "sit_out", out: !out }, ".quiet");
}

/** @param {Vote} asked */
function vote(asked) {
  const answer = (/** @type {boolean} */ agree, /** @type {string} */ label, look = "") =>
    button(`vote ${asked.id} ${agree}`, label, { do: "answer", vote: asked.id, agree }, look);
  const buttons = {
    voter: () => [answer(false, "No"), answer(true, "Yes", ".primary")],
    asker: () => [answer(false, "Cancel")],
    bystander: () => [],
  };
  return [h("p", {}, asked.text), ...buttons[asked.role]()];
}
