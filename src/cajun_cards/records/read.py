"""Reading a record, by playing every move of it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from cajun_cards.engine.errors import CardsError, RecordError, quoted
from cajun_cards.engine.game import Game
from cajun_cards.games.presets import start
from cajun_cards.games.registry import VARIANTS
from cajun_cards.records.parsing import parse
from cajun_cards.records.schema import FORMAT, MOST_NOTES, HandRecord, Record

Shape = TypeVar("Shape", bound=BaseModel)

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_EXPECTED = {
    "bool_type": "true or false",
    "dict_type": "a set of fields in braces",
    "int_type": "a whole number",
    "list_type": "a list",
    "literal_error": '"bourre" or "pedro"',
    "model_type": "a set of fields in braces",
    "string_type": "text",
    "too_long": f"at most {MOST_NOTES} notes",
}


def loads(text: str | bytes) -> Game:
    """The game in a record. Every move is checked, and a fault raises a `RecordError`.

    Hands dealt from here on are freshly shuffled.
    """
    data = parse(text)
    _check_format(data)
    if isinstance(data.get("game"), str):
        data["game"] = data["game"].strip().lower().replace("é", "e")
    with _at("The record is faulty."):
        record = _shaped(Record, data)
        kind = VARIANTS[record.game].rules
        rules = kind.build(kind.read(record.rules))
        game = start(rules, dealer=record.first_dealer, names=record.names)
    if _HALF_A_CHARACTER.search("".join([*record.notes, *record.notes.values()])):
        raise RecordError("A note in the record has a character that is not Unicode text.")
    game.notes.update(record.notes)
    for number, hand in enumerate(record.hands, 1):
        _replay(game, number, hand)
    if record.stopped:
        with _at(f"The record says that the game was stopped after hand {len(record.hands)}."):
            game.end()
    return game


def _check_format(data: Any) -> None:
    if not isinstance(data, dict) or "format" not in data:
        raise RecordError("This is not a game record: it has no format number.")
    number = data["format"]
    if type(number) is not int or number < 1:
        raise RecordError(f"The record's format must be a number from 1, not {quoted(number)}.")
    if number > FORMAT:
        raise RecordError(
            f"The record is in format {number}, which is newer than this program reads "
            f"({FORMAT}). Update Cajun Cards to open it."
        )


def _replay(game: Game, number: int, data: Any) -> None:
    if game.turn is not None:
        made = len(list(game.history())[-1].moves)
        raise RecordError(
            f"Hand {number - 1}, move {made + 1}: it is missing, but another hand follows."
        )
    with _at(f"Hand {number}:"):
        hand = _shaped(HandRecord, data)
        if game.rules.game == "bourre" and hand.reshuffle is None:
            raise RecordError("The field 'reshuffle' is missing.")
        game.deal(hand.deck, hand.reshuffle, hand.sitting_out)
    for count, move in enumerate(hand.moves, 1):
        seat = game.turn
        try:
            if seat is None:
                raise RecordError("The hand was already over.")
            game.play(move)
        except CardsError as error:
            by = "" if seat is None else f" by {game.names[seat]}"
            raise RecordError(f"Hand {number}, move {count}, {quoted(move)}{by}: {error}") from None


def _shaped(shape: type[Shape], data: Any) -> Shape:
    # Refused here, because Pydantic would describe every one of a million stray fields.
    for name in data if isinstance(data, dict) else ():
        if name not in shape.model_fields:
            raise RecordError(f"The field {quoted(name)} does not belong here.")
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        fault = error.errors(include_url=False)[0]
        name, *inner = fault["loc"] or ("",)
        if fault["type"] == "missing":
            raise RecordError(f"The field {quoted(name)} is missing.") from None
        subject = f"{'Each item of' if inner else 'The field'} {quoted(name)}" if name else "It"
        expected = _EXPECTED.get(fault["type"], "plain text")
        raise RecordError(f"{subject} must be {expected}, not {quoted(fault['input'])}.") from None


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except CardsError as error:
        raise RecordError(f"{place} {error}") from None
