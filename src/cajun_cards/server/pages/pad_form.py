"""A pad's names and hands as the fields of a form, and back."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cajun_cards.engine.errors import CardsError, quoted
from cajun_cards.games.registry import PerGame, variant_of
from cajun_cards.pad import commands
from cajun_cards.pad.commands import PadError
from cajun_cards.pad.entries import Entry, SetUp, Stopped, Struck, Written
from cajun_cards.pad.ledger import AnyLedger, Result, ResultT
from cajun_cards.pad.state import Pad
from cajun_cards.server.pages.forms import Form, whole_number
from cajun_cards.server.pages.rules_form import form_of, read_form
from cajun_cards.text.lengths import OPEN_ENDED

LedgerT = TypeVar("LedgerT", bound=AnyLedger)


@dataclass(frozen=True)
class Deal:
    """The hand that is about to be written. Each game adds what its template shows."""

    dealer: int


class HandForm(ABC, Generic[LedgerT, ResultT]):
    """The fields in which one game's hands are written."""

    @abstractmethod
    def deal(self, ledger: LedgerT, form: Form) -> Deal:
        """The hand after the ledger's last, as far as the form has been filled in."""

    @abstractmethod
    def read(self, pad: Pad, form: Form) -> ResultT: ...

    @abstractmethod
    def fields(self, result: ResultT) -> Mapping[str, object]:
        """What `read` reads as this result. A field that is None is left blank."""


HAND_FORMS = PerGame[HandForm[Any, Any]]("cajun_cards.server.pages.{game}.pad_form:HAND_FORM")


def read_setup(pad: Pad, form: Form) -> SetUp:
    rules = read_form({"length": OPEN_ENDED, **form})
    variant = variant_of(rules)
    players = [form.get(f"player{seat}", "") for seat in range(max(variant.seats))]
    teams = [form.get(f"team{team}", "") for team in range(variant.teams)]
    return commands.set_up(pad, rules, players, teams)


def setup_form(pad: Pad) -> dict[str, str]:
    players = {f"player{seat}": name for seat, name in enumerate(pad.players)}
    return form_of(pad.rules) | players | {f"team{n}": name for n, name in enumerate(pad.teams)}


def read_number(text: str, what: str) -> int:
    if not text:
        raise PadError(f"Choose {what}.")
    return whole_number(text, f"For {what}, {quoted(text)} is not a whole number.")


def read_seat(text: str, seats: int, what: str) -> int:
    if (seat := read_number(text, what)) >= seats:
        raise PadError(f"For {what}, there is no such player.")
    return seat


def read_entry(pad: Pad, form: Form) -> Entry:
    match form.get("do"):
        case "write":
            hand = read_number(form.get("hand", ""), "the hand")
            return Written(hand=hand, result=HAND_FORMS[pad.rules.game].read(pad, form))
        case "strike":
            return Struck(hand=read_number(form.get("hand", ""), "the hand"))
        case "stop" | "go on" as command:
            return Stopped(stopped=command == "stop")
        case "value":
            return commands.value_chips(form.get("chip", ""))
    raise PadError("The pad did not understand that. Try again.")


def is_repeat(pad: Pad, form: Form) -> bool:
    """Whether this very form made the pad's last change, as after a double tap."""
    try:
        return form.get("version") == str(pad.version - 1) and read_entry(pad, form) == pad.last
    except CardsError:
        return False


def written_hand(pad: Pad, text: str) -> int | None:
    """The number of the hand that a field or an address names, if the pad has it."""
    return next((hand for hand in range(1, len(pad.results) + 1) if str(hand) == text), None)


def result_form(result: Result) -> dict[str, str]:
    fields = HAND_FORMS[result.game].fields(result)
    return {name: str(value) for name, value in fields.items() if value is not None}
