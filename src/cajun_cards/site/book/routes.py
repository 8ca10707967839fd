"""A table's book. Whoever may watch the table may read it."""

import io
import zipfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import dropwhile
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request, Response

from cajun_cards.book.spreadsheet import csv_of
from cajun_cards.book.state import Book
from cajun_cards.book.summary import Summary
from cajun_cards.book.tables import Bookmark
from cajun_cards.engine.errors import CardsError
from cajun_cards.pad import sheet as pad_sheet
from cajun_cards.pad.entries import ScorekeeperSet
from cajun_cards.pad.state import Pad
from cajun_cards.site.book import tasks, views
from cajun_cards.site.common.dates import utc_time
from cajun_cards.site.common.dependencies import (
    AppState,
    TheApp,
    TheForm,
    ThePerson,
    TheVisitor,
    download,
    onward,
    page,
    private_json,
)
from cajun_cards.site.common.errors import PageError, busy, damaged
from cajun_cards.site.common.forms import Form
from cajun_cards.site.common.paging import A_PAGE, page_number
from cajun_cards.site.host import Visitor
from cajun_cards.site.table import lookup
from cajun_cards.site.table.room import Room
from cajun_cards.storage import books, shared_hands
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.listing import pads_of
from cajun_cards.storage.loading import game_rows
from cajun_cards.storage.replay import Row
from cajun_cards.table import book as edits
from cajun_cards.table import commands
from cajun_cards.table.access import why_kept_out
from cajun_cards.table.devices import Person
from cajun_cards.table.errors import TableError

T = TypeVar("T")

router = APIRouter(prefix="/t/{code}/book")

_NO_GAME = "There is no such game", "It may have been removed from the book."


def key_in(code: str, book: Book, person: Person) -> str:
    """Who someone is at a book's table."""
    return person.at(replace(book.table, code=code)).person


async def _book(code: str, request: Request, person: ThePerson, app: TheApp) -> Book:
    lookup.require_code(code, request)
    book = await app.books.current(code)
    if book is None:
        await lookup.follow_new_link(code, request, person, app)
        raise lookup.no_table()
    if not person.is_owner and (refusal := why_kept_out(book.table, key_in(code, book, person))):
        raise lookup.private(code, refusal)
    return book


TheBook = Annotated[Book, Depends(_book)]


async def _game(code: str, number: str, _: TheBook, app: TheApp) -> Summary:
    wanted = partial(books.game_of, code, page_number(number, otherwise=0))
    if (game := await app.books.read([code], wanted)) is None:
        raise PageError(404, *_NO_GAME, ("Open the book", f"/t/{code}/book"))
    return game


TheGame = Annotated[Summary, Depends(_game)]


def spend(visitor: Visitor, app: AppState) -> None:
    if not app.quotas.reviews.spend(visitor.network):
        raise busy()


async def _every_game(code: str, app: AppState, *, removed: bool = False) -> list[Summary]:
    return await app.books.read([code], partial(books.newest, code, 0, None, removed=removed))


@router.get("")
async def show(
    code: str, request: Request, book: TheBook, person: ThePerson, visitor: TheVisitor, app: TheApp
) -> Response:
    return await book_page(code, book, person, visitor, app, request.query_params)


async def book_page(
    code: str,
    book: Book,
    person: Person,
    visitor: Visitor,
    app: AppState,
    query: Form,
    error: str = "",
    said: str = "",
) -> Response:
    number = None if query.get("page") == "all" else page_number(query.get("page", ""))
    if number is None:
        spend(visitor, app)
    skip, most = (0, None) if number is None else (A_PAGE * (number - 1), A_PAGE + 1)
    games = await app.books.read([code], partial(books.newest, code, skip, most))
    last_removed = partial(books.newest, code, 0, A_PAGE + 1, removed=True)
    key = key_in(code, book, person)
    may_edit = person.is_owner or edits.is_founder(book.table, key)
    reader = views.Reader(
        book.table.member_with(key),
        may_edit,
        await app.store.read(partial(pads_of, person)),
        await app.books.read([code], last_removed) if may_edit else [],
    )
    draw = partial(
        views.book_page, code, book, games, number, reader, query.get("removed", ""), error, said
    )
    return page(visitor, await app.compute(draw), 422 if error else 200)


@router.post("")
async def edit(
    code: str,
    form: TheForm,
    book: TheBook,
    found: lookup.Found,
    person: ThePerson,
    visitor: TheVisitor,
    app: TheApp,
) -> Response:
    if not isinstance(found, Room):
        raise damaged("table")
    try:
        asked = await _edit_in(form, code, book, person, visitor, app)
        key = key_in(code, book, person)
        await found.carry_out(
            partial(commands.edit_book, key=key, edit=asked, is_owner=person.is_owner)
        )
        if isinstance(asked, edits.AddPad) and found.table.member_with(key):
            await _keep_as(key, asked.code, app)
    except StoreError:
        raise
    except CardsError as error:
        return await book_page(code, book, person, visitor, app, {}, str(error))
    if isinstance(asked, edits.AddPad) and "from pad" in form:
        return onward(visitor, f"/score/{asked.code}")
    removed = asked.games if isinstance(asked, edits.Remove) else ()
    return onward(visitor, f"/t/{code}/book" + (f"?removed={removed[0]}" if removed else ""))


