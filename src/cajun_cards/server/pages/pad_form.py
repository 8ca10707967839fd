"""A pad's names and hands as the fields of a form, and back."""

from collections.abc import Mapping

from cajun_cards.engine.errors import quoted
from cajun_cards.engine.hand import MOST_SEATS
from cajun_cards.pad import commands
from cajun_cards.pad.commands import PadError
from cajun_cards.pad.entries import (
    BourreResult,
    Entry,
    PedroResult,
    Result,
    SetUp,
    Stopped,
    Struck,
    Written,
)
from cajun_cards.pad.state import Pad
from cajun_cards.server.pages.rules_form import form_of, read_form
from cajun_cards.text.lengths import OPEN_ENDED

Form = Mapping[str, str]


def read_set_up(pad: Pad, form: Form) -> SetUp:
    rules = read_form({"length": OPEN_ENDED, **form})
    seats = MOST_SEATS if rules.game == "bourre" else rules.players
    players = [form.get(f"player{seat}", "") for seat in range(seats)]
    return commands.set_up(pad, rules, players, [form.get(f"team{team}", "") for team in (0, 1)])


def set_up_form(pad: Pad) -> dict[str, str]:
    players = {f"player{seat}": name for seat, name in enumerate(pad.players)}
    return form_of(pad.rules) | players | {f"team{n}": name for n, name in enumerate(pad.teams)}


def number(text: str, what: str) -> int:
    if not text:
        raise PadError(f"Choose {what}.")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise PadError(f"For {what}, {quoted(text)} is not a whole number.")
    return int(text)


def _seat(text: str, seats: int, what: str) -> int:
    if (seat := number(text, what)) >= seats:
        raise PadError(f"For {what}, there is no such player.")
    return seat


def sitting_out(pad: Pad, form: Form) -> tuple[int, ...]:
    seats = {_seat(one, len(pad.players), "who sat out") for one in form.get("out", "").split()}
    return tuple(sorted(seats))


def read_entry(pad: Pad, form: Form) -> Entry:
    match form.get("do"):
        case "write":
            return Written(hand=number(form.get("hand", ""), "the hand"), result=_result(pad, form))
        case "strike":
            return Struck(hand=number(form.get("hand", ""), "the hand"))
        case "stop" | "go on" as wish:
            return Stopped(stopped=wish == "stop")
        case "value":
            return commands.value_chips(form.get("chip", ""))
    raise PadError("The pad did not understand that. Try again.")


def _result(pad: Pad, form: Form) -> Result:
    if pad.rules.game == "pedro":
        return PedroResult(
            bidder=_seat(form.get("bidder", ""), len(pad.players or pad.teams), "who won the bid"),
            bid=number(form.get("bid", ""), "the bid"),
            taken=number(form.get("taken", ""), "the points that the bidders took"),
        )
    typed = [form.get(f"tricks{seat}", "") for seat in range(len(pad.players))]
    if not any(typed) and "nobody" not in form:
        raise PadError("Tap the tricks of each player who stayed, or press Nobody stayed.")
    if any(typed) and "nobody" in form:
        raise PadError("Someone has tricks marked. If nobody stayed, put everyone on Pass.")
    widow = form.get("widow", "")
    return BourreResult(
        tricks=tuple(number(text, "the tricks") if text else None for text in typed),
        sat_out=sitting_out(pad, form),
        widow=_seat(widow, len(pad.players), "the widow") if widow else None,
    )


def result_form(result: Result) -> dict[str, str]:
    fields: dict[str, object]
    if isinstance(result, PedroResult):
        fields = {"bidder": result.bidder, "bid": result.bid, "taken": result.taken}
    else:
        fields = {f"tricks{seat}": tricks for seat, tricks in enumerate(result.tricks)}
        fields |= {"out": " ".join(map(str, result.sat_out)), "widow": result.widow}
    return {name: str(value) for name, value in fields.items() if value is not None}
