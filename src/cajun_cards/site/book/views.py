"""A table's book, and one game's page in it."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import dropwhile
from typing import NamedTuple

from cajun_cards.book.hands import StoredHand
from cajun_cards.book.people import is_bot
from cajun_cards.book.per_game import FIGURES
from cajun_cards.book.state import Book
from cajun_cards.book.summary import Summary
from cajun_cards.book.totals import GameTotals, Tally
from cajun_cards.engine.errors import listed
from cajun_cards.engine.moves import Move
from cajun_cards.games.registry import VARIANTS
from cajun_cards.site.book.feats import Feat, great_hand, streak
from cajun_cards.site.common.dates import dated
from cajun_cards.site.common.invites import Invite
from cajun_cards.site.common.paging import A_PAGE
from cajun_cards.site.common.rendering import render
from cajun_cards.site.review.board import Board, face_up, faces_of
from cajun_cards.storage.listing import Listed
from cajun_cards.table.entries import Member
from cajun_cards.table.names import NAMELESS
from cajun_cards.text.narration import counted, figure, signed
from cajun_cards.text.results import SheetLine
from cajun_cards.text.rules_link import PATH

render_with_games = partial(
    render, dated=dated, counted=counted, figure=figure, signed=signed, rules_path=PATH
)
"""For pages that list games."""

_FEWEST_LEADERS, _MOST_LEADERS = 4, 10
"""Computer players are among them only as champions, or to make up the fewest."""


class Reader(NamedTuple):
    """Who has the book open."""

    member: Member | None
    may_edit: bool
    pads: Sequence[Listed]
    removed: Sequence[Summary]
    """The latest that they may put back."""


class _Line(NamedTuple):
    """A person or a partnership."""

    name: str
    face: str
    is_bot: bool
    tally: Tally


class _Section(NamedTuple):
    """The figures for one card game."""

    game: str
    title: str
    games: int
    headings: dict[str, str]
    note: str
    people: list[_Line]
    partnerships: list[_Line]
    leaders: list[_Line]
    """The faces that it opens with, the most wins first."""
    feats: list[Feat]


def people_in(book: Book) -> dict[str, str]:
    """Those who could be merged, with their names."""
    people = {one for totals in book.totals.by_game.values() for one in totals.people}
    named = ((one, book.name_of(one)) for one in people if not is_bot(one))
    return dict(sorted(named, key=lambda pair: (pair[1].casefold(), pair[0])))


def _lines(book: Book, tallies: dict[str, Tally]) -> list[_Line]:
    lines = (
        _Line(
            listed(sorted(map(book.name_of, people), key=str.casefold)),
            book.face_of(people[0]),
            all(map(is_bot, people)),
            tally,
        )
        for who, tally in tallies.items()
        for people in [who.split("\n")]
    )
    return sorted(lines, key=lambda one: (one.is_bot, -one.tally.won, one.tally.played, one.name))


def _leaders(people: list[_Line]) -> list[_Line]:
    count = max(_FEWEST_LEADERS, min(_MOST_LEADERS, sum(not line.is_bot for line in people)))
    most = max((line.tally.won for line in people), default=0)
    champions = [line for line in people if most and line.tally.won == most]
    others = [line for line in people[:count] if line not in champions]
    return champions + sorted(others, key=lambda line: -line.tally.won)


def _feats(code: str, book: Book, game: str, totals: GameTotals, people: list[_Line]) -> list[Feat]:
    def path(ref: str) -> str:
        pad, _, number = ref.rpartition("-")
        return f"/score/{pad}/sheet" if pad else f"/t/{code}/book/{number}"

    feats = []
    if peak := totals.peak:
        person, has_cards = book.totals.person(peak.player), totals.peak_in.isdigit()
        feat = great_hand(game, peak.size, path(totals.peak_in), peak.hand if has_cards else 0)
        feats.append(feat._replace(holders=[(book.name_of(person), book.face_of(person))]))
    if (longest := max((line.tally.longest for line in people), default=0)) > 1:
        holders = [line for line in people if line.tally.longest == longest]
        feat = streak(longest, path(holders[0].tally.longest_in))
        feats.append(feat._replace(holders=[(line.name, line.face) for line in holders]))
    return feats


def _section(code: str, book: Book, game: str, totals: GameTotals) -> _Section:
    figures, people = FIGURES[game], _lines(book, totals.people)
    return _Section(
        game,
        VARIANTS[game].title,
        totals.games,
        dict(figures.headings),
        figures.note,
        people,
        _lines(book, totals.partnerships),
        _leaders(people),
        _feats(code, book, game, totals, people),
    )


def book_page(
    code: str,
    book: Book,
    games: Sequence[Summary],
    number: int | None,
    reader: Reader,
    just_removed: str,
    error: str,
    said: str,
) -> str:
    """A page of a table's book.

    `games` has one past the page, if there is one. With no `number`, it is every game.
    """
    table, by_game = book.table, book.totals.by_game
    in_book = {f"/score/{pad}" for pad in table.book.pads}
    return render_with_games(
        "book/book.html",
        code=code,
        sections=[
            _section(code, book, game, by_game[game]) for game in VARIANTS if game in by_game
        ],
        games=games if number is None else games[:A_PAGE],
        number=number,
        has_older=number is not None and len(games) > A_PAGE,
        reader=reader,
        pads=[pad for pad in reader.pads if pad.path not in in_book],
        people=people_in(book),
        merged={
            one: (book.name_of(one), book.name_of(into)) for one, into in table.book.merged.items()
        },
        just_removed=[*dropwhile(lambda ref: ref != just_removed, table.book.removed)],
        is_own=bool(table.own_level or table.date),
        error=error,
        said=said,
    )


def game_page(code: str, game: Summary, lines: Sequence[SheetLine], member: Member | None) -> str:
    is_nameless = member is not None and any(
        one.member == member.id and one.name == NAMELESS for one in game.players
    )
    return render_with_games(
        "book/game.html", code=code, game=game, lines=lines, member=member, is_nameless=is_nameless
    )


def hand_page(
    stored: StoredHand,
    faces: Mapping[str, str],
    path: str,
    step: int,
    sending: bool,
    invite: Invite | None,
    back: str,
) -> str:
    """The page of a shared hand, at one step.

    `step` counts from 1, and the one after the last move is the end.
    """
    moves, narrator = len(stored.moves), stored.narrator()
    step = min(step, moves + 1)
    hand, move = (
        stored.after(step - 1),
        Move.parse(stored.moves[step - 1]) if step <= moves else None,
    )
    return render(
        "book/shared_hand.html",
        title=f"A hand of {stored.title}",
        players=listed(stored.names),
        outcome=face_up(stored.after(moves), None, narrator)["deed"],
        shown=Board.of(face_up(hand, move, narrator), narrator, faces_of(stored.names, faces)),
        path=path,
        step=step,
        moves=moves,
        sending=sending,
        invite=invite,
        back=back,
    )
