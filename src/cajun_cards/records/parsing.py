"""From the text of a record to plain JSON values, within the limits."""

import json
import re
from typing import Any

from pydantic_core import from_json

from cajun_cards.engine.errors import RecordError, quoted
from cajun_cards.records.schema import DEEPEST, LONGEST

# A string may lack its closing quote, or a cut file would be searched again from every quote.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


def decode(data: bytes) -> str:
    """A file's text: UTF-8, or UTF-16 as Windows saves it."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.end == len(data) and "data" in error.reason:  # cut within a letter
            return data.decode(error.encoding, errors="ignore")
        line = data.count(b"\n", 0, error.start) + 1
        raise RecordError(f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def parse(text: str | bytes) -> Any:
    """The JSON in a record, with the names of its fields in lower case."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"A record is text, not {quoted(text)}.")
    if len(text) > LONGEST:
        raise RecordError(f"The record is too large: the limit is {LONGEST:,} characters.")
    text = (decode(text) if isinstance(text, bytes) else text).lstrip("\ufeff")
    if not text.strip():
        raise RecordError("The record is empty.")
    unclosed = _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_fields, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        raise _broken(text, error, unclosed) from None


def _check_depth(text: str) -> int:
    """Refuse deep nesting, and say how many brackets are left open."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token.lastindex == 1:
            depth += 1
            if depth > DEEPEST:
                raise RecordError(
                    f"The record is nested too deeply: the limit is {DEEPEST} levels."
                )
        elif token.lastindex == 2:
            depth -= 1
            if depth <= 0:
                return 0  # the parser stops here too
    return depth


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            raise RecordError(f"The record gives {quoted(key)} twice in one place.")
        fields[name] = value
    return fields


def _whole_number(digits: str) -> int:
    if len(digits) > 30:
        raise RecordError(f"The record has a number of {len(digits):,} digits, which is too long.")
    return int(digits)


def _broken(text: str, error: json.JSONDecodeError, unclosed: int) -> RecordError:
    if not text.lstrip().startswith("{"):
        return RecordError(f"This is not a game record: it begins {quoted(text.strip())}.")
    place = _place_reached(text[: error.pos])
    if unclosed and "\n" not in text[error.pos :].rstrip() and _is_a_beginning(text):
        return RecordError(f"The record is cut short{place}, at line {error.lineno}.")
    return RecordError(
        f"The record is not valid JSON{place}, at line {error.lineno}, column {error.colno}: "
        f"{error.msg.removesuffix(' at').lower()}."
    )


def _is_a_beginning(text: str) -> bool:
    try:
        from_json(text.rstrip())
    except (ValueError, TypeError) as error:
        return "EOF" in str(error)
    return False


def _place_reached(beginning: str) -> str:
    """The hand and move that the sound beginning of a record gets to."""
    try:
        hands = from_json(beginning.lower(), allow_partial=True)["hands"]
        moves = hands[-1].get("moves")
        return f" in hand {len(hands)}" + (f", after move {len(moves)}" if moves else "")
    except (ValueError, LookupError, TypeError, AttributeError):
        return ""
