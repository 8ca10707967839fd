"""The beginner at Bourré."""

from random import Random

from cajun_cards.bots.beginner.strength import strength_of
from cajun_cards.bots.masks import best_card, each, offered, rank_of, trump_of
from cajun_cards.engine.bits import ACE, JACK, card_of, suit_cards
from cajun_cards.engine.cards import CARDS, SUITS, Suit, mask_of
from cajun_cards.engine.moves import (
    PASS,
    PLAYS,
    STAY,
    WIDOW,
    Draw,
    Move,
    NameTrump,
)
from cajun_cards.games.bourre import tricks
from cajun_cards.games.bourre.view import BourreView

ENOUGH_TRUMPS = 2
HOPEFULNESS = 0.5
"""How often it stays on one trump, or buys the widow."""


def choose(view: BourreView, rng: Random) -> Move:
    if view.phase == "trump":
        return NameTrump(max(SUITS, key=lambda suit: _length_and_top(view, suit)))
    if view.phase == "declare":
        return _declare(view, rng)
    trump = trump_of(view)
    if view.phase == "draw":
        plain = mask_of(view.hand) & ~suit_cards(trump)
        low = sorted((card for card in each(plain) if rank_of(card) < JACK), key=rank_of)
        return Draw(tuple(CARDS[card] for card in sorted(low[: view.rules.max_draw])))
    cards, strength = offered(view), strength_of(tricks.beaters, trump)
    if not view.trick:
        return PLAYS[max(each(cards), key=rank_of)]
    if winners := cards & tricks.beaters(best_card(view), trump):
        return PLAYS[max(each(winners), key=strength)]
    return PLAYS[min(each(cards), key=strength)]


def _length_and_top(view: BourreView, suit: Suit) -> tuple[int, int]:
    ranks = [card.rank for card in view.hand if card.suit is suit]
    return len(ranks), max(ranks, default=0)


def _declare(view: BourreView, rng: Random) -> Move:
    trump = trump_of(view)
    trumps = mask_of(view.hand) & suit_cards(trump)
    hopeful = rng.random() < HOPEFULNESS
    unopposed = len(view.passed) == len(view.dealt_in) - 1
    strong = trumps.bit_count() >= ENOUGH_TRUMPS or trumps >> card_of(trump, ACE) & 1
    if STAY in view.legal_moves and (unopposed or strong or (trumps and hopeful)):
        return STAY
    return WIDOW if WIDOW in view.legal_moves and (hopeful or unopposed) else PASS
