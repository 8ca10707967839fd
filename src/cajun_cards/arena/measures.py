"""What the arena asks of a game: what to count, and the figures to make of the counts."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from cajun_cards.arena.figures import BotT, Estimate, Headline, PlayT
from cajun_cards.arena.intervals import Pair
from cajun_cards.arena.tally import Key, Tally
from cajun_cards.engine.game import Game
from cajun_cards.engine.house_rules import HouseRules

Lineup = tuple[int, ...]
"""For each seat, which of the bots sits there."""


class Measures(ABC, Generic[BotT, PlayT]):
    """One game's measures, under one set of its rules."""

    default_hands: ClassVar[int]
    """The most hands in a game, where the rules set no limit."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules

    @abstractmethod
    def observe(self, game: Game, lineup: Lineup, tally: Tally) -> dict[Key, Pair]:
        """Count a finished game into `tally`, and give its part of each ratio."""

    @abstractmethod
    def score(self, tally: Tally, bot: int) -> Estimate:
        """How a bot did, by the headline's measure."""

    @abstractmethod
    def headline(self, tally: Tally) -> Headline: ...

    @abstractmethod
    def bot_figures(self, tally: Tally, bot: int, name: str) -> BotT: ...

    @abstractmethod
    def play_figures(self, tally: Tally) -> PlayT: ...
