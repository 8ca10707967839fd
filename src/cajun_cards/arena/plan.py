"""What a match is to be: its rules, its bots, and who sits where in each game of a group."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cajun_cards.arena.entrants import Entrant, Factory, find_entrant
from cajun_cards.arena.measures import Lineup
from cajun_cards.arena.per_game import measures_for
from cajun_cards.bots import check_effort
from cajun_cards.engine.errors import RulesError, quoted
from cajun_cards.engine.game import check_seed
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.presets import preset_rules
from cajun_cards.games.registry import variant_of

DEFAULT_GAMES = 200

_SEED_BITS = 53  # the most that every reader of JSON keeps exactly


@dataclass(frozen=True)
class Plan:
    """All that a worker needs to play any group of a match."""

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
        rules = rules.changed({"hands": measures_for(rules).default_hands})
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise RulesError(f"The bots are a list, such as ['regular', 'random'], not {quoted(bots)}.")
    if len(bots) == 1:
        bots = [bots[0], bots[0]]
    lineups = _lineups(rules, len(bots))
    groups = -(-check_count("games", games) // len(lineups))
    check_effort(effort)
    seed = secrets.randbits(_SEED_BITS) if seed is None else check_seed(seed)
    entrants = tuple(find_entrant(bot, effort) for bot in bots)
    return Plan(preset, rules, entrants, lineups, groups, seed)


def check_count(what: str, count: object) -> int:
    if isinstance(count, bool) or not hasattr(count, "__index__") or count.__index__() < 1:
        raise RulesError(f"The number of {what} is a whole number from 1 up, not {quoted(count)}.")
    return int(count.__index__())


def _lineups(rules: HouseRules, bots: int) -> tuple[Lineup, ...]:
    """Of two bots, the first takes each side in turn. A bot for each seat takes each seat."""
    seats, variant = rules.players, variant_of(rules)
    if bots == 2:
        first = [min(variant.side_of(seat), 1) for seat in range(seats)]
        games = len(variant.sides(seats))
    elif bots == seats:
        first, games = list(range(seats)), seats
    else:
        raise RulesError(
            f"Name one bot, two, or one for each of the {seats} seats. You named {bots}."
        )
    return tuple(tuple(first[seat - shift] for seat in range(seats)) for shift in range(games))
