"""A book's figures, from logs and with no server."""

import csv
import io
import random

import pytest
from book_support import Sunday, counted_from
from pad_support import Night

import cajun_cards as cc
from cajun_cards.book import tables
from cajun_cards.book.hands import StoredHand
from cajun_cards.book.pads import games_on
from cajun_cards.book.spreadsheet import csv_of
from cajun_cards.book.state import Book
from cajun_cards.site.people.statistics import OwnGame
from cajun_cards.table import book as edits
from cajun_cards.table import entries as log
from cajun_cards.table import retry
from cajun_cards.table.errors import TableError
from cajun_cards.table.keys import key_of
from cajun_cards.text.named_games import NamedGame


def book_of(sunday, more=()):
    reading = tables.read(tables.Bookmark(), sunday.rows)
    book, games = Book(settled=reading.settled, latest=reading.latest), [*reading.games, *more]
    return book.but(totals=book.totals_of(games)), games


def by_name(book, game):
    return {book.name_of(one): tally for one, tally in book.totals.by_game[game].people.items()}


@pytest.mark.parametrize(
    ("preset", "house"),
    [
        ("pedro", {"hands": 4}),
        ("pedro-classic", {"hands": 3}),
        ("booray", {"hands": 4}),
        ("bourre-family", {"hands": 5, "chips": 30, "rebuy": True}),
    ],
)
@pytest.mark.parametrize("level", ["regular", "random"])
def test_the_figures_match_a_count_from_the_records(preset, house, level):
    sunday = Sunday(preset, **house).games(8, cc.bot(level, seed=1))
    (book, games), expected = book_of(sunday), counted_from(sunday.records)
    (game,) = book.totals.by_game
    totals = book.totals.by_game[game]
    assert (totals.games, [one.number for one in games]) == (8, list(range(1, 9)))
    assert (totals.peak.size if totals.peak else 0) == expected.pop("peak", {"biggest": 0})[
        "biggest"
    ]
    found = {
        name: {"played": one.played, "won": one.won, "longest": one.longest, **one.figures}
        for name, one in by_name(book, game).items()
    }
    for people, one in totals.partnerships.items():
        names = " and ".join(sorted(map(book.name_of, people.split("\n"))))
        found[names] = {"played": one.played, "won": one.won}
    assert {name: {k: v for k, v in own.items() if v} for name, own in found.items()} == {
        name: +own for name, own in expected.items()
    }


def test_a_14_28_counts_only_when_it_is_made():
    night = Night("Ann Bob Cy Di", "pedro", target=500)
    for taken in (14, 13):
        night.do("write", bidder=0, bid=14, taken=taken)
    (game,) = games_on(night.pad, 0)
    assert [(one.name, own) for one, own in game.counts] == [
        ("Ann", {"made": 1, "double": 1, "set": 1})
    ]


def test_reading_on_from_any_point_comes_to_the_same():
    sunday, rng = Sunday("booray", hands=2), random.Random(0)
    for _ in range(6):
        sunday.games(1).take_back(rng.randrange(1, 4)).games(1)
    whole, everything = book_of(sunday)
    book, stored, afresh, rows = Book(), {}, 0, sunday.rows
    for end in [*sorted(rng.sample(range(3, len(rows)), 60)), len(rows)]:
        reading = tables.read(book.settled, rows[book.settled.version : end])
        was = {ref: game for ref, game in stored.items() if game.number > book.settled.games}
        now = {game.ref: game for game in reading.games}
        old, book, stored = book, Book(settled=reading.settled, latest=reading.latest), stored | now
        totals = book.totals_after(old, was, now)
        afresh += totals is None
        assert totals in (None, book.totals_of(stored.values()))
        book = book.but(totals=totals or book.totals_of(stored.values()))
        book = Book.model_validate_json(book.model_dump_json())
    assert (book.totals, list(stored.values())) == (whole.totals, everything)
    assert afresh < 10


def member(sunday, name):
    return next(one for one in sunday.table.members.values() if one.name == name)


def rejoin(sunday, old, **changes):
    """Leave, and take the same seat as a new member."""
    seat, new = sunday.table.seat_of(old.id), old.but(id=sunday.table.version, **changes)
    sunday.add(sunday.table.seated({seat: log.Seat(name=old.name)}))
    sunday.add(sunday.table.peopled(without=[old.id]))
    sunday.add(sunday.table.peopled(new), sunday.table.seated({seat: log.Seat(member=new.id)}))


