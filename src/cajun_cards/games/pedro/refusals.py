"""Why a move in Pedro is refused, in a player's words, from the mover's own view."""

from cajun_cards.engine.cards import Card, mask_of
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import (
    FOURTEEN_28,
    TWENTY_EIGHT_56,
    Bid,
    Bury,
    CardMove,
    Keep,
    Move,
    NameTrump,
    Pass,
    Play,
)
from cajun_cards.engine.refusals import any_of, not_held
from cajun_cards.games.pedro.bids import all_bids
from cajun_cards.games.pedro.deal import ALL_POINTS
from cajun_cards.games.pedro.scoring import point_cards
from cajun_cards.games.pedro.tricks import off_pedro, trump_cards
from cajun_cards.games.pedro.view import PedroView

_EXPECTED = {
    "bid": "It is your turn to bid or pass.",
    "trump": "You won the bid, so it is your turn to name trump.",
    "keep": "It is your turn to make six: keep one of the cards on offer.",
    "play": "It is your turn to play a card.",
}


def why_not(view: PedroView, move: Move) -> str:
    choices = mask_of(legal.card for legal in view.legal_moves if isinstance(legal, CardMove))
    burying = isinstance(view.legal_moves[0], Bury)
    match view.phase, move:
        case "bid", Pass():
            return f"The others passed, so you must bid {view.rules.forced_bid} or more as dealer."
        case "bid", Bid():
            return _why_no_bid(view, move)
        case "trump", NameTrump():
            return _why_not_suit(view)
        case "keep", Keep(card) if card in view.hand:
            return f"The {card.symbol} is in your hand already."
        case "keep", Keep(card):
            return f"The {card.symbol} is not on offer: keep the {any_of(choices)}."
        case "play", Play(card) | Bury(card) if card not in view.hand:
            return not_held(card)
        case "play", _ if burying:
            return _why_bury(view, move, choices)
        case "play", Bury():
            return "Only a player with more than six trumps buries a card."
        case "play", Play(card):
            return _why_not_card(view, card, choices)
    return _EXPECTED[view.phase]


def _why_no_bid(view: PedroView, bid: Bid) -> str:
    rungs = all_bids(view.rules)
    if bid.double and bid not in rungs:
        return f"There is no {bid.label} in this game: the top bid is {rungs[-1].label}."
    if bid.points > ALL_POINTS and bid not in rungs:
        return f"There are only {ALL_POINTS} points to bid for."
    if bid == TWENTY_EIGHT_56 and view.bid not in (FOURTEEN_28, bid):
        return f"You may bid {bid.label} only over a {FOURTEEN_28.label}."
    if bid.double and (view.bid is None or bid.points > view.bid.points):
        return f"To bid {bid.label}, you need the ace and 2 of one suit."
    lowest = next((move for move in view.legal_moves if isinstance(move, Bid)), None)
    if view.bid is None and lowest is not None:
        return f"The lowest bid is {lowest.label}."
    assert view.bid is not None
    if lowest is None:
        return f"{why_no_higher(view)}, so you must pass."
    return f"The bid stands at {view.bid.label}: bid at least {lowest.label}, or pass."


def why_no_higher(view: PedroView) -> str:
    """Why a player has no bid to make, as a clause."""
    assert view.bid is not None
    if view.bid == all_bids(view.rules)[-1]:
        return f"Nothing is higher than {view.bid.label}"
    return f"It takes the ace and 2 of one suit to outbid {view.bid.label}"


def _why_not_suit(view: PedroView) -> str:
    assert view.bid is not None
    suits = listed((m.suit.word for m in view.legal_moves if isinstance(m, NameTrump)), "or")
    return f"On a {view.bid.label}, you must hold the ace and 2 of trumps: name {suits}."


def _why_bury(view: PedroView, move: Move, choices: int) -> str:
    assert view.trump is not None
    if isinstance(move, Bury) and point_cards(view.trump.number) >> move.card.index & 1:
        return f"A point card may not be buried: bury your {any_of(choices)}."
    return f"You have more than six trumps, so first bury your {any_of(choices)}."


def _why_not_card(view: PedroView, card: Card, choices: int) -> str:
    assert view.trump is not None
    trump = view.trump.number
    play = f"play your {any_of(choices)}."
    aside = " The off Pedro is a trump." if choices >> off_pedro(trump) & 1 else ""
    if not view.trick:
        return f"The first lead must be a trump: {play}{aside}"
    lead = view.trick[0].card
    if view.is_trump(lead):
        return f"Trump was led, so you must follow with a trump: {play}{aside}"
    if not choices & ~trump_cards(trump):
        return f"You have no {lead.suit.word}, so you must trump: {play}{aside}"
    if view.rules.follow == "or_trump":
        return f"You must follow suit with {lead.suit.word}, or trump: {play}"
    aside = f" The {card.symbol} is a trump." if card.index == off_pedro(trump) else ""
    return f"You must follow suit with {lead.suit.word}: {play}{aside}"
