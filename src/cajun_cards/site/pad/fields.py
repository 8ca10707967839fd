"""What a pad's forms share: numbers, people, and each game's fields for a hand."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cajun_cards.engine.errors import quoted
from cajun_cards.engine.house_rules import LARGEST
from cajun_cards.pad.standing import AnyStanding, Foul, Names, PadError, ResultT
from cajun_cards.site.common.forms import Form, whole_number

StandingT = TypeVar("StandingT", bound=AnyStanding)


@dataclass(frozen=True)
class Deal:
    """The hand that is about to be written. Each game adds what its template shows."""

    dealer: int
    """A seat."""
    dealt_in: tuple[int, ...]
    scores: tuple[int, ...]
    """Those of the sides that are in the hand, from the dealer's left, with any antes paid."""
    pot: int | None


class HandForm(ABC, Generic[StandingT, ResultT]):
    """The fields in which one game's hands are written. They go by seat, as the page shows them."""

    @abstractmethod
    def deal(self, now: StandingT, names: Names, form: Form) -> Deal:
        """The next hand, as far as the form has been filled in."""

    @abstractmethod
    def read(self, now: StandingT, players: tuple[int, ...], form: Form) -> ResultT:
        """The result that a form gives. `players` is who was in each seat on its page."""

    @abstractmethod
    def fields(self, result: ResultT, players: tuple[int, ...]) -> Mapping[str, object]:
        """What `read` reads as this result. A field that is None is left blank."""


def read_number(text: str, what: str) -> int:
    if not text:
        raise PadError(f"Choose {what}.")
    return whole_number(text, f"For {what}, {quoted(text)} is not a whole number.")


def read_amount(text: str, what: str) -> int | None:
    """A typed number of chips or points, if the box is not blank."""
    if not (text := text.strip()):
        return None
    if not re.fullmatch(r"[0-9]{1,40}|[0-9]{1,3}(,[0-9]{3}){1,9}", text):
        raise PadError(f"For {what}, {quoted(text)} is not a whole number.")
    if (amount := int(text.replace(",", ""))) > LARGEST:
        raise PadError(f"That number is too big for {what}.")
    return amount


def read_player(text: str, players: Iterable[int], what: str) -> int:
    """The one of `players` whose place a field gives."""
    if (place := read_number(text, what)) >= len(players := tuple(players)):
        raise PadError(f"For {what}, there is no such player.")
    return players[place]


def read_change(form: Form, whose: object) -> int | None:
    """What one row of "gives" and "gets" boxes comes to, if either is filled in."""
    gets = read_amount(form.get(f"gets{whose}", ""), "what is gained")
    gives = read_amount(form.get(f"gives{whose}", ""), "what is given")
    return None if gets is None and gives is None else (gets or 0) - (gives or 0)


def change_fields(changes: Mapping[Any, int]) -> dict[str, object]:
    return {f"{'gives' if n < 0 else 'gets'}{whose}": abs(n) for whose, n in changes.items()}


def read_foul(form: Form, players: tuple[int, ...], *, begun: bool) -> Foul | None:
    """The foul in `culprit` and `misdeal`, if any. It has been `begun` if a penalty was typed."""
    if not (form.get("culprit") or form.get("misdeal") or begun):
        return None
    culprit = read_player(form.get("culprit", ""), players, "who reneged or misdealt")
    return Foul(kind="misdeal" if form.get("misdeal") else "renege", by=culprit)


def foul_fields(foul: Foul | None, players: tuple[int, ...]) -> dict[str, object]:
    if foul is None:
        return {}
    return {"culprit": place_of(foul.by, players), "misdeal": foul.kind == "misdeal" or None}


def place_of(player: int | None, players: tuple[int, ...]) -> int | None:
    return players.index(player) if player in players else None
