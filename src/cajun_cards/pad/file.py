"""The file in which a pad is sent to a book. Anyone may have written it, so all is checked."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, FailFast, Field, TypeAdapter, ValidationError

from cajun_cards.engine.errors import CardsError, quoted
from cajun_cards.engine.house_rules import LARGEST
from cajun_cards.games.registry import VARIANTS
from cajun_cards.pad import commands, ledger
from cajun_cards.pad import lines as line_of
from cajun_cards.pad.entries import Received
from cajun_cards.pad.lines import Line, StoredLine
from cajun_cards.pad.sending import Sent
from cajun_cards.pad.standing import AnyStanding, Names, PadError
from cajun_cards.records.read import decode
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.names import cleaned
from cajun_cards.text.named_games import LONGEST_GAME_NAME

FORMAT = 1
LONGEST = 1_000_000
"""Bytes. A pad that is full of hands comes to about half of that."""

_KIND = "Cajun Cards scores"
_MOST_LINES = 2 * commands.MOST_ENTRIES
_MOST_ITEMS = 100
"""In any other list, or pair of braces. Pydantic would describe every one of a million faults."""
_LONGEST_NAME = LONGEST_NAME + len(" (40)")
_WAY = "On the phone, press Send to the family's book, and choose the file that that makes."
_OTHER_FILES = {
    rb"SQLite format 3": "a backup",
    rb'(?s).{0,300}"game".*"rules"': "a game's record",
}

_Digest = Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
_read_line = TypeAdapter[Line](StoredLine).validate_python


class _File(BaseModel):
    """A file's fields."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    kind: Literal["Cajun Cards scores"]
    format: int
    id: _Digest
    began: int = Field(ge=0, le=LARGEST)
    names: Annotated[list[str], Field(max_length=commands.MOST_PEOPLE)]
    computers: dict[int, Annotated[str, Field(pattern="^[a-z]{1,20}$")]]
    changes: Annotated[list[_Digest], FailFast(), Field(max_length=_MOST_LINES)]
    lines: Annotated[list[object], Field(min_length=1, max_length=_MOST_LINES)]


def dumps(sent: Sent) -> bytes:
    """A file that `loads` has read, so that whatever is wrong is said before it is sent."""
    fields = sent.copy.model_dump(mode="json", exclude={"kind", "lines"})
    head = json.dumps(
        {"kind": _KIND, "format": FORMAT, "id": sent.id, **fields}, ensure_ascii=False
    )
    lines = ",\n".join(line.model_dump_json() for line in sent.copy.lines)
    data = f'{head[:-1]}, "lines": [\n{lines}\n]}}\n'.encode()
    loads(data)
    return data


def loads(data: bytes) -> Sent:
    """What a file holds. Every line is counted, and a fault raises a `PadError`."""
    try:
        file = _File.model_validate(_parsed(data))
    except ValidationError as error:
        raise _damaged(_fault_in(error)) from None
    names = tuple(file.names)
    for name in names:
        if not (name and _is_clean(name, _LONGEST_NAME)) or names.count(name) > 1:
            raise _damaged(f"{quoted(name)} will not do as a name.")
    if not file.computers.keys() <= set(range(len(names))):
        raise _damaged("One of its computer players has no name.")
    copy = Received(
        began=file.began,
        names=names,
        computers=file.computers,
        changes=tuple(file.changes),
        lines=tuple(_counted(file.lines, names)),
    )
    return Sent(file.id, copy)


def _damaged(how: str) -> PadError:
    return PadError(f"That file is damaged. {how} Send it from the phone again.")


def _fault_in(error: ValidationError) -> str:
    fault = error.errors(include_url=False)[0]
    fields = [part for part in fault["loc"] if isinstance(part, str)]
    what = {"missing": "is missing", "extra_forbidden": "does not belong"}.get(fault["type"])
    return f"The field {quoted(fields[-1] if fields else 'kind')} {what or 'is wrong'}."


