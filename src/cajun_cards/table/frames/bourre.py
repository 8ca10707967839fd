"""Bourré's pot, stacks and tricks, as the page shows them."""

from cajun_cards.games.bourre.events import Settled
from cajun_cards.games.bourre.view import BourreView
from cajun_cards.table.frames.layout import Layout, place
from cajun_cards.table.frames.types import Aside, Fact, Hand, Moment, Place
from cajun_cards.text.bourre.results import why_absent
from cajun_cards.text.narration import counted

_BEFORE_PLAY = ("trump", "declare", "draw")
_DANGER_AFTER = 2
"""Tricks. Any sooner, nearly everyone would be in danger, and it would say nothing."""


class BourreLayout(Layout[BourreView]):
    """Each seat's chips and tricks, around the pot."""

    def details(self, view: BourreView) -> Hand:
        broke = line.broke if (line := _settled(view)) else ()
        return {
            "turned": None if view.turned is None else str(view.turned),
            "pot": view.pot,
            "places": [_place(view, seat, seat in broke) for seat in range(len(view.scores))],
            "facts": _facts(view),
            "race": None,
            "asides": _asides(view),
        }

    def moment(self, view: BourreView) -> Moment | None:
        line = _settled(view)
        if line is None or not line.bourre:
            return None
        return {
            "cry": "Bourré!",
            "card": None,
            "against": list(line.bourre),
            "groans": ["Aïe!", "Mais non!", "Who dealt?"],
            "cheers": ["Pauvre bête!", "Pay up!", "Merci!"],
        }


def _settled(view: BourreView) -> Settled | None:
    if view.turn is not None:
        return None
    return next((one for one in reversed(view.events) if isinstance(one, Settled)), None)


def _place(view: BourreView, seat: int, broke: bool) -> Place:
    chips, speaking = counted(view.scores[seat], "chip"), view.phase in _BEFORE_PLAY
    if owed := view.debts[seat]:
        chips = f"{view.scores[seat]:,} · owes {owed:,}"
    if seat in view.stayed:
        tricks = view.tricks_won[seat] if view.tricks or view.phase == "play" else None
        drew, status = view.drawn[seat], "stayed" if tricks is None else f"won {tricks}"
        return place(
            chips,
            status if drew is None else f"{status} · drew {drew}",
            "Stay" * speaking,
            tricks=tricks,
            drew=drew,
            stayed=True,
            danger=tricks == 0 and len(view.tricks) >= _DANGER_AFTER and view.turn is not None,
            broke=broke,
        )
    if seat in view.passed:
        return place(chips, "passed", "Pass" * speaking, passed=True, out=True, broke=broke)
    if seat in view.dealt_in:
        return place(chips, "")
    return place(chips, why_absent(view, seat), out=True, broke=broke)


def _facts(view: BourreView) -> list[Fact]:
    if view.turn is None:
        return [] if view.phase == "over" else [{"label": "Next pot", "value": f"{view.pot:,}"}]
    return [
        {"label": "Pot", "value": f"{view.pot:,}"},
        {"label": "Bourré costs", "value": f"{view.penalty:,}"},
    ]


def _asides(view: BourreView) -> list[Aside]:
    asides: list[Aside] = []
    if view.phase in _BEFORE_PLAY and view.turned is not None:
        asides.append({"label": "trump", "cards": [str(view.turned)]})
    if view.phase in _BEFORE_PLAY and view.widow_for_sale:
        asides.append({"label": "widow", "cards": ["back"]})
    return asides
