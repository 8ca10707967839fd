"""House rules under a name that a family gave them, such as "Mémère's Pedro"."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cajun_cards.engine.errors import RulesError
from cajun_cards.engine.house_rules import HouseRules, Value
from cajun_cards.games.registry import PRESETS
from cajun_cards.text.per_game import TEXTS, summary_of
from cajun_cards.text.rulebook import title_of
from cajun_cards.text.typed import folded, one_line

LONGEST_GAME_NAME = 40
MOST_NAMED_GAMES = 30
"""For one person, or for the owner."""


class GameNameError(RulesError):
    """A name that a game cannot have, or cannot be saved under."""


class NameTakenError(GameNameError):
    """A name that other saved rules have."""


class NamedGame(NamedTuple):
    """Rules, and what they are called. With no name they go by their nearest preset's title."""

    rules: HouseRules
    name: str = ""

    @property
    def title(self) -> str:
        return self.name or title_of(self.rules)

    @property
    def summary(self) -> str:
        """The rules in brief, after the game that they are based on if the title does not say."""
        summary = summary_of(self.rules)
        return f"Based on {title_of(self.rules)}. {summary}" if self.name else summary

    def played_by(self, rules: HouseRules) -> "NamedGame":
        """Other rules, which keep the name only if they are still this game."""
        same = rules.game == self.rules.game and essentials(rules) == essentials(self.rules)
        return NamedGame(rules, self.name if same else "")


def occasional_rules(game: str) -> set[str]:
    """The rules for how many play and for how long, which change from one evening to the next."""
    return {"players", "hands"}.union(*TEXTS[game].lengths.values())


def essentials(rules: HouseRules) -> dict[str, Value]:
    """The settings that make a game what it is."""
    occasional = occasional_rules(rules.game)
    return {name: value for name, value in rules if name not in occasional and rules.applies(name)}


def game_name(typed: str) -> str:
    """A name as it is shown, which may be empty."""
    return one_line(typed, "name", LONGEST_GAME_NAME, GameNameError)


def find(name: str, games: Iterable[NamedGame]) -> NamedGame | None:
    return next((game for game in games if folded(game.name) == folded(name)), None)


def check_room(game: NamedGame, saved: Sequence[NamedGame], replacing: Iterable[str]) -> None:
    """Raise unless a game can be saved beside the others, once those named `replacing` are gone.

    Saving the same game again is no fault, so that a double tap is harmless. A game that had its
    name before a preset took it may keep that name.
    """
    name, going = folded(game.name), set(map(folded, replacing))
    if not name:
        raise GameNameError("Give the game a name, such as Mémère's Pedro.")
    is_presets = any(name in (folded(key), folded(one.title)) for key, one in PRESETS.items())
    if is_presets and not find(game.name, saved):
        raise GameNameError(f"“{game.name}” comes with Cajun Cards. Give yours a name of its own.")
    others = [one for one in saved if folded(one.name) not in going]
    if namesake := find(game.name, others):
        if not namesake.played_by(game.rules).name:
            raise NameTakenError(f"You already have other rules called “{namesake.name}”.")
    elif len(others) >= MOST_NAMED_GAMES:
        raise GameNameError(f"You can keep {MOST_NAMED_GAMES} games. Delete one to make room.")
