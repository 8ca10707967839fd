"""Writing down a hand of Bourré: each seat's tricks, the widow's buyer and who sat out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cajun_cards.games.bourre.events import Anted, AnteWaived, Rebought
from cajun_cards.pad.bourre import BourreResult, BourreStanding
from cajun_cards.pad.standing import Names, PadError
from cajun_cards.site.common.forms import Form
from cajun_cards.site.pad.fields import (
    Deal,
    HandForm,
    foul_fields,
    place_of,
    read_amount,
    read_foul,
    read_number,
    read_player,
)


@dataclass(frozen=True)
class BourreDeal(Deal):
    """A hand with its antes in. Options are labels, by the value that the form sends."""

    notes: dict[int, str]
    """Each seat's ante, or why it has none."""
    penalty: int
    rising: bool
    """Whether the pot and the penalty can both still grow."""
    tricks: dict[str, str]
    buyers: dict[str, str]
    """Empty if nobody can buy a widow."""
    out: str
    toggles: dict[int, tuple[bool, str]]
    """Whether each seat with chips is sitting out, and the `out` that would change that."""


class BourreForm(HandForm[BourreStanding, BourreResult]):
    """Bourré's form for a hand: the fields `tricks0` and up, `widow`, `nobody` and a foul's `fine`.

    `out` is the seats that sat this hand out. Without it, they are those who were sitting out.
    """

    def deal(self, now: BourreStanding, names: Names, form: Form) -> BourreDeal:
        rules, resting = now.rules, _sitting_out(now, now.seats, form)
        bank, broke = now.next_bank(resting), now.broke
        out = {seat for seat, person in enumerate(now.seats) if person in resting}
        notes = dict.fromkeys(range(len(now.seats)), "broke") | dict.fromkeys(out, "sitting out")
        said: dict[int, list[str]] = {seat: [] for seat in bank.seats}
        for event in bank.log:
            if isinstance(event, Rebought):
                said[event.seat].append(f"buys {event.chips:,}")
            elif isinstance(event, Anted):
                said[event.seat].append(f"antes {event.chips:,}")
            elif isinstance(event, AnteWaived):
                said[event.seat].append("excused from the ante")
        buyers = {
            str(seat): names[person]
            for seat, person in enumerate(now.seats)
            if seat in bank.seats and not bank.widow_refusal(seat, "")
        }
        able = [seat for seat, person in enumerate(now.seats) if person not in broke]
        below_limit = rules.pot_limit is None or bank.pot < rules.pot_limit
        return BourreDeal(
            dealer=bank.opening.dealer,
            dealt_in=bank.seats,
            scores=tuple(bank.chips[seat] for seat in bank.seats),
            notes=notes | {seat: ", ".join(words) for seat, words in said.items()},
            pot=bank.pot,
            penalty=bank.penalty,
            rising=rules.penalty == "pot" and below_limit and bool(rules.stay_fee or buyers),
            tricks={"": "Pass"} | {str(n): str(n) for n in range(rules.hand_size + 1)},
            buyers={"": "Nobody", **buyers} if buyers else {},
            out=_out_field(out),
            toggles={seat: (seat in out, _out_field({seat} ^ out)) for seat in able},
        )

    def read(self, now: BourreStanding, players: tuple[int, ...], form: Form) -> BourreResult:
        typed = {person: form.get(f"tricks{seat}", "") for seat, person in enumerate(players)}
        tricks = {person: read_number(text, "the tricks") for person, text in typed.items() if text}
        fine = read_amount(form.get("fine", ""), "the penalty")
        foul = read_foul(form, players, begun=fine is not None)
        if not (tricks or foul or "nobody" in form):
            raise PadError("Tap the tricks of each player who stayed, or press Nobody stayed.")
        if tricks and "nobody" in form:
            raise PadError("Someone has tricks marked. If nobody stayed, put everyone on Pass.")
        widow = form.get("widow", "")
        return BourreResult(
            tricks=tuple(map(tricks.get, range(max(players) + 1))),
            sat_out=_sitting_out(now, players, form),
            widow=read_player(widow, players, "the widow") if widow else None,
            foul=foul if foul is None or fine is None else foul.but(instead={foul.by: -fine}),
        )

    def fields(self, result: BourreResult, players: tuple[int, ...]) -> Mapping[str, object]:
        won, foul = dict(enumerate(result.tricks)), result.foul
        return {
            **{f"tricks{seat}": won.get(person) for seat, person in enumerate(players)},
            "out": _out_field(seat for seat, one in enumerate(players) if one in result.sat_out),
            "widow": place_of(result.widow, players),
            "fine": -foul.instead[foul.by] if foul and foul.instead else None,
            **foul_fields(foul, players),
        }


def _sitting_out(now: BourreStanding, players: tuple[int, ...], form: Form) -> tuple[int, ...]:
    out = {read_player(text, players, "who sat out") for text in form.get("out", "").split()}
    return tuple(sorted(out if "out" in form else now.out))


def _out_field(seats: Iterable[int]) -> str:
    return " ".join(map(str, sorted(seats)))
