"""Renaming suits, so that positions which differ only in their names are searched as one."""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from cajun_cards.engine.bits import RANKS, card_of
from cajun_cards.engine.cards import CARDS, SUITS, Card, Suit
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move, NameTrump
from cajun_cards.engine.view import View
from cajun_cards.text.move_text import cards_in

T = TypeVar("T")
V = TypeVar("V", bound=View)

Renaming = tuple[int, ...]
"""For each suit's number, its new one."""


def canonical(view: View, renamings: Iterable[Renaming]) -> Renaming:
    """The renaming that takes this view, and any that is a renaming of it, to the same view."""
    mentions = list(_mentions(view.events))

    def spelling(renaming: Renaming) -> list[list[int]]:
        return [sorted(RANKS * renaming[suit] + rank for suit, rank in one) for one in mentions]

    return min(renamings, key=spelling)


def inverse(renaming: Renaming) -> Renaming:
    return tuple(map(renaming.index, range(len(SUITS))))


def renamed_view(view: V, renaming: Renaming) -> V:
    moves = renamed(tuple(view.legal_moves), renaming)
    return replace(renamed(view, renaming), legal_moves=tuple(sorted(moves, key=_order)))


def renamed(value: T, renaming: Renaming) -> T:
    """A copy of a move, an event or a view, with every suit in it renamed."""
    found: Any = value
    if isinstance(value, Suit):
        found = SUITS[renaming[value.number]]
    elif isinstance(value, Card):
        found = CARDS[card_of(renaming[value.suit.number], value.index % RANKS)]
    elif isinstance(value, tuple):
        items = [renamed(item, renaming) for item in value]
        found = tuple(sorted(items) if _are_cards(value) else items)
    elif is_dataclass(value) and not isinstance(value, HouseRules):
        found = type(found)(**{name: renamed(part, renaming) for name, part in _parts(value)})
    result: T = found
    return result


def _mentions(value: object) -> Iterable[list[tuple[int, int]]]:
    """Each suit, card or set of cards in a value, in order, as pairs of a suit and a rank."""
    if isinstance(value, Suit):
        yield [(value.number, 0)]
    elif isinstance(value, Card):
        yield [divmod(value.index, RANKS)]
    elif isinstance(value, tuple):
        if _are_cards(value):
            yield [divmod(card.index, RANKS) for card in value]
        else:
            yield from (found for item in value for found in _mentions(item))
    elif is_dataclass(value):
        yield from (found for _, part in _parts(value) for found in _mentions(part))


def _parts(value: Any) -> list[tuple[str, Any]]:
    return [(field.name, getattr(value, field.name)) for field in fields(value)]


def _are_cards(items: tuple[object, ...]) -> bool:
    return all(isinstance(item, Card) for item in items)


def _order(move: Move) -> tuple[int, list[Card]]:
    """A key that sorts moves as the engine does. Those that name no suit stay as they were."""
    cards = cards_in([move])
    return move.suit.number if isinstance(move, NameTrump) else len(cards), cards