def _parsed(data: bytes) -> dict[str, object]:
    if not data.strip():
        raise PadError("That file is empty. Send it from the phone again.")
    # Zeros are dropped so that it is known in UTF-16 too.
    if _KIND.encode() not in data.replace(b"\0", b""):
        what = next((it for start, it in _OTHER_FILES.items() if re.match(start, data[:999])), "")
        raise PadError(f"That is {what + ', and ' if what else ''}not a file for the book. {_WAY}")
    if len(data) > LONGEST:
        raise PadError(f"That file is too large: the limit is {LONGEST:,} bytes.")
    try:
        fields = json.loads(decode(data), object_pairs_hook=_fields)
    except PadError:
        raise
    except json.JSONDecodeError as error:
        is_cut = "}" not in error.doc[error.pos :] or error.msg.startswith("Unterminated")
        how = "It is cut short" if is_cut and error.msg != "Extra data" else "It cannot be read"
        raise _damaged(f"{how}, at line {error.lineno}.") from None
    except CardsError as error:
        raise _damaged(str(error)) from None
    except RecursionError:
        raise _damaged("It is nested too deeply.") from None
    except ValueError:  # from int(), which has a limit on digits
        raise _damaged("It has a number that is too long.") from None
    if not isinstance(fields, dict) or fields.get("kind") != _KIND:
        raise PadError(f"That is not a file for the book. {_WAY}")
    if type(number := fields.get("format")) is not int or number < 1:
        raise _damaged("It has no format number.")
    if number > FORMAT:
        raise PadError(
            "That file is from a newer Cajun Cards than this one. Ask whoever runs this server to "
            "update it, and then add the file again."
        )
    return fields


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    lists = (
        one for name, one in pairs if isinstance(one, list) and name not in ("changes", "lines")
    )
    if max(map(len, (pairs, *lists))) > _MOST_ITEMS:
        raise _damaged(f"It has more than {_MOST_ITEMS} items in one place.")
    if len(fields := dict(pairs)) < len(pairs):
        raise _damaged("It gives a field twice in one place.")
    return fields


def _counted(raw: list[object], names: Names) -> Iterator[Line]:
    now: AnyStanding | None = None
    for number, fields in enumerate(raw, 1):
        try:
            line = _read_line(fields)
            if not (_is_in_bounds(line.model_dump()) and _is_well_formed(line, now, names)):
                raise PadError("No score pad could have written it.")
            now = commands.tried(now, line, names) if now else ledger.after(None, line, names)
        except ValidationError as error:
            raise _damaged(f"Line {number} of its sheet: {_fault_in(error)}") from None
        except CardsError as error:
            raise _damaged(f"Line {number} of its sheet: {error}") from None
        yield line


def _is_in_bounds(value: object) -> bool:
    if isinstance(value, dict | tuple):
        return all(map(_is_in_bounds, value.items() if isinstance(value, dict) else value))
    return not isinstance(value, int) or abs(value) <= LARGEST


def _is_clean(text: str, longest: int) -> bool:
    try:
        return cleaned(text, "", longest) == text
    except CardsError:
        return False


def _are_people(seats: tuple[int, ...], names: Names) -> bool:
    return len({*seats} & {*range(len(names))}) == len(seats)


def _is_well_formed(line: Line, now: AnyStanding | None, names: Names) -> bool:
    """Whether a line has what the pad's forms make sure of, and so its ledger takes on trust."""
    if isinstance(line, line_of.Terms) and not _is_clean(line.name, LONGEST_GAME_NAME):
        return False
    if isinstance(line, line_of.Began):
        variant, seats = VARIANTS[line.game], len(line.seats)
        is_by_team = not seats and variant.teams and all(line.teams)
        return (
            bool(is_by_team or (seats in variant.seats and _are_people(line.seats, names)))
            and 0 <= line.dealer < (seats or max(variant.seats))
            and all(_is_clean(team, _LONGEST_NAME) for team in line.teams)
        )
    return now is not None and _fits_game(line, now, names)


def _fits_game(line: Line, now: AnyStanding, names: Names) -> bool:
    fits = True
    match line:
        case line_of.Ruled():
            fits = line.game == now.rules.game
        case line_of.Played():
            fits = line.result.game == now.rules.game and line.result.is_well_formed()
        case line_of.Seated():
            stacks = (one in line.seats and (n is None or n > 0) for one, n in line.joined.items())
            fits = _are_people(line.seats, names) and all(stacks)
        case line_of.BoughtIn():
            fits = line.chips > 0
        case line_of.Adjusted():
            is_checked = commands.adjustment(now, line.changes, line.pot, line.note) == line
            fits = is_checked and (now.has_chips or not line.pot)
        case line_of.Priced():
            chips = [chip for chip in line.chips.values() if chip is not None]
            fits = all(commands.chip_value(str(chip)) == chip for chip in chips)
    return fits
