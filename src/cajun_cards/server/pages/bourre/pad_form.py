"""Writing down a hand of Bourré: each seat's tricks, the widow's buyer and who sat out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cajun_cards.games.bourre.bank import has_widow
from cajun_cards.games.bourre.events import Anted
from cajun_cards.pad.bourre import BourreLedger, BourreResult
from cajun_cards.pad.commands import PadError
from cajun_cards.pad.state import Pad
from cajun_cards.server.pages.forms import Form
from cajun_cards.server.pages.pad_form import Deal, HandForm, read_number, read_seat


@dataclass(frozen=True)
class BourreDeal(Deal):
    """A hand with its antes in. Options are labels, by the value that the form sends."""

    dealt_in: tuple[int, ...]
    notes: dict[int, str]
    """Each seat's ante, or why it has none."""
    pot: int
    penalty: int
    rising: bool
    """Whether the pot and the penalty can both still grow."""
    tricks: dict[str, str]
    buyers: dict[str, str]
    """Empty if there is no widow."""
    out: str
    """The field that says who is sitting out."""
    toggles: dict[int, tuple[bool, str]]
    """Whether each seat with chips is sitting out, and the `out` that would change that."""


class BourreForm(HandForm[BourreLedger, BourreResult]):
    """The fields `tricks0` and up, `widow`, `out` and `nobody`."""

    def deal(self, ledger: BourreLedger, form: Form) -> BourreDeal:
        rules, seats = ledger.rules, range(ledger.rules.players)
        out = _sitting_out(form, rules.players)
        bank = ledger.next_bank(out)
        notes = dict.fromkeys(seats, "broke") | dict.fromkeys(out, "sitting out")
        notes |= dict.fromkeys(bank.seats, "excused from the ante")
        notes |= {one.seat: f"antes {one.chips:,}" for one in bank.log if isinstance(one, Anted)}
        widow = has_widow(rules, len(bank.seats))
        buyers = {str(seat): ledger.narrator.who(seat) for seat in sorted(bank.seats)}
        able = [seat for seat in seats if seat not in ledger.bank.broke]
        below_limit = rules.pot_limit is None or bank.pot < rules.pot_limit
        return BourreDeal(
            dealer=bank.opening.dealer,
            dealt_in=bank.seats,
            notes=notes,
            pot=bank.pot,
            penalty=bank.penalty,
            rising=rules.penalty == "pot" and below_limit and bool(rules.stay_fee or widow),
            tricks={"": "Pass"} | {str(n): str(n) for n in range(rules.hand_size + 1)},
            buyers={"": "Nobody", **buyers} if widow else {},
            out=_out_field(out),
            toggles={seat: (seat in out, _out_field({seat} ^ {*out})) for seat in able},
        )

    def read(self, pad: Pad, form: Form) -> BourreResult:
        seats = len(pad.players)
        typed = [form.get(f"tricks{seat}", "") for seat in range(seats)]
        if not any(typed) and "nobody" not in form:
            raise PadError("Tap the tricks of each player who stayed, or press Nobody stayed.")
        if any(typed) and "nobody" in form:
            raise PadError("Someone has tricks marked. If nobody stayed, put everyone on Pass.")
        widow = form.get("widow", "")
        return BourreResult(
            tricks=tuple(read_number(text, "the tricks") if text else None for text in typed),
            sat_out=_sitting_out(form, seats),
            widow=read_seat(widow, seats, "the widow") if widow else None,
        )

    def fields(self, result: BourreResult) -> Mapping[str, object]:
        tricks = {f"tricks{seat}": count for seat, count in enumerate(result.tricks)}
        return {**tricks, "out": _out_field(result.sat_out), "widow": result.widow}


def _sitting_out(form: Form, seats: int) -> tuple[int, ...]:
    out = {read_seat(text, seats, "who sat out") for text in form.get("out", "").split()}
    return tuple(sorted(out))


def _out_field(seats: Iterable[int]) -> str:
    return " ".join(map(str, seats))


HAND_FORM = BourreForm()
