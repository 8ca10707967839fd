"""Information states: all that a seat has seen, written from its view and from nothing else."""

from collections.abc import Callable
from typing import Any

from cajun_cards.engine import events as shared
from cajun_cards.engine.cards import CARDS
from cajun_cards.engine.view import View
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.pedro import events as pedro

_CARDS = tuple(map(str, CARDS))


def _faces(event: shared.Faces) -> str:
    return " ".join([event.kind, *[_CARDS[card.index] for card in event.cards]])


# Any other event follows from these, the rules and the opening, which are the game's own.
_WORDS: dict[type[shared.Event], Callable[[Any], str]] = {
    shared.Dealt: _faces,
    shared.Threw: _faces,
    shared.Received: _faces,
    shared.Passed: lambda event: f"{event.seat}:pass",
    shared.Drew: lambda event: f"{event.seat}:drew {event.count}",
    shared.Played: lambda event: f"{event.seat}:{_CARDS[event.card.index]}",
    bourre.TrumpTurned: lambda event: f"turned {_CARDS[event.card.index]}",
    bourre.Stayed: lambda event: f"{event.seat}:stay",
    bourre.BoughtWidow: lambda event: f"{event.seat}:widow",
    pedro.BidMade: lambda event: f"{event.seat}:{event.bid}",
    pedro.TrumpNamed: lambda event: f"{event.seat}:trump {event.suit}",
    pedro.Choosing: lambda event: f"{event.seat}:choosing",
    pedro.Kept: lambda event: f"kept {_CARDS[event.card.index]}",
    pedro.MadeSix: lambda event: f"{event.seat}:made six",
    pedro.Buried: lambda event: f"{event.seat}:bury {_CARDS[event.card.index]}",
}


def recalled(seat: int | None, view: View | None) -> str:
    """A seat's information state. Until the shuffle is over, it has no view."""
    events = () if view is None else view.events
    seen = [words(event) for event in events if (words := _WORDS.get(type(event)))]
    return ", ".join(["onlooker" if seat is None else f"seat {seat}", *seen])