def test_people_are_counted_as_people_and_not_by_their_names():
    sunday = Sunday(hands=1).games(1)
    sunday.add(sunday.table.peopled(member(sunday, "Bob").but(name="T-Bob"))).games(1)
    rejoin(sunday, member(sunday, "T-Bob"), name="BOB")
    sunday.add(sunday.table.peopled(member(sunday, "BOB").but(name="Robert")))
    played = {
        name: one.played for name, one in by_name(book_of(sunday.games(1))[0], "pedro").items()
    }
    assert played == {"Ann": 3, "Robert": 3, "Clovis": 3, "Eula": 3}

    rejoin(sunday, member(sunday, "Robert"), key="another browser")
    people = book_of(sunday.games(1))[0].totals.by_game["pedro"].people
    first, second = (one for one in people if people[one].played in (3, 1))
    sunday.add(log.BookSet(merged={second: first}))
    assert by_name(book_of(sunday)[0], "pedro")["Robert"].played == 4


def test_two_people_who_share_a_tablet_are_two():
    sunday = Sunday(hands=1).games(1)
    rejoin(sunday, member(sunday, "Bob"), name="Cy")
    people = by_name(book_of(sunday.games(1))[0], "pedro")
    assert (people["Bob"].played, people["Cy"].played) == (1, 1)


def test_a_name_on_a_pad_is_the_one_person_who_has_had_it():
    sunday = Sunday("booray", ["Mémère", "Bob"], hands=1).games(1)
    sunday.add(sunday.table.peopled(member(sunday, "Bob").but(name="Robert")))
    night = Night("MEMERE bob Cy", hands=2).hand("320").hand("1-4")
    book, games = book_of(sunday, games_on(night.pad, 10**6))
    people = by_name(book, "bourre")
    assert {name: one.played for name, one in people.items()} == {"Mémère": 2, "Robert": 2, "Cy": 1}
    assert (people["Cy"].figures, people["Cy"].won) == ({"bourres": 1, "pots": 1}, 1)
    assert {side.name: side.score for side in games[-1].sides} == night.scores


def test_a_pad_kept_by_team_counts_for_nobody():
    night = Night("", "pedro", hands=1).do("write", bidder=0, bid=7, taken=9)
    book, games = book_of(Sunday(), games_on(night.pad, 1))
    assert (book.totals.games, by_name(book, "pedro")) == (1, {})
    assert [(side.score, side.won) for side in games[0].sides] == [(9, True), (5, False)]


def test_a_game_in_play_shows_only_its_finished_hands_and_is_not_counted():
    sunday = Sunday("booray", hands=5).hand().hand().take_back(2)
    book, (game,) = book_of(sunday)
    assert (game.over, game.hands, len(game.marks), book.totals.games) == (False, 1, 1, 0)
    assert [side.score for side in game.sides] == list(sunday.table.game.sheet[0].scores)


def test_one_damaged_game_spoils_no_other_but_a_bad_setting_stops_the_reading():
    rows = Sunday("booray", hands=1).games(3).rows
    second = [n for n, kind, *_ in rows if kind == "dealt"][1]
    rows[second - 1] = (second, "dealt", "{", 0.0)
    games = tables.read(tables.Bookmark(), rows).games
    assert [(one.number, one.damaged) for one in games] == [(1, False), (2, True), (3, False)]
    for bad in ([*rows[:5], *rows[6:]], [*rows, (len(rows) + 1, "guarded", "{", 0.0)]):
        with pytest.raises(tables.BadLogError):
            tables.read(tables.Bookmark(), bad)


def test_no_cell_of_the_spreadsheet_begins_with_a_name():
    sunday = Sunday("pedro", ["=1+1", "@Bob", None, None], hands=2).games(2)
    book, games = book_of(sunday)
    rows = list(csv.DictReader(io.StringIO(csv_of(book, games, str).removeprefix("\ufeff"))))
    own, expected = (
        [row for row in rows if row["Who"] == "Player: =1+1"],
        counted_from(sunday.records),
    )
    assert (len(rows), len(own)) == (8, 2)
    assert sum(int(row["Bids made"]) for row in own) == expected["=1+1"]["made"]
    assert not [cell for row in rows for cell in row.values() if cell.startswith(("=", "@"))]


