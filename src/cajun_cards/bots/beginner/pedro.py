"""The beginner at Pedro."""

from random import Random

from cajun_cards.bots.beginner.strength import strength_of
from cajun_cards.bots.masks import best_card, each, offered, rank_of, trump_of
from cajun_cards.engine.bits import ACE, card_of
from cajun_cards.engine.cards import CARDS, SUITS, mask_of
from cajun_cards.engine.moves import (
    PASS,
    PLAYS,
    Bid,
    Bury,
    Keep,
    Move,
    NameTrump,
)
from cajun_cards.games.pedro import tricks
from cajun_cards.games.pedro.deal import SEATS
from cajun_cards.games.pedro.scoring import pedros, points_in
from cajun_cards.games.pedro.view import PedroView

FROM_PARTNER = 2
"""It bids this, and a point for each trump, and one more for the ace."""
HIGHEST_BID = 8


def choose(view: PedroView, rng: Random) -> Move:
    if view.phase == "bid":
        return _bid(view)
    if view.phase == "trump":
        choices = (move for move in view.legal_moves if isinstance(move, NameTrump))
        return max(choices, key=lambda move: _worth(view, move.suit.number))
    cards = offered(view)
    if view.phase == "keep":
        return Keep(CARDS[max(each(cards), key=rank_of)])
    if isinstance(view.legal_moves[0], Bury):
        return Bury(CARDS[min(each(cards), key=rank_of)])
    return PLAYS[_follow(view, cards) if view.trick else _lead(view, cards, rng)]


def _worth(view: PedroView, trump: int) -> tuple[int, int]:
    """What it would bid in a suit; and, to settle a tie, how high the trumps are."""
    trumps = mask_of(view.hand) & tricks.trump_cards(trump)
    has_ace = trumps >> card_of(trump, ACE) & 1
    return FROM_PARTNER + trumps.bit_count() + has_ace, sum(map(rank_of, each(trumps)))


def _bid(view: PedroView) -> Move:
    lowest = next(move for move in view.legal_moves if isinstance(move, Bid))
    if PASS not in view.legal_moves:
        return lowest
    limit, _ = max(_worth(view, suit.number) for suit in SUITS)
    wanted = lowest.points <= min(limit, HIGHEST_BID) and view.bidder != _partner(view)
    return lowest if wanted else PASS


def _lead(view: PedroView, cards: int, rng: Random) -> int:
    trump = trump_of(view)
    if cards >> card_of(trump, ACE) & 1:
        return card_of(trump, ACE)
    spare = list(each(cards & ~pedros(trump) or cards))
    top = max(map(rank_of, spare))
    return rng.choice([card for card in spare if rank_of(card) == top])


def _follow(view: PedroView, cards: int) -> int:
    trump, best = trump_of(view), best_card(view)
    strength = strength_of(tricks.beaters, trump)
    winners, fives = cards & tricks.beaters(best, trump), cards & pedros(trump)
    last = len(view.trick) == SEATS - 1
    if view.winning == _partner(view):
        sure = last or best == card_of(trump, ACE)
        if sure and fives & ~winners:
            return min(each(fives & ~winners), key=strength)
        cards = cards & ~fives or cards
        cards = cards & ~winners or cards
    elif last and winners & fives:
        return min(each(winners & fives), key=strength)
    elif winners & ~fives:
        return max(each(winners & ~fives), key=strength)
    return min(each(cards), key=lambda card: (points_in(1 << card, trump), strength(card)))


def _partner(view: PedroView) -> int:
    assert view.seat is not None
    return (view.seat + 2) % SEATS
