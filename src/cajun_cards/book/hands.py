"""One hand by itself, as a shared link and a practice position store it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from cajun_cards.engine.cards import parse_deck
from cajun_cards.engine.game import HandLog
from cajun_cards.engine.hand import Decks, Hand, Opening
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.games.registry import VARIANTS, variant_of
from cajun_cards.table.entries import Ruled, Stored
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.narration import Narrator
from cajun_cards.text.per_game import narrator_for


class StoredHand(Stored):
    """It is stored, so its fields may be added to but not changed."""

    ruled: Ruled
    names: tuple[str, ...]
    opening: Opening
    deck: str
    reshuffle: str | None
    moves: tuple[str, ...]

    @classmethod
    def of(cls, game: NamedGame, names: Sequence[str], log: HandLog) -> Self:
        deck, reshuffle, _ = log.deal
        return cls(
            ruled=Ruled.by(*game),
            names=tuple(names),
            opening=log.opening,
            deck=deck,
            reshuffle=reshuffle,
            moves=tuple(map(str, log.moves)),
        )

    @cached_property
    def rules(self) -> HouseRules:
        return VARIANTS[self.ruled.game].rules.build(self.ruled.rules)

    @property
    def title(self) -> str:
        return NamedGame(self.rules, self.ruled.name).title

    def narrator(self, you: int | None = None) -> Narrator:
        return narrator_for(self.rules, self.names, you)

    def last_view(self) -> View:
        """All that whoever made the last step knew before it."""
        hand = self.after(len(self.moves) - len(self.last_step()))
        return hand.view(hand.turn)

    def last_step(self) -> tuple[Move, ...]:
        """The last move, with any that its player made together with it."""
        first = len(self.moves) - 1
        while first and self.after(first - 1).moves_in_step > 1:
            first -= 1
        return tuple(map(Move.parse, self.moves[first:]))

    def after(self, moves: int) -> Hand:
        second = None if self.reshuffle is None else parse_deck(self.reshuffle)
        decks = Decks(parse_deck(self.deck), second)
        hand = variant_of(self.rules).hand(self.rules, self.opening, decks)
        for move in self.moves[:moves]:
            assert hand.turn is not None
            hand.play(hand.turn, Move.parse(move))
        return hand
