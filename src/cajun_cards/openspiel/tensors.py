"""A view as named arrays of numbers, for learners. They are written from the view alone."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, get_args

from cajun_cards.engine import events
from cajun_cards.engine.bits import DECK_SIZE
from cajun_cards.engine.cards import SUITS, Card
from cajun_cards.engine.view import Phase, View


class Piece(NamedTuple):
    """One named array of the moment, which `fill` writes from a view."""

    shape: tuple[int, ...]
    fill: Callable[[Any, Any], None]
    secret: bool = False
    """Whether it is the seat's alone, and nothing that an onlooker has."""


class Log(NamedTuple):
    """One kind of event. Each has a row, in order: its seat, and then its `values`."""

    rows: int
    width: int = 0
    values: Callable[[Any], Iterable[int]] = lambda event: ()


Logs = Mapping[type[events.Event], Log]

_PHASES = get_args(Phase)
_MOST_DRAWN = 16


def indexes(cards: Iterable[Card | None]) -> list[int]:
    return [card.index for card in cards if card is not None]


def ones(
    shape: tuple[int, ...], where: Callable[[Any], Iterable[Any]], *, secret: bool = False
) -> Piece:
    """A piece that is 1 at each index that `where` gives, leaving out any None."""

    def fill(array: Any, view: View) -> None:
        for at in where(view):
            if at is not None:
                array[at] = 1

    return Piece(shape, fill, secret)


def numbers(size: int, of: Callable[[Any], Iterable[float]]) -> Piece:
    def fill(array: Any, view: View) -> None:
        array[:] = list(of(view))

    return Piece((size,), fill)


def card_log(rows: int) -> Log:
    return Log(rows, DECK_SIZE, lambda event: [event.card.index])


def common_pieces(seats: int) -> dict[str, Piece]:
    return {
        "seat": ones((seats,), lambda view: [view.seat], secret=True),
        "turn": ones((seats,), lambda view: [view.turn]),
        "phase": ones((len(_PHASES),), lambda view: [_PHASES.index(view.phase)]),
        "trump": ones((len(SUITS),), lambda view: [view.trump and view.trump.number]),
        "hand": ones((DECK_SIZE,), lambda view: indexes(view.hand), secret=True),
        "drawn": ones(
            (seats, _MOST_DRAWN + 1),
            lambda view: [one for one in enumerate(view.drawn) if one[1] is not None],
        ),
        "trick": ones(
            (seats, DECK_SIZE), lambda view: [(play.seat, play.card.index) for play in view.trick]
        ),
        "leader": ones((seats,), lambda view: [play.seat for play in view.trick[:1]]),
        "gone": ones(
            (DECK_SIZE,),
            lambda view: indexes(play.card for trick in view.tricks for play in trick.plays),
        ),
    }


def common_logs(seats: int, tricks: int) -> Logs:
    def faces(event: events.Faces) -> list[int]:
        return indexes(event.cards)

    return {
        events.Dealt: Log(1, DECK_SIZE, faces),
        events.Threw: Log(2, DECK_SIZE, faces),
        events.Received: Log(2, DECK_SIZE, faces),
        events.Passed: Log(seats),
        events.Played: card_log(seats * tricks),
    }
