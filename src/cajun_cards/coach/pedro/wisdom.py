"""Pedro's table wisdom. The coach goes against it only for a clear gain, and then says so."""

from typing import NamedTuple

from cajun_cards.bots.exact.pedro.customs import too_high
from cajun_cards.bots.exact.pedro.playing import is_ours
from cajun_cards.bots.regular.pedro.bid import worth
from cajun_cards.bots.regular.pedro.count import Count
from cajun_cards.engine.bits import ACE, card_of
from cajun_cards.engine.cards import SUITS, Suit, cards_of, mask_of
from cajun_cards.engine.moves import Bid, Move, NameTrump, Play
from cajun_cards.games.pedro.bids import suits_for
from cajun_cards.games.pedro.deal import SEATS
from cajun_cards.games.pedro.view import PedroView
from cajun_cards.text.pedro.wisdom import ACE_AND_TWO_BID, advises_ace_and_two

_SWEEP = {14, 13, 12, 11, 10, 2}


class Wisdom(NamedTuple):
    """What a good player would expect."""

    saying: str
    """To begin a sentence."""
    moves: tuple[Move, ...]
    instead: str = "this card"
    """What is done in going against it. Where this is empty, the move is named."""


def best_suit(view: PedroView, bid: Bid) -> Suit:
    """The suit that a hint bids on. It needs no search, so a later hint knows what was said."""
    hand = mask_of(view.hand)
    return max(suits_for(view.rules, bid, view.hand), key=lambda suit: worth(hand, suit.number))


def broken_by(view: PedroView, move: Move) -> Wisdom | None:
    """The wisdom that a move goes against, where another would keep to it."""
    return next((one for one in _bearing(view) if one.moves and move not in one.moves), None)


def _bearing(view: PedroView) -> list[Wisdom]:
    if view.phase == "bid":
        return _of_bidding(view)
    if view.phase == "trump":
        assert view.bid is not None
        suit = best_suit(view, view.bid)
        return [Wisdom(f"{suit.word.title()} looked best", (NameTrump(suit),), "this suit")]
    if view.decided or not isinstance(view.legal_moves[0], Play):
        return []
    return _of_following(Count(view)) if view.trick else _of_leading(Count(view))


def _of_bidding(view: PedroView) -> list[Wisdom]:
    suits = [{card.rank for card in view.hand if card.suit is suit} for suit in SUITS]
    bids, found = tuple(move for move in view.legal_moves if isinstance(move, Bid)), []
    if any(ranks >= _SWEEP for ranks in suits) and (doubles := [one for one in bids if one.double]):
        found.append(Wisdom(f"Such a hand usually bids {doubles[0].label}", tuple(doubles), ""))
    if advises_ace_and_two(view) and any(ranks >= {14, 2} for ranks in suits):
        found.append(Wisdom(f"An ace and 2 usually bid {ACE_AND_TWO_BID}", bids, ""))
    return found


def _plays(cards: int) -> tuple[Move, ...]:
    return tuple(map(Play, cards_of(cards)))


def _of_leading(count: Count) -> list[Wisdom]:
    if count.view.tricks:
        return []
    if ace := count.trumps & 1 << card_of(count.trump, ACE):
        return [Wisdom("The trump ace is the usual lead", _plays(ace), "saving it")]
    if count.trumps & count.pedros == count.pedros:
        return [Wisdom("Both Pedros usually mean a plain lead", _plays(count.plain))]
    return []


def _of_following(count: Count) -> list[Wisdom]:
    pedros, moves = cards_of(count.legal & count.pedros), list(count.view.legal_moves)
    safe = mask_of(card for card in pedros if is_ours(count, card.index))
    found = [Wisdom("Your Pedro would be safe now", _plays(safe), "saving it")]
    if len(count.view.trick) == SEATS - 1:
        wasteful = too_high(count, True, moves)
        thrifty = tuple(move for move in moves if move not in wasteful)
        found.append(Wisdom("A lower trump is usual", thrifty))
    return found
