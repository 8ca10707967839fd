"""Reading a record, by playing every move of it."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cajun_cards.engine.errors import CardsError, RecordError, listed, quoted
from cajun_cards.engine.game import Game
from cajun_cards.games.presets import start
from cajun_cards.games.registry import VARIANTS
from cajun_cards.records.schema import FORMAT, LONGEST, MOST_FIELDS, GameRecord, HandRecord

_FAULTY = "The record is faulty."
_SURROGATE = re.compile("[\ud800-\udfff]")
_EXPECTED = {
    "bool_type": "true or false",
    "dict_type": "a set of fields in braces",
    "int_type": "a whole number",
    "list_type": "a list",
    "string_type": "text",
}


def loads(text: str | bytes) -> Game:
    """The game in a record. Every move is checked, and a fault raises a `RecordError`.

    Hands dealt from here on are freshly shuffled.
    """
    try:
        record = _validate(_parse(text))
        game = _start(record)
    except RecursionError:  # from the parser, or from quoting what it only just managed
        raise RecordError("The record is nested too deeply.") from None
    for number, hand in enumerate(record.hands, 1):
        _replay(game, number, hand)
    if record.stopped:
        with _at(f"The record says that the game was stopped after hand {len(record.hands)}."):
            game.end()
    return game


def decode(data: bytes) -> str:
    """A file's text: UTF-8, or UTF-16 as Windows saves it. A last letter cut in two is left off."""
    try:
        return codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise RecordError(f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def _parse(text: str | bytes) -> object:
    if not isinstance(text, str | bytes):
        raise RecordError(f"A record is text, not {quoted(text)}.")
    if len(text) > LONGEST:
        raise RecordError(f"The record is too large: the limit is {LONGEST:,} characters.")
    text = (decode(text) if isinstance(text, bytes) else text).lstrip("\ufeff")
    try:
        return json.loads(text, object_pairs_hook=_fields)
    except json.JSONDecodeError as error:
        raise RecordError(_syntax_fault(error)) from None
    except RecordError:
        raise
    except ValueError:  # from int(), which has a limit on digits
        raise RecordError("The record has a number that is too long.") from None


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """An object's fields, with their names in lower case."""
    # Refused here, because Pydantic would describe every one of a million stray fields.
    if len(pairs) > MOST_FIELDS:
        raise RecordError(f"The record has more than {MOST_FIELDS} fields or notes in one place.")
    fields: dict[str, object] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            raise RecordError(f"The record gives {quoted(key)} twice in one place.")
        fields[name] = value
    return fields


def _syntax_fault(error: json.JSONDecodeError) -> str:
    text, unread = error.doc.strip(), error.doc[error.pos :].rstrip()
    if not text:
        return "The record is empty."
    if not text.startswith("{"):
        return f"This is not a game record: it begins {quoted(text)}."
    # The parser stopped on the last line, and no closing brace is left.
    if "\n" not in unread and not unread.endswith("}") and error.msg != "Extra data":
        return f"The record is cut short, at line {error.lineno}."
    cause = error.msg.removesuffix(" at").lower()
    return f"The record is not valid JSON, at line {error.lineno}, column {error.colno}: {cause}."


def _validate(data: object) -> GameRecord:
    if not isinstance(data, dict) or "format" not in data:
        raise RecordError("This is not a game record: it has no format number.")
    number = data["format"]
    if type(number) is not int or number < 1:
        raise RecordError(f"The record's format must be a number from 1, not {quoted(number)}.")
    if number > FORMAT:
        raise RecordError(
            f"The record is in format {quoted(number)}, which is newer than this program reads "
            f"({FORMAT}). Update Cajun Cards to open it."
        )
    try:
        return GameRecord.model_validate(data)
    except ValidationError as error:
        raise RecordError(_schema_fault(error.errors(include_url=False)[0])) from None


def _schema_fault(fault: ErrorDetails) -> str:
    match fault["loc"]:
        case ("hands", int(hand), "moves", int(move)):
            place, path = f"Hand {hand + 1}, move {move + 1}:", []
        case ("hands", int(hand), *path):
            place = f"Hand {hand + 1}:"
        case _:
            place, path = _FAULTY, list(fault["loc"])
    subject = f"{'Each item of' if path[1:] else 'The field'} {quoted(path[0])}" if path else "It"
    if fault["type"] == "missing":
        return f"{place} {subject} is missing."
    if fault["type"] == "extra_forbidden":
        return f"{place} {subject} does not belong here."
    expected = _EXPECTED.get(fault["type"], "plain text")
    return f"{place} {subject} must be {expected}, not {quoted(fault['input'])}."


def _start(record: GameRecord) -> Game:
    with _at(_FAULTY):
        variant = VARIANTS.get(record.game.strip().lower().replace("é", "e"))
        if variant is None:
            games = listed((f'"{name}"' for name in VARIANTS), "or")
            raise RecordError(f"The field 'game' must be {games}, not {quoted(record.game)}.")
        rules = variant.rules.build(variant.rules.read(record.rules))
        game = start(rules, dealer=record.first_dealer, names=record.names)
    if _SURROGATE.search("".join([*record.notes, *record.notes.values()])):
        raise RecordError("A note in the record has a character that is not Unicode text.")
    game.notes.update(record.notes)
    return game


def _replay(game: Game, number: int, hand: HandRecord) -> None:
    if game.turn is not None and (last := game.latest):
        missing = f"Hand {number - 1}, move {len(last.moves) + 1}"
        raise RecordError(f"{missing}: it is missing, but another hand follows.")
    with _at(f"Hand {number}:"):
        if game.variant.reshuffles and hand.get("reshuffle") is None:
            raise RecordError("The field 'reshuffle' is missing.")
        game.deal(hand["deck"], hand.get("reshuffle"), hand.get("sitting_out", ()))
    for count, move in enumerate(hand["moves"], 1):
        seat = game.turn
        try:
            if seat is None:
                raise RecordError("The hand was already over.")
            game.play(move)
        except CardsError as error:
            by = "" if seat is None else f" by {game.names[seat]}"
            raise RecordError(f"Hand {number}, move {count}, {quoted(move)}{by}: {error}") from None


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except CardsError as error:
        raise RecordError(f"{place} {error}") from None