async def _keep_as(key: str, code: str, app: AppState) -> None:
    """Make a pad that of who its scorekeeper is at the table, so that it is theirs next time."""
    if (pad := await app.pads.load(code)) and pad.key != key:
        app.followers.tell(code, await app.pads.append(pad, [ScorekeeperSet(key=key)]))


async def _edit_in(
    form: Form, code: str, book: Book, person: Person, visitor: Visitor, app: AppState
) -> edits.Edit:
    """The edit that a form asks for. Whether the visitor may make it is for the table to say."""
    match form.get("do"):
        case "remove" | "put back" | "undo" as do:
            spend(visitor, app)
            games = await _every_game(code, app, removed=do != "remove")
            return _games_edit(do, form.get("game", ""), games, book)
        case "drop pad":
            return edits.DropPad(form.get("pad", ""))
        case "merge":
            one, into = form.get("person", ""), form.get("into", "")
            if not {one, into} <= views.people_in(book).keys():
                raise TableError("Choose two people from the book.")
            return edits.Merge(one, into)
        case "part":
            return edits.Merge(form.get("person", ""), None)
        case "add pad":
            pad = await app.pads.load(form.get("pad", ""))
            if pad is None or not person.keeps(pad.code, pad.key):
                raise TableError("Only the person who keeps a score pad can add it.")
            return edits.AddPad(pad.code)
    raise TableError("That is not something that a book can do.")


def _games_edit(do: str, asked: str, games: list[Summary], book: Book) -> edits.Edit:
    """An undo names the first game of a removal, and puts back those from there on."""
    if do == "undo":
        since = set(dropwhile(lambda ref: ref != asked, book.table.book.removed))
        return edits.PutBack(tuple(game.ref for game in games if game.ref in since))
    chosen = [game for game in games if asked in (game.ref, "all")]
    if do == "put back":
        return edits.PutBack(tuple(game.ref for game in chosen))
    done = (game for game in chosen if game.over or game.damaged or game.ref == asked)
    return edits.Remove(tuple(game.ref for game in done))


@router.get("/wins.json")
async def wins(book: TheBook) -> Response:
    """Each winner's name and games won, the most first."""
    return private_json(book.wins())


@router.get("/games.csv")
async def spreadsheet(code: str, book: TheBook, visitor: TheVisitor, app: TheApp) -> Response:
    spend(visitor, app)
    text = await app.compute(csv_of, book, await _every_game(code, app), utc_time)
    return download(text, f"book-{code[:4]}.csv", "text/csv")


@router.get("/records.zip")
async def records(code: str, _: TheBook, visitor: TheVisitor, app: TheApp) -> Response:
    """A pad has no cards, so its games come as CSV."""
    spend(visitor, app)
    games, files = await _every_game(code, app), dict[str, str]()
    listed = {game.number: game for game in games if not game.pad}
    start, is_last = Bookmark(), False
    while not is_last:
        reading, is_last = await app.books.read_table(code, start, with_records=True)
        start, wanted = reading.settled, reading.records.keys() & listed.keys()
        files |= {f"{n:04}-{listed[n].game}.json": reading.records[n] for n in sorted(wanted)}
    for pad_code in dict.fromkeys(game.pad for game in games if game.pad):
        if pad := await app.pads.load(pad_code):
            files |= await app.compute(_sheets, pad, games)
    zipped = await app.compute(_zipped, files)
    return download(zipped, f"book-{code[:4]}.zip", "application/zip")


def _sheets(pad: Pad, games: list[Summary]) -> dict[str, str]:
    return {
        f"pad-{pad.code[:4]}-{game.number:02}-{game.game}.csv": pad_sheet.csv_of(pad, game.number)
        for game in games
        if game.pad == pad.code and game.number <= pad.now.number
    }


def _zipped(files: dict[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


async def _from_log(
    code: str, first: int, last: int, work: Callable[[list[Row]], T], app: AppState
) -> T:
    rows = await app.store.read(partial(game_rows, code, first - 1, last + 1))
    try:
        return await app.books.replay(rows, partial(work, rows))
    except tasks.BadGameError:
        await app.store.write(partial(books.forget, [code]))  # it will then be listed as damaged
        raise damaged("game") from None


@router.get("/{number}")
async def score_sheet(
    code: str, book: TheBook, game: TheGame, person: ThePerson, visitor: TheVisitor, app: TheApp
) -> Response:
    if game.damaged:
        raise damaged("game", f"/t/{code}/record.json?game={game.number}&sound")
    spend(visitor, app)
    lines = await _from_log(code, *game.versions, tasks.sheet, app)
    member = book.table.member_with(key_in(code, book, person))
    return page(visitor, await app.compute(views.game_page, code, game, lines, member))


@router.post("/{number}/share")
async def share(
    code: str, form: TheForm, game: TheGame, visitor: TheVisitor, app: TheApp
) -> Response:
    marks = {str(number): mark for number, mark in enumerate(game.marks, 1)}
    if (mark := marks.get(form.get("hand", ""))) is None:
        raise PageError(404, "There is no such hand", "Only a finished hand can be sent.")
    store = app.store
    if (token := await store.read(partial(shared_hands.token_of, code, mark.version))) is None:
        spend(visitor, app)
        hand = await _from_log(code, game.versions[0], mark.version, tasks.last_hand, app)
        token = await store.write(
            partial(shared_hands.share, code, game.number, mark.version, hand)
        )
    return onward(visitor, f"/hand/{token}" + ("" if "look" in form else "?send"))
