"""Information states: all that a seat has seen, written from its view and from nothing else."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cajun_cards.engine import events
from cajun_cards.engine.cards import CARDS

Notation = Mapping[type[events.Event], Callable[[Any], str]]
"""How to write each event. One that follows from these, the rules and the opening is left out."""

CARD_TEXT = tuple(map(str, CARDS))


def _faces(event: events.Faces) -> str:
    return " ".join([event.kind, *[CARD_TEXT[card.index] for card in event.cards]])


COMMON_NOTATION: Notation = {
    events.Dealt: _faces,
    events.Threw: _faces,
    events.Received: _faces,
    events.Passed: lambda event: f"{event.seat}:pass",
    events.TrumpNamed: lambda event: f"{event.seat}:trump {event.suit}",
    events.Drew: lambda event: f"{event.seat}:drew {event.count}",
    events.Played: lambda event: f"{event.seat}:{CARD_TEXT[event.card.index]}",
}


def information_state(seat: int | None, seen: Iterable[events.Event], notation: Notation) -> str:
    written = [write(event) for event in seen if (write := notation.get(type(event)))]
    return ", ".join(["onlooker" if seat is None else f"seat {seat}", *written])