def test_only_the_founder_and_the_owner_may_change_the_book():
    sunday = Sunday(hands=1).games(1)
    ann, bob = (key_of(token) for token in sunday.tokens.values())

    def entries(key, edit, is_owner=False):
        return edits.entries_for(sunday.table, key, edit, is_owner=is_owner)

    for edit in (edits.Remove(("1",)), edits.Merge("a", "b")):
        with pytest.raises(TableError, match="whose table this is"):
            entries(bob, edit)
        assert entries(ann, edit) == entries("nobody", edit, is_owner=True) != []
    assert entries(bob, edits.AddPad("pad")) == [log.BookSet(pads=("pad",))]
    with pytest.raises(TableError, match="join the table"):
        entries("nobody", edits.AddPad("pad"))
    sunday.add(*entries(ann, edits.Merge("a", "b")))
    with pytest.raises(TableError, match="two different people"):
        entries(ann, edits.Merge("b", "a"))
    assert sunday.add(*entries(ann, edits.Remove(("1",)))).table.stage == "lobby"
    sunday.hand().take_back()
    with pytest.raises(TableError, match="Finish or stop"):
        entries(ann, edits.Remove(("2",)))


def own_games(sunday, name, since=0):
    games, members = book_of(sunday)[1], {member(sunday, name).id: since}
    return [game for one in games if (game := OwnGame("code", True, members, one)).is_own]


def test_results_go_by_the_strongest_opponent():
    sunday = Sunday("pedro", ["Ann", None, None, None], hands=1).games(2)
    levels = {1: "beginner", 2: "expert", 3: "strong"}
    sunday.add(sunday.table.seated({n: sunday.table.seats[n].but(bot=levels[n]) for n in levels}))
    since = sunday.table.version
    results = [game.result for game in own_games(sunday.games(3), "Ann")]
    assert [one.rival for one in results] == ["regular"] * 2 + ["strong"] * 3
    assert sum(one.won for one in results) == counted_from(sunday.records)["Ann"]["won"]
    assert [game.summary.number for game in own_games(sunday, "Ann", since)] == [3, 4, 5]


def test_a_game_that_was_tried_again_is_no_result():
    sunday = Sunday(hands=1).games(1)
    sunday.log = retry.entries_for(sunday.table.game, 0, "key")
    game = OwnGame("code", True, {retry.PLAYER: 0}, book_of(sunday)[1][0])
    assert (game.is_own, game.result, list(game.hands())) == (True, None, [])


def test_a_hand_that_a_bot_played_for_someone_is_not_theirs():
    sunday = Sunday(hands=3).hand()
    sunday.add(sunday.table.seated({0: sunday.table.seats[0].but(bot="regular")})).hand()
    (game,) = own_games(sunday, "Ann")
    assert [number for _, number, _ in game.hands()] == [1]


@pytest.mark.parametrize("preset", ["pedro", "bourre-family"])
def test_a_stored_hand_replays_by_itself(preset):
    game = Sunday(preset, hands=3).games(1, cc.bot("random", seed=0)).table.game
    for hand in game.history():
        stored = StoredHand.of(NamedGame(game.rules), game.names, hand)
        again = StoredHand.model_validate_json(stored.model_dump_json())
        assert again.after(len(hand.moves)).result == hand.result


def test_a_portrait_chosen_in_the_middle_of_a_game_is_shown_and_changes_no_figure():
    sunday = Sunday(hands=3).games(1).hand()
    (ann, _) = sunday.table.members.values()
    sunday.add(sunday.table.peopled(ann.but(portrait="pearls"))).games(1)
    book, games = book_of(sunday)
    assert [game.players[0].face for game in games] == ["A", "pearls"]
    faces = {book.name_of(one): book.face_of(one) for one in book.totals.by_game["pedro"].people}
    assert faces == {"Ann": "pearls", "Bob": "B", "Clovis": "clovis", "Eula": "eula"}
    plain, _ = book_of(Sunday(hands=3).games(2))
    assert by_name(book, "pedro") == by_name(plain, "pedro")
