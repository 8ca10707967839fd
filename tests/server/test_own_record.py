"""A player's own record, and practice."""

import json
import re
from html import unescape
from unittest.mock import Mock
from urllib.parse import urlencode

import pytest
from book_support import Sunday, counted_from, words
from services import sql, sqlite_only
from socket_client import eventually, fetch, follow, link_from, linked
from support import bourre_deck
from test_book import opened_on, pad_with_a_game, read

import cajun_cards as cc
from cajun_cards.book.summary import Summary
from cajun_cards.practice.levels import ComparedHand
from cajun_cards.site.people import history
from cajun_cards.table.entries import HintsAllowed
from cajun_cards.table.keys import key_of, new_token

SURE_THING = bourre_deck(["As Ks Qs Js Ts", "3c 4c 5d 6h 7h"], "2s")


@pytest.fixture(autouse=True, scope="module")
def warm():
    cc.bot("expert").warm_up()


def blundered(site, **house):
    """Ann passes the five top trumps."""
    return site.stage("booray", ["Ann", None], deck=SURE_THING, moves="pass, stay", **house)


def hidden_in(html):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', unescape(html)))


def post(site, path, token, **form):
    return fetch(site.url + path, form=form or {"": ""}, token=token)


@pytest.mark.parametrize("process", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_blunder_comes_back_until_it_is_put_right(make_site, process):
    site = make_site(worker_process=process)
    ann = blundered(site).tokens["Ann"]
    assert "1 to go" in read(f"{site.url}/me", ann)
    eventually(lambda: "39 more hands" in words(post(site, "/me/grade", ann).text))
    assert "1 position from your own hands" in read(f"{site.url}/practice", ann)
    html = fetch(f"{site.url}/practice/mistake", token=ann).text
    assert set(re.findall(r"cards.svg#(\w\w)", html)) == {"As", "Ks", "Qs", "Js", "Ts"}
    assert html.count('data-badge="★"') == 5
    first = hidden_in(html)

    def send(move, asked=first, token=ann):
        return fetch(f"{site.url}/practice/mistake", form=asked | {"move": move}, token=token)

    def answer(move, asked):
        return read(site.url + send(move, asked).headers["location"], ann)

    assert send("stay", token=new_token()).status_code == 404
    assert [send(move).status_code for move in ("As", "", "widow")] == [422] * 3
    assert "Not quite You passed. A mistake." in answer("pass", first)
    assert "Right You stayed." in answer("stay", first)  # after Back, so it does not count
    html = fetch(f"{site.url}/practice/mistake", token=ann).text
    assert "Stay or pass?" in words(html)
    assert "Right You stayed. Your trumps are sure of 5 tricks" in answer("stay", hidden_in(html))
    assert "Not quite" in answer("pass", hidden_in(html))  # nor does this
    assert "put right every one" in read(f"{site.url}/practice", ann)


def test_a_hinted_move_is_not_hers(site, visit):
    table = site.stage("booray", ["Ann", None], deck=SURE_THING)
    ann = visit(table.url, table.tokens["Ann"])
    ann.do("hint")
    ann.do("move", moves=["pass"])
    eventually(lambda: "40 more hands" in post(site, "/me/grade", table.tokens["Ann"]).text)


@pytest.mark.parametrize(("allowed", "needed"), [(False, 39), (True, 40)])
def test_a_hand_of_an_earlier_release_counts_if_hints_were_off(site, allowed, needed):
    sunday = Sunday("booray", ["Ann", "Bob"]).add(HintsAllowed(on=allowed)).hand()
    sunday.log = [one.but(rated=False) if one.kind == "dealt" else one for one in sunday.log]
    sunday.stored_on(site)
    assert f"{needed} more hands" in post(site, "/me/grade", sunday.tokens["Ann"]).text


def test_a_level_goes_by_the_latest_hands(site, monkeypatch):
    sunday = Sunday("booray", ["Ann", None], hands=1).games(7)
    sunday.stored_on(site)
    ann, own_costs = sunday.tokens["Ann"], iter([0, 0, 65, 65, 65, 200, 200])

    def grade(rows, hands):
        costs = [("staying", [next(own_costs), 90, 50, 0]), ("drawing", [0, 9, 0, 0])]
        return [(ComparedHand(40, 5 * costs), [])]

    monkeypatch.setattr(history, "grade", grade)
    first, *_ = [words(post(site, "/me/grade", ann).text) for _ in range(7)]
    assert "You play like the Hard computer player" in first
    page = read(f"{site.url}/me", ann)
    assert "from your last 200 hands You play like the Medium computer player" in page
    assert re.search("Staying Medium .* Drawing Medium or Hard .* most to gain at staying", page)
    assert re.findall(r", \d{4}[ ★☆]+([HM]\w+)", page) == ["Medium"] * 3 + ["Hard"] * 2


def test_a_hand_that_is_taken_back_leaves_the_record(site, visit):
    table = blundered(site)
    ann = table.tokens["Ann"]
    assert "1 position" in words(post(site, "/practice/grade", ann).text)
    visit(table.url, ann).do("take_back")
    assert fetch(f"{site.url}/practice/mistake", token=ann).status_code == 303
    assert "coach" not in read(f"{site.url}/me", ann)


def test_a_record_keeps_a_table_that_was_left_but_not_its_link(site, visit):
    sunday = Sunday(hands=1).games(1)
    url, bob = sunday.stored_on(site), sunday.tokens["Bob"]
    visit(url, bob).do("leave")
    assert url.split("/")[-1] in fetch(f"{site.url}/me", token=bob).text
    visit(url, bob).do("leave", for_good=True)
    html = fetch(f"{site.url}/me", token=bob).text
    assert ("You have left this table" in html, url.split("/")[-1] in html) == (True, False)
    assert "None yet" in read(f"{site.url}/me", new_token())


def test_many_tables_are_gathered_a_few_at_a_time(site, monkeypatch):
    monkeypatch.setattr(history, "_TABLES_AT_ONCE", 2)
    sunday = Sunday(hands=1).games(1)
    for _ in range(3):
        sunday.stored_on(site)
    assert "from 1 more table" in read(f"{site.url}/me", sunday.tokens["Ann"])
    assert re.search(
        r"Medium computer players \d of 3", read(f"{site.url}/me", sunday.tokens["Ann"])
    )


def test_a_page_reads_only_the_games_that_it_shows(site, monkeypatch):
    sunday = Sunday(hands=1).games(23)
    sunday.stored_on(site)
    ann, won = sunday.tokens["Ann"], counted_from(sunday.records)["Ann"]["won"]
    read(f"{site.url}/me", ann)
    parse = Mock(wraps=Summary.model_validate_json)
    monkeypatch.setattr(Summary, "model_validate_json", parse)
    for path, games in {"/me": 10, "/me?page=3": 3, "/practice": 1, "/practice/mistake": 0}.items():
        parse.reset_mock()
        fetch(site.url + path, token=ann)
        assert parse.call_count == games, path
    last = read(f"{site.url}/me?page=3", ann)
    assert (f"{won} of 23" in last, re.findall(r"game (\d+) ·", last)) == (True, ["3", "2", "1"])


def test_a_record_follows_a_person_to_another_device_and_a_table_to_its_new_link(site, visit):
    table = blundered(site)
    old, new = table.tokens["Ann"], new_token()
    assert "1 position" in words(post(site, "/practice/grade", old).text)
    linked(site.url, old, new)
    assert "1 position" in read(f"{site.url}/practice", new)
    (founder := visit(table.url, new)).send("new_link")
    _, path = founder.closing()
    html = fetch(f"{site.url}/me", token=new).text
    assert (path in html, table.code in html, "39 more hands" in words(html)) == (True, False, True)


def test_figures_that_cannot_be_read_are_made_again(site):
    ann = blundered(site).tokens["Ann"]
    post(site, "/me/grade", ann)
    sound, torn = read(f"{site.url}/me", ann), "UPDATE player_games SET compared = 'torn'"
    sql(site.settings.database, f"{torn} WHERE key = :key", key=key_of(ann))
    fetch(f"{site.url}/me", token=ann)
    assert read(f"{site.url}/me", ann) == sound


def test_a_removed_record_starts_afresh_and_the_book_keeps_its_games(site, visit):
    table = blundered(site, hands=1)
    ann = table.tokens["Ann"]
    post(site, "/me/grade", ann)
    post(site, "/me/remove", ann)
    assert "None yet" in read(f"{site.url}/me", ann)
    assert "position" not in words(post(site, "/practice/grade", ann).text)
    assert "from 1 finished game" in read(f"{table.url}/book")
    visit(table.url, ann).do("start")
    assert re.findall(r"game (\d)", read(f"{site.url}/me", ann)) == ["2"]


def test_one_link_gives_another_device_everything_once_and_both_work(site, visit):
    table, left = blundered(site), Sunday(hands=1)
    old, new = table.tokens["Ann"], new_token()
    founder = left.table.members[left.table.host]
    left.log[1] = left.table.peopled(founder.but(key=key_of(old))).but(host=-2)
    visit(left.games(1).stored_on(site), old).do("leave", for_good=True)
    pad = pad_with_a_game(site, old)
    post(site, "/me/grade", old)
    post(site, "/me/grade", old)
    before, seated = read(f"{site.url}/me", old), visit(table.url, old)
    stale, secret = (link_from(site.url, old) for _ in range(2))
    assert follow(site.url, secret, old).status_code == 303  # it is not spent where it was made
    assert follow(site.url, stale, new).status_code == 422
    assert follow(site.url, secret, new).headers["location"] == "/"
    assert follow(site.url, secret, new_token()).status_code == 422
    for token in (old, new):
        record = read(f"{site.url}/me", token)
        assert record.partition("Your devices")[0] == before.partition("Your devices")[0]
        assert fetch(site.url + pad, token=token).status_code == 200
    assert "You have left this table" in before
    assert (seated.sync().game["seat"], visit(table.url, new).game["seat"]) == (0, 0)


def test_a_link_opened_by_someone_at_the_same_table_swaps_nobody(site, visit):
    sunday = Sunday(hands=1)
    url, (ann, bob) = sunday.stored_on(site), sunday.tokens.values()
    linked(site.url, ann, bob)
    assert site.table(url[-12:]).members == sunday.table.members
    post(site, "/me/sign-out", bob, device="this")
    assert [visit(url, token).game["seat"] for token in (ann, bob)] == [0, 1]


def test_a_drill_is_dealt_by_the_rules_last_played(site):
    sunday = Sunday("bourre-family", ["Ann", None, None], hands=1, penalty=40).games(1)
    sunday.stored_on(site)
    html = fetch(f"{site.url}/practice", token=sunday.tokens["Ann"]).text
    path = re.search(r'href="(/practice/drill[^"]*staying)"', html)[1].replace("&amp;", "&")
    dealt = fetch(site.url + fetch(site.url + path).headers["location"]).text
    board = json.loads(re.search(r"data-board='([^']*)'", dealt)[1])
    assert "Bourré costs 40" in board["step"]["stakes"]
    assert sunday.table.rules.says("penalty") in words(dealt)

    def answer(**fields):
        return fetch(f"{site.url}/practice/drill?{urlencode(hidden_in(dealt) | fields)}")

    answers = [answer(move=one).text for one in re.findall(r'name="move" value="(\w+)"', dealt)]
    assert sorted("Not quite" in one for one in answers) == [False, True]
    for bad, status in (({"seed": "x"}, 422), ({"kind": "bidding"}, 404), ({"rules": "v=1"}, 422)):
        assert answer(move="stay", **bad).status_code == status


@sqlite_only
def test_the_first_database_with_a_book_still_opens(tmp_path, make_site):
    site, (code,) = opened_on("book-0005.sql", tmp_path, make_site)
    ann, url = "a" * 64, f"{site.url}/t/{code}"
    book = read(f"{url}/book", ann)
    assert re.findall(r"game (\d) ·", book) == ["3", "1"]
    for kept in ("with real cards", "Cy counts as Di"):
        assert kept in book
    ((token,),) = sql(site.settings.database, "SELECT token FROM shared_hands")
    assert "Ann passed" in read(f"{site.url}/hand/{token}")
    kept = sql(site.settings.database, "SELECT * FROM mistakes")
    eventually(lambda: "to go" not in post(site, "/me/grade", ann).text)
    assert "more hands without hints" in read(f"{site.url}/me", ann)
    assert set(kept) <= set(sql(site.settings.database, "SELECT * FROM mistakes"))
    assert "Stay or pass?" in read(f"{site.url}/practice/mistake", ann)
