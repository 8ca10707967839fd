"""All of a match's randomness, as keyed hashes of its seed.

Each draw is independent of the others, so a deck never depends on the moves before it or on which
worker deals it, and a bot's seed says nothing of any deck.
"""

import hmac
from dataclasses import dataclass
from math import factorial

from cajun_cards.engine.cards import CARDS, Card, deck_numbered

_ORDERS = factorial(len(CARDS))
_BOT_SEEDS = 2**31  # small enough for any library's generator


@dataclass(frozen=True)
class Randomness:
    """The decks, first dealer and bots' seeds of one group of games."""

    seed: int
    group: int

    def first_dealer(self, seats: int) -> int:
        return self._below(seats, "dealer")

    def deck(self, hand: int) -> list[Card]:
        return self._order(f"deck {hand}")

    def reshuffle(self, hand: int) -> list[Card]:
        return self._order(f"reshuffle {hand}")

    def bot_seed(self, game: int, seat: int) -> int:
        return self._below(_BOT_SEEDS, f"bot {game} {seat}")

    def _order(self, purpose: str) -> list[Card]:
        return [CARDS[index] for index in deck_numbered(self._below(_ORDERS, purpose))]

    def _below(self, limit: int, purpose: str) -> int:
        # 512 bits, against the 226 of a deck's order: the remainder has no bias that could be seen.
        key, message = f"{self.seed:x}".encode(), f"{self.group} {purpose}".encode()
        return int.from_bytes(hmac.digest(key, message, "sha512")) % limit
