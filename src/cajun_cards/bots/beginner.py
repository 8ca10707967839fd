"""A child who knows the rules: counts trumps, ignores the pot, and forgets what has been played."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cajun_cards.bots.random import chance_for, require_turn
from cajun_cards.bots.regular.reading import best_card, each, offered, rank_of, trump_of
from cajun_cards.engine.bits import ACE, JACK, card_of, suit_cards
from cajun_cards.engine.cards import CARDS, SUITS, mask_of
from cajun_cards.engine.moves import (
    PASS,
    PLAYS,
    STAY,
    WIDOW,
    Bid,
    Bury,
    Draw,
    Keep,
    Move,
    NameTrump,
)
from cajun_cards.engine.view import View
from cajun_cards.games.bourre import tricks as bourre_tricks
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.games.pedro import tricks as pedro_tricks
from cajun_cards.games.pedro.rules import SEATS
from cajun_cards.games.pedro.scoring import pedros, points_in
from cajun_cards.games.pedro.view import PedroView

ENOUGH_TRUMPS = 2
HOPEFULNESS = 0.5
"""How often it stays on one trump, or buys the widow."""
FROM_PARTNER = 2
"""It bids this, and a point for each trump, and one more for the ace."""
HIGHEST_BID = 8


@dataclass(frozen=True)
class BeginnerBot:
    """Plays both games plausibly, and forgives mistakes by making its own."""

    seed: int

    def choose(self, view: View) -> Move:
        require_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        rng = chance_for(self.seed, view)
        if isinstance(view, BourreView):
            return _bourre(view, rng)
        assert isinstance(view, PedroView)
        return _pedro(view, rng)


def _bourre(view: BourreView, rng: Random) -> Move:
    if view.phase == "declare":
        return _declare(view, rng)
    trump = trump_of(view)
    if view.phase == "draw":
        plain = mask_of(view.hand) & ~suit_cards(trump)
        low = sorted((card for card in each(plain) if rank_of(card) < JACK), key=rank_of)
        return Draw(tuple(CARDS[card] for card in sorted(low[: view.rules.max_draw])))
    cards, strength = offered(view), _strength(bourre_tricks.beaters, trump)
    if not view.trick:
        return PLAYS[max(each(cards), key=rank_of)]
    if winners := cards & bourre_tricks.beaters(best_card(view), trump):
        return PLAYS[max(each(winners), key=strength)]
    return PLAYS[min(each(cards), key=strength)]


def _declare(view: BourreView, rng: Random) -> Move:
    trump = trump_of(view)
    trumps = mask_of(view.hand) & suit_cards(trump)
    hopeful = rng.random() < HOPEFULNESS
    unopposed = len(view.passed) == len(view.dealt_in) - 1
    strong = trumps.bit_count() >= ENOUGH_TRUMPS or trumps >> card_of(trump, ACE) & 1
    if STAY in view.legal_moves and (unopposed or strong or (trumps and hopeful)):
        return STAY
    return WIDOW if WIDOW in view.legal_moves and (hopeful or unopposed) else PASS


def _pedro(view: PedroView, rng: Random) -> Move:
    if view.phase == "bid":
        return _bid(view)
    if view.phase == "trump":
        return NameTrump(max(SUITS, key=lambda suit: _worth(view, suit.number)))
    cards = offered(view)
    if view.phase == "keep":
        return Keep(CARDS[max(each(cards), key=rank_of)])
    if isinstance(view.legal_moves[0], Bury):
        return Bury(CARDS[min(each(cards), key=rank_of)])
    return PLAYS[_follow(view, cards) if view.trick else _lead(view, cards, rng)]


def _worth(view: PedroView, trump: int) -> tuple[int, int]:
    """What it would bid in a suit; and, to settle a tie, how high the trumps are."""
    trumps = mask_of(view.hand) & pedro_tricks.trump_cards(trump)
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
    strength = _strength(pedro_tricks.beaters, trump)
    winners, fives = cards & pedro_tricks.beaters(best, trump), cards & pedros(trump)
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


def _strength(beaters: Callable[[int, int], int], trump: int) -> Callable[[int], int]:
    return lambda card: -beaters(card, trump).bit_count()
