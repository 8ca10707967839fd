"""Who is at the table: people, bots and those sitting out. It is kept in the record's notes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Self

from cajun_cards.bots import DEFAULT_LEVEL, LEVELS, Bot, bot, check_level
from cajun_cards.bots.warmup import WithoutWaiting
from cajun_cards.engine.errors import RulesError
from cajun_cards.engine.house_rules import spell
from cajun_cards.text.bot_names import BOT_NAMES
from cajun_cards.text.narration import counted

if TYPE_CHECKING:
    from cajun_cards.cli.terminal.own_bots import OwnBots

OWN_BOTS = "own"
"""In the notes, in place of a level."""


@dataclass
class Roster:
    """Which seats are people, and what plays the rest."""

    people: frozenset[int]
    level: str = DEFAULT_LEVEL
    seed: int | None = None
    sitting_out: frozenset[int] = frozenset()
    auto: bool = False
    """Whether a person's only legal card is played for them."""
    own_bots: "OwnBots | None" = None
    """They play in the level's place. No note names them: a file must never choose what runs."""

    @classmethod
    def from_notes(cls, notes: Mapping[str, str], seats: int) -> Self:
        """What the notes say, with a default for whatever is missing or makes no sense."""
        people = _seats(notes.get("people", ""), seats)
        if not people and notes.get("people", "").lower() != "none":
            people = frozenset({0})
        level, seed = notes.get("bots", "").lower(), notes.get("seed", "")
        return cls(
            people,
            level if level in LEVELS else DEFAULT_LEVEL,
            int(seed) if re.fullmatch(r"-?[0-9]{1,100}", seed) else None,
            _seats(notes.get("sitting_out", ""), seats) & people,
            notes.get("auto", "").lower() == "yes",
        )

    def write_to(self, notes: dict[str, str]) -> None:
        notes.update(
            people=_spelled(self.people),
            bots=self.level if self.own_bots is None else OWN_BOTS,
            seed="none" if self.seed is None else str(self.seed),
            sitting_out=_spelled(self.sitting_out),
        )
        if self.auto or "auto" in notes:
            notes["auto"] = spell(self.auto)

    def choose_bots(self, typed: str) -> None:
        """Take `--bots`: a level, or module:factory."""
        if ":" in typed:
            from cajun_cards.cli.terminal.own_bots import OwnBots  # joblib is slow to load

            self.own_bots = OwnBots(typed.strip(), self.seed)
        else:
            self.level = check_level(typed.strip().lower())

    def bots(self) -> Bot:
        if self.own_bots is not None:
            return self.own_bots
        return WithoutWaiting(self.level) if self.seed is None else bot(self.level, seed=self.seed)

    @property
    def waits_for_expert(self) -> bool:
        """Whether the expert must load first: no fallback may move in a seeded game."""
        return self.level == "expert" and self.own_bots is None and self.seed is not None

    @property
    def you(self) -> int | None:
        """The seat of the only person, if there is just one."""
        return min(self.people) if len(self.people) == 1 else None


def first_seats(humans: int, seats: int) -> frozenset[int]:
    if not 0 <= humans <= seats:
        raise RulesError(f"There are {seats} seats, so --humans must be from 0 to {seats}.")
    return frozenset(range(humans))


def seat_names(given: Sequence[str], roster: Roster, seats: int) -> list[str]:
    """The people's names, and then the bots'."""
    humans = len(roster.people)
    if len(given) > humans:
        raise RulesError(f"There are too many names for {counted(humans, 'player')}: add --humans.")
    names = [name.strip() for name in given]
    names += [f"Player {seat + 1}" for seat in range(len(given), humans)]
    taken = {name.casefold() for name in names}
    if len(taken) < humans:
        raise RulesError("Two people have the same name. Give each their own.")
    free = [name for name in BOT_NAMES if name.casefold() not in taken]
    return names + Random(roster.seed).sample(free, seats - humans)


def _seats(text: str, seats: int) -> frozenset[int]:
    words = text.replace(",", " ").split()
    return frozenset(seat for seat in range(seats) if str(seat) in words)


def _spelled(seats: frozenset[int]) -> str:
    return " ".join(map(str, sorted(seats))) or "none"
