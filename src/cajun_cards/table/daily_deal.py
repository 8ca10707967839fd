"""Today's deal: the rules and the cards that follow from a date, and how a try at them is scored.

Every release must deal a date alike, or a phone that has not been updated would disagree with the
rest of the family. So the cards come from a hash, and not from `random`, whose streams may change.
"""

from hashlib import sha512
from itertools import count
from math import factorial
from typing import NamedTuple

from cajun_cards.engine.bits import DECK_SIZE
from cajun_cards.engine.cards import deck_numbered, deck_text
from cajun_cards.engine.game import Game
from cajun_cards.engine.hand import Decks
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.presets import preset_rules, start

SEAT = 0
"""The player's."""
LEVEL = "regular"
"""Every other seat's. Its moves follow from its view alone."""


class Daily(NamedTuple):
    """One game's set of hands."""

    rules: HouseRules
    trumps: tuple[int, ...] = (0,)
    """The fewest that the player is dealt, hand by hand and then over again."""


DAILIES = {
    # Five hands at the limit cost less than a stack, so nobody goes broke and misses a deal.
    "bourre": Daily(preset_rules("booray").changed({"hands": 5, "pot_limit": 15}), (2, 1)),
    # With no bid that counts double, nobody can go out before the last hand.
    "pedro": Daily(preset_rules("pedro").changed({"hands": 4, "double_fourteen": False})),
}


def first_dealer(date: str, game: str) -> int:
    return _drawn(date, game, "dealer") % DAILIES[game].rules.players


def decks_for(date: str, game: str, hand: int) -> Decks:
    """A hand's cards, whatever happened in those before it.

    A shuffle is passed over only for what the player sees, so the unseen cards stay evenly mixed.
    """
    rules, trumps = DAILIES[game]
    dealer = (first_dealer(date, game) + hand - 1) % rules.players
    for shuffle in count():
        deck = deck_numbered(_drawn(date, game, hand, shuffle))
        trial = start(rules, seed=0, dealer=dealer)
        trial.deal(deck_text(deck))
        view = trial.view(SEAT)
        if sum(map(view.is_trump, view.hand)) >= trumps[(hand - 1) % len(trumps)]:
            break
    return Decks(deck, _drawn(date, game, hand, "muck") if trial.variant.reshuffles else None)


def _drawn(*about: object) -> int:
    """The number of a shuffle."""
    digest = sha512(" ".join(map(str, about)).encode()).digest()
    return int.from_bytes(digest) % factorial(DECK_SIZE)


def scores_in(game: Game) -> list[int]:
    """The player's score after each finished hand: a team's lead, or else what she has gained."""
    lines = [line.balances for line in game.sheet]
    if game.over:
        lines[-1] = game.balances  # with any pot shared out
    if game.variant.teams:
        return [ours - theirs for ours, theirs in lines]
    stack = start(game.rules).balances[SEAT]
    return [line[SEAT] - stack for line in lines]


def final_score(game: Game | None) -> int | None:
    return scores_in(game)[-1] if game is not None and game.over else None
