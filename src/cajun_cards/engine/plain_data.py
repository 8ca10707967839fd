"""The engine's values as plain data, fit for JSON."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass

from cajun_cards.engine.cards import Card
from cajun_cards.engine.events import Event
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move

Json = int | str | list["Json"] | dict[str, "Json"] | None


def plain_fields(value: object) -> dict[str, Json]:
    assert is_dataclass(value)
    return {field.name: plain(getattr(value, field.name)) for field in fields(value)}


def plain(value: object) -> Json:
    """A value as plain data, with cards, suits and moves in the notation."""
    match value:
        case None | int():
            return value
        case str() | Card() | Move():
            return str(value)
        case Event():
            return {"kind": value.kind} | plain_fields(value)
        case HouseRules():
            return dict(value.settings())
        case Sequence():
            return [plain(one) for one in value]
    raise TypeError(f"{type(value).__name__} has no plain form")
