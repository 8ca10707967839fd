"""Today's deal on a server: its date, its one table for each person, its ending and the family."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from book_support import words
from daily_support import finished, whole_try
from returning import AT_ONCE, answer, hang_up, tap
from socket_client import fetch, linked, open_table
from table_client import cards_in

import cajun_cards as cc
from cajun_cards.bots import warmup
from cajun_cards.coach.reviews import costliest
from cajun_cards.server.settings import Limits
from cajun_cards.site.daily import calendar, endings, tasks
from cajun_cards.table import daily
from cajun_cards.table.daily_deal import scores_in
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.text.move_text import done

DATE, NEXT = "2027-01-02", "2027-01-03"
SAMPLE = Path(__file__).parents[1] / "samples" / "daily-0010.sql"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """At noon in Greenwich it is already tomorrow in Kiribati."""
    clock = SimpleNamespace(now=datetime(2027, 1, 2, 12, tzinfo=UTC).timestamp())
    monkeypatch.setattr(calendar, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


def start(site, token, game="pedro", date=DATE):
    asked = fetch(f"{site.url}/daily", form={"game": game, "date": date}, token=token)
    return asked.headers["location"]


def played(site, token, game="bourre", player=None):
    return f"/t/{site.run(site.registry.open_with(whole_try(game, DATE, player, key_of(token))))}"


def read(site, token, path=f"/daily?date={DATE}"):
    return words(fetch(site.url + path, token=token).text)


def table_at(site, path):
    return site.table(path.removeprefix("/t/"))


def test_a_date_is_taken_only_while_it_is_today_somewhere(clock):
    def taken():
        return [day for day in range(1, 6) if calendar.date_for(f"2027-01-0{day}")[-1] == str(day)]

    assert taken() == [2, 3]
    clock.now -= 3600
    assert taken() == [1, 2, 3]
    clock.now -= 3601
    assert taken() == [1, 2]
    assert calendar.date_for("<b>") == calendar.date_for("")


def test_a_wrong_date_or_game_starts_nothing(site):
    token = new_token()
    assert start(site, token, date="2027-01-09") == start(site, token, date="") == "/daily"
    assert "date seems to be wrong" in read(site, token, "/daily?date=2031-05-05")
    assert "wrong" not in read(site, token)
    form = {"game": "poker", "date": DATE}
    assert fetch(f"{site.url}/daily", form=form, token=token).status_code == 404
    assert "Go on" not in read(site, token)


def test_one_table_serves_every_tap_device_and_date(make_site):
    site, token = make_site(Limits(tables_an_hour=1)), new_token()
    with ThreadPoolExecutor(3) as pool:
        (path,) = set(pool.map(lambda _: start(site, token), range(3)))
    assert start(site, linked(site.url, token)) == path
    assert "Hand 1 of 4 Go on with Pedro" in read(site, token)
    assert "Finish January 2 first" in read(site, token, f"/daily?date={NEXT}")
    assert start(site, token, date=NEXT) == path
    assert start(site, token) == f"/daily?date={DATE}"
    assert "You have had your try" in read(site, token)
    assert table_at(site, path).date == NEXT


def test_a_finished_try_is_shown_and_not_dealt_again(site):
    token = new_token()
    path = played(site, token)
    assert start(site, token, "bourre") == f"{path}/daily"
    assert "You won 13 chips See how you did" in read(site, token)
    assert "I won 13 chips." in read(site, token, f"{path}/daily")
    assert start(site, token, "bourre", NEXT) == path
    assert "You won 13 chips" in read(site, token)
    assert fetch(f"{site.url}{path}/daily", token=token).headers["location"] == path


def test_of_two_linked_devices_tries_the_first_counts(site):
    first, second = new_token(), new_token()
    path, _ = played(site, first), start(site, second, "bourre")
    linked(site.url, second, first)
    assert start(site, first, "bourre") == f"{path}/daily"


def test_it_is_nobody_elses_to_see(site, visit):
    path, other = played(site, new_token()), new_token()
    for end in ("", "/daily", "/daily.json", "/record.json"):
        assert fetch(site.url + path + end, token=other).headers["location"] == "/daily"
    assert fetch(f"{site.url}{path}/book", token=other).status_code == 403
    assert "closed" in visit(site.url + path, other, wait=False).closing()[1]


def test_it_leaves_her_other_games_as_they_were(site):
    token = new_token()
    form = {"preset": "pedro-houma", "name": "Odile"}
    own = fetch(f"{site.url}/play", form=form, token=token).headers["location"]
    played(site, token)
    path = start(site, token)
    assert table_at(site, path).names[0] == "Odile"
    for page in ("/", "/more"):
        assert set(re.findall(r"/t/\w+", fetch(site.url + page, token=token).text)) == {own}
    assert fetch(f"{site.url}/play/pedro", form={}, token=token).headers["location"] == own
    record = read(site, token, "/me")
    assert ("Daily Bourré" in record, "1 win" in record) == (True, False)
    assert "Daily" not in read(site, token, "/practice")


def test_a_try_that_is_removed_from_its_book_is_not_given_again(site):
    token = new_token()
    path = played(site, token)
    fetch(f"{site.url}{path}/book", form={"do": "remove", "game": "1"}, token=token)
    assert start(site, token, "bourre") == path
    assert fetch(site.url + path, token=token).headers["location"] == "/daily"
    assert "You have had your try" in read(site, token)
    assert table_at(site, start(site, token, "bourre", NEXT)).stage == "playing"


def test_the_family_sees_who_has_played_on_any_device(make_site, visit):
    site = make_site(**AT_ONCE)
    url, ann = open_table(site.url)
    bob, cy, _ = (visit(url, name=name) for name in ("Bob", "Cy", "Di"))
    played(site, bob.token)
    start(site, bob.token, "bourre", NEXT)  # he is in Tokyo
    hang_up(site, cy)
    known_only_here = tap(url, "Cy")
    answer(url, token=ann)
    assert table_at(site, start(site, known_only_here)).names[0] == "Cy"
    played(site, new_token())

    asked = f"{url}/daily.json?date={DATE}"
    expected = [["Bob", ["Bourré: won 13 chips"]], ["Cy", ["Pedro: started"]]]
    assert fetch(asked, token=ann).json() == expected
    assert fetch(asked, token=new_token()).json() == []
    assert "Bob Bourré: won 13 chips Cy Pedro: started Play chips" in read(site, ann)
    assert "Daily" not in words(fetch(f"{url}/book", token=ann).text)


def test_a_stored_try_still_opens(tmp_path, make_site, kind):
    if kind != "sqlite":
        pytest.skip("the sample is SQLite's")
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database:
        database.executescript(SAMPLE.read_text(encoding="utf-8"))
    site = make_site()
    path = start(site, "a" * 64, "bourre", NEXT)
    assert table_at(site, path).tries == {DATE: 13, NEXT: None}


def prepare(site, token, path):
    return fetch(f"{site.url}{path}/daily", form={}, token=token).json()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["bourre", "pedro"])
def test_the_ending_is_the_experts_one_try_and_the_reviews_worst_move(make_site, monkeypatch, game):
    warmup.warm_up(game)
    site, tries = make_site(), []

    def counted(*asked):
        tries.append(tasks.experts_next(*asked))
        return tries[-1]

    monkeypatch.setattr(endings, "experts_next", counted)
    for seed in (1, 2):
        token = new_token()
        path = played(site, token, game, cc.bot("random", seed=seed))
        own = table_at(site, path).game
        assert "The expert is playing" in read(site, token, f"{path}/daily")
        steps = [prepare(site, token, path) for _ in own.sheet]
        assert steps[-1] == "ready"
    assert len(tries) == len(own.sheet)

    moves = iter(move for hand in tries[-1].hands for move in hand)
    again = cc.loads(cc.dumps(own))
    while again.hand_number > 1 or again.latest.moves:
        again.undo()
    for move in moves:
        if again.turn is None:
            again.deal()  # the same cards come back
        assert again.turn == 0 or move == str(cc.bot("regular").choose(again.view(again.turn)))
        again.play(move)
    assert scores_in(again) == list(tries[-1].scores)

    html = fetch(f"{site.url}{path}/daily", token=token).text
    worst, *_ = costliest(one for one in cc.review(own).decisions if one.seat == 0)
    assert f"In hand {worst.hand}, you {done(*worst.moves)}." in words(html)
    assert worst.verdict in words(html)
    line = re.search(r'id="line".*?>(.*?)<', html)[1]
    assert re.fullmatch(r"Cajun Cards, \w+ for January 2: I [a-z\d ]+\. [\w ]+expert[\w ]*\.", line)
    assert not cards_in(line)


@pytest.mark.slow
def test_work_on_the_ending_in_the_middle_of_a_try_tells_nothing(site):
    warmup.warm_up("bourre")
    log, token = whole_try("bourre", DATE), new_token()
    opening = daily.opening(key_of(token), "Ann", "bourre", DATE)
    second_deal = [at for at, entry in enumerate(log) if entry.kind == "dealt"][1]
    path = f"/t/{site.run(site.registry.open_with(opening + log[len(opening) : second_deal + 1]))}"
    assert prepare(site, token, path) == "ready"
    known = site.app_state.endings.known(DATE, table_at(site, path).game)
    assert len(known.experts_scores) == 1 < len(finished("bourre", DATE).sheet)
    assert fetch(f"{site.url}{path}/daily", token=token).headers["location"] == path


def test_its_rules_can_be_saved_as_a_game_of_her_own(site):
    token = new_token()
    path = start(site, token)
    saved = fetch(f"{site.url}{path}/our-rules", form={"game_name": "Quick"}, token=token)
    assert (saved.status_code, table_at(site, path).title) == (303, "Daily Pedro")
    assert "Quick" in read(site, token, "/games")
