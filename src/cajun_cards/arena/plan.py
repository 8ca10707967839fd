"""What a match is to be: its rules, its bots, and who sits where in each game of a group."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cajun_cards.arena.entrants import Entrant, Factory, enter
from cajun_cards.bots import check_effort
from cajun_cards.engine.errors import RulesError, quoted
from cajun_cards.engine.game import check_seed
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.presets import preset_rules

DEFAULT_GAMES = 200
DEFAULT_HANDS = {"bourre": 20, "pedro": 200}
"""Pedro's is only a backstop: bots that overbid never reach the target."""

_SEED_BITS = 53  # the most that every reader of JSON keeps exactly

Lineup = tuple[int, ...]
"""For each seat, which of the bots sits there."""


@dataclass(frozen=True)
class Plan:
    preset: str
    rules: HouseRules
    entrants: tuple[Entrant, ...]
    lineups: tuple[Lineup, ...]
    """One for each game of a group."""
    groups: int
    seed: int

    @property
    def games(self) -> int:
        return self.groups * len(self.lineups)


def make_plan(
    preset: str,
    bots: Sequence[str | Factory],
    changes: Mapping[str, object],
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    effort: float = 1.0,
) -> Plan:
    rules = preset_rules(preset).changed(changes)
    if rules.hands is None:
        rules = rules.changed({"hands": DEFAULT_HANDS[rules.game]})
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise RulesError(f"The bots are a list, such as ['regular', 'random'], not {quoted(bots)}.")
    if len(bots) == 1:
        bots = [bots[0], bots[0]]
    lineups = _lineups(rules, len(bots))
    groups = -(-check_count("games", games) // len(lineups))
    check_effort(effort)
    seed = secrets.randbits(_SEED_BITS) if seed is None else check_seed(seed)
    return Plan(preset, rules, tuple(enter(bot, effort) for bot in bots), lineups, groups, seed)


def check_count(what: str, count: object) -> int:
    if isinstance(count, bool) or not hasattr(count, "__index__") or count.__index__() < 1:
        raise RulesError(f"The number of {what} is a whole number from 1 up, not {quoted(count)}.")
    return int(count.__index__())


def _lineups(rules: HouseRules, bots: int) -> tuple[Lineup, ...]:
    seats = rules.players
    if bots == 2 and rules.game == "pedro":
        return (0, 1, 0, 1), (1, 0, 1, 0)
    if bots not in (2, seats):
        raise RulesError(
            f"Name one bot, two, or one for each of the {seats} seats. You named {bots}."
        )
    first = [min(seat, bots - 1) for seat in range(seats)]
    return tuple(tuple(first[seat - shift] for seat in range(seats)) for shift in range(seats))
