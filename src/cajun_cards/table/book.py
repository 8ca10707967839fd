"""Who may change what in a table's book."""

from dataclasses import dataclass

from cajun_cards.table import play
from cajun_cards.table.entries import BookSet, Entry
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import MOST_PADS
from cajun_cards.table.state import Table


@dataclass(frozen=True)
class Remove:
    games: tuple[str, ...]


@dataclass(frozen=True)
class PutBack:
    games: tuple[str, ...]


@dataclass(frozen=True)
class Merge:
    person: str
    into: str | None
    """None counts them apart again."""


@dataclass(frozen=True)
class AddPad:
    code: str
    file: str | None = None
    """The id of the file that it comes in, if it does."""


@dataclass(frozen=True)
class DropPad:
    code: str


Edit = Remove | PutBack | Merge | AddPad | DropPad


def is_founder(table: Table, key: str) -> bool:
    member = table.member_with(key)
    return member is not None and member.id == table.host


def require_may_add(table: Table, key: str, *, is_owner: bool) -> None:
    if not is_owner and table.member_with(key) is None:
        raise TableError("Type your name to join the table first.")


def entries_for(table: Table, key: str, edit: Edit, *, is_owner: bool) -> list[Entry]:
    """The entries for an edit. Any member may add a pad, and all else is the founder's alone."""
    if isinstance(edit, AddPad):
        require_may_add(table, key, is_owner=is_owner)
    elif not (is_owner or is_founder(table, key)):
        raise TableError("Only the person whose table this is can do that.")
    book = _edited(table.book, edit)
    if book == table.book:
        return []
    if str(len(table.past_games) + 1) not in book.removed:
        return [book]
    if table.stage != "over":
        raise TableError("Finish or stop that game first.")
    return [*play.put_away(table), book]


def _edited(book: BookSet, edit: Edit) -> BookSet:
    match edit:
        case Remove(games):
            return book.but(removed=tuple(dict.fromkeys(book.removed + games)))
        case PutBack(games):
            back = set(games)
            return book.but(removed=tuple(ref for ref in book.removed if ref not in back))
        case Merge(person, into):
            merged = {one: other for one, other in book.merged.items() if one != person}
            if into is not None and merged_into(into, merged) == person:
                raise TableError("Choose two different people.")
            return book.but(merged=merged if into is None else merged | {person: into})
        case AddPad(code, file):
            if code not in book.pads and len(book.pads) >= MOST_PADS:
                raise TableError(f"A book holds {MOST_PADS} score pads.")
            sent = book.sent if file is None else book.sent | {file: code}
            return book.but(pads=tuple(dict.fromkeys((*book.pads, code))), sent=sent)
        case DropPad(code):
            removed = tuple(ref for ref in book.removed if not ref.startswith(f"{code}-"))
            pads = tuple(pad for pad in book.pads if pad != code)
            sent = {file: pad for file, pad in book.sent.items() if pad != code}
            return book.but(pads=pads, removed=removed, sent=sent)


def merged_into(person: str, merged: dict[str, str]) -> str:
    for _ in merged:
        person = merged.get(person, person)
    return person
