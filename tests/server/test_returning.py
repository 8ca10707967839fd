"""Someone says yes: who may, how far it reaches, and what an older device then has to say."""

import re
from urllib.parse import urlsplit

import pytest
from book_support import Sunday, words
from returning import (
    AT_ONCE,
    answer,
    as_owner,
    asked_about,
    games_of,
    hang_up,
    names_at,
    questions,
    sign_out,
    tap,
)
from services import postgres_only, sql
from shown import wins_at
from socket_client import fetch, follow, linked
from staging import Site
from support import DECK
from table_client import cards_in
from test_backup_and_prune import cajun
from test_book import edit, pad_with_a_game, read
from test_outsiders import relinked
from test_saved_games import NAME, OURS, own_games

from cajun_cards.site.table.socket import MOVED, TRY_AGAIN
from cajun_cards.storage import schema
from cajun_cards.storage.backups import back_up
from cajun_cards.storage.pruning import prune
from cajun_cards.storage.restoring import restore
from cajun_cards.table.devices import Device
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.limits import MOST_RETURNS

FAMILY = ["Ann", "Odile", "René", "Papa"]
PEDRO = {"preset": "pedro", "name": "Odile"}


@pytest.fixture
def site(make_site):
    """Each test has its own, since the owner is asked about everyone."""
    return make_site(**AT_ONCE)


def family(site, games=0):
    sunday = Sunday("booray", FAMILY, hands=1).games(games)
    return sunday.stored_on(site), *sunday.tokens.values()


def started(site, token, path="/new", form=PEDRO):
    return fetch(site.url + path, form=form, token=token).headers["location"]


def seat_at(visit, url, token):
    you = visit(url, token).room["you"]
    return you and FAMILY[-1 - you["member"]]


def test_all_that_is_kept_under_a_key_is_known_to_be_a_persons():
    keyed = {table.name for table in schema.metadata.tables.values() if "key" in table.c}
    of_people = {"members", "named_games", "pads", "players", "player_games"}
    assert keyed == of_people | {"devices", "links"}, "teach `has_games` of it"


def test_the_owners_yes_brings_everything_and_she_keeps_what_she_had(site, visit):
    table, new = site.stage("booray", ["Odile", "Bob"], deck=DECK), new_token()
    old = table.tokens["Odile"]
    pad, other = pad_with_a_game(site, old), started(site, old, form=PEDRO | OURS)
    own, had = started(site, new), games_of(site, old)
    dates = sql(site.settings.database, "SELECT code, used_at FROM tables")
    bob = visit(table.url, table.tokens["Bob"])
    tap(table.url, "Odile", new)
    (question,) = questions(site.url, **as_owner())
    assert question["who"] == "Odile, who last played at Odile's table, within the hour"
    assert str(question["number"]) in read(f"{table.url}/return", new)
    assert answer(site.url, **as_owner()) == "You let in Odile."
    after = sql(site.settings.database, "SELECT code, used_at FROM tables")
    assert [code for code, _ in set(after) - set(dates)] == [table.code]
    assert fetch(f"{table.url}/return?asked", token=new).headers["location"] == f"/t/{table.code}"
    assert "Odile" in bob.sync().talk[-1]
    assert len(visit(table.url, new).cards) == 5
    assert (games_of(site, new), [*own_games(site, new)]) == ({*had, own}, [NAME])
    there = visit(site.url + other, new)
    assert there.room["founder"] == there.id
    assert fetch(site.url + pad, token=new).status_code == 200
    assert answer(site.url, [question], **as_owner()) == "They are no longer asking."


def test_the_owner_lets_several_in_at_once_and_leaves_one_out(site, visit):
    url, *_ = family(site)
    new = [tap(url, name) for name in FAMILY[1:]]
    odile, rene, papa = questions(site.url, **as_owner())
    assert answer(site.url, [odile, papa], [rene], **as_owner()) == "You let in Odile and Papa."
    assert questions(site.url, **as_owner()) == []
    assert [seat_at(visit, url, token) for token in new] == ["Odile", None, "Papa"]
    assert "You were not let in" in read(f"{url}/return?asked", new[1])
    assert [one.name for one in site.table(url[-12:]).members.values()] == FAMILY


def test_nobody_else_can_answer_and_only_her_own_device_while_it_is_connected(site, visit):
    url, ann, odile, *_ = family(site)
    spy = tap(url, "Odile")
    (question,) = questions(site.url, **as_owner())
    latecomer = visit(url, name="Zed").token
    for token in (spy, new_token(), latecomer):
        for where in (site.url, url):
            assert questions(where, token=token) == []
            answer(where, [question], token=token)
    playing = visit(site.url + started(site, odile, "/play"), odile)
    for where, who in ((site.url, as_owner()), (url, as_owner()), (url, {"token": ann})):
        assert questions(where, **who) == []
        answer(where, [question], **who)
    assert visit(url, spy, wait=False).closing() == (MOVED, f"{urlsplit(url).path}/return")
    assert asked_about(playing.url, token=odile) == ["You"]
    answer(playing.url, token=odile)
    assert visit(playing.url, spy).cards == playing.cards != []


def test_a_members_yes_gives_the_table_its_book_and_its_pads_and_nothing_else(site, visit):
    url, ann, odile, *_ = family(site, games=1)
    shared, private = pad_with_a_game(site, odile), pad_with_a_game(site, odile)
    edit(url, odile, "add pad", pad=shared[-12:])
    other = started(site, odile, "/play", PEDRO | OURS)
    new = tap(url, "Odile")
    assert answer(url, token=ann) == "You let in Odile."
    assert questions(site.url, **as_owner()) == []
    assert seat_at(visit, url, new) == "Odile"
    assert games_of(site, new) == {urlsplit(url).path, shared}
    assert [fetch(site.url + one, token=new).status_code for one in (shared, private)] == [200, 303]
    assert (visit(site.url + other, new).cards, own_games(site, new)) == ([], {})
    assert "None yet" in read(f"{site.url}/me", new)
    assert games_of(site, linked(site.url, new)) == games_of(site, new)
    for page in (url, site.url, f"{site.url}/me"):
        assert 'name="more"' in fetch(page, token=new).text

    fetch(f"{site.url}/return", form={"more": ""}, token=new)
    assert questions(url, token=ann) == []
    assert answer(site.url, **as_owner()) == "You let in Odile."
    assert games_of(site, new) == {urlsplit(url).path, shared, private, other}
    assert 'name="more"' not in fetch(site.url, token=new).text


def test_a_device_that_was_given_more_and_those_that_it_added_do_not_doubt_each_other(site, visit):
    url, ann, odile, *_ = family(site)
    other, phone = started(site, odile), tap(url, "Odile")
    answer(url, token=ann)
    earlier = linked(site.url, phone)
    fetch(f"{site.url}/return", form={"more": ""}, token=phone)
    answer(site.url, **as_owner())
    tablet, laptop = linked(site.url, phone), tap(url, "Odile")
    answer(url, token=phone)
    everyone = phone, earlier, tablet, laptop, phone
    assert [seat_at(visit, url, token) for token in everyone] == ["Odile"] * 5
    assert all(other in games_of(site, token) for token in (tablet, phone, tablet))


def test_a_members_yes_shows_nothing_of_a_hand_that_is_being_played(site, visit):
    table = site.stage("pedro", ["Ann", "Odile", None, None], deck=DECK)
    ann, new = visit(table.url, table.tokens["Ann"]), tap(table.url, "Odile")
    assert answer(table.url, token=ann.token) == "You let in Odile."
    assert "Odile" in ann.sync().talk[0]
    for token in (new, linked(site.url, new)):
        waiting = visit(table.url, token, wait=False)
        assert (waiting.closing(), waiting.heard) == ((MOVED, f"/t/{table.code}/return"), [])
        assert "finishing this hand" in read(f"{table.url}/return", token)


def test_she_can_cancel_and_choose_again(site, visit):
    url, *_ = family(site)
    new = tap(url, "Papa")
    wrong = questions(site.url, **as_owner())
    fetch(f"{url}/return", form={"cancel": ""}, token=new)
    assert questions(site.url, **as_owner()) == []
    assert answer(site.url, wrong, **as_owner()) == "They are no longer asking."
    tap(url, "Odile", new)
    assert asked_about(site.url, **as_owner()) == ["Odile"]
    answer(site.url, **as_owner())
    assert seat_at(visit, url, new) == "Odile"


@pytest.mark.parametrize("where", ["a closed table", "the home page"])
def test_a_name_reveals_nothing_and_matches_whatever_its_accents(site, visit, where):
    url, ann, *_ = family(site)
    visit(url, ann).do("close", closed=True)
    home, new, seen = url if where == "a closed table" else site.url, new_token(), []
    assert "Odile" not in fetch(f"{home}/return", token=new).text
    for name in ("Zeno", "RENE"):
        asked = fetch(f"{home}/return", form={"name": name, "who": f"{url[-12:]}--2"}, token=new)
        pages = [fetch(home + path, token=new) for path in ("", "/return?asked", "/asking")]
        seen.append([(p.status_code, p.text.replace(name, "")) for p in (asked, *pages)])
    assert seen[0] == seen[1]
    assert asked_about(site.url, **as_owner()) == ["René"]
    answer(site.url, **as_owner())
    assert seat_at(visit, url, new) == "René"


def test_strangers_requests_do_not_pile_up(site, monkeypatch):
    url, *_ = family(site)
    for status in [303] * MOST_RETURNS + [422]:
        assert fetch(f"{url}/return", form={"name": "Zed"}).status_code == status
    monkeypatch.setattr(site.app_state.quotas.returns, "spend", bool)
    tap(url, "Odile")
    assert sql(site.settings.database, "SELECT count(*) FROM devices") == [(MOST_RETURNS,)]
    assert asked_about(site.url, **as_owner()) == ["Odile"]


def backup_of_a_family(tmp_path):
    """From another computer: the backup, the table's path, and Odile's pad."""
    old = Site(tmp_path / "old.db")
    url, _, odile, *_ = family(old, games=1)
    pad = pad_with_a_game(old, odile)
    old.stop()
    back_up(old.settings.database, tmp_path / "backup.db")
    return tmp_path / "backup.db", urlsplit(url).path, pad


def test_the_owner_picks_herself_on_a_new_computer(site, tmp_path):
    (backup, path, pad), new = backup_of_a_family(tmp_path), new_token()
    restore(site.settings.database, backup)
    who = names_at(site.url, **as_owner(new))
    assert [*who] == FAMILY
    for name in ("Papa", "Odile"):  # the first by mistake
        fetch(f"{site.url}/me/sign-out", form={"device": "this"}, token=new)
        fetch(f"{site.url}/return", form={"who": who[name]}, **as_owner(new))
        assert fetch(f"{site.url}/return?asked", token=new).headers["location"] == "/"
    assert games_of(site, new) == {path, pad}
    assert re.findall(r"game (\d) ·", read(f"{site.url}/me", new)) == ["1"]
    assert [*names_at(site.url, **as_owner(new))] == ["Ann", "René", "Papa"]


def owners_secret(address):
    printed = cajun("owner", "--public-url", "https://cards.test/play", "--database", address)
    return re.search(r"https://cards.test/play/me/move#(\w+)", printed)[1]


def test_moving_to_a_domain_keeps_everyones_games(make_site, address, tmp_path):
    backup, path, pad = backup_of_a_family(tmp_path)
    site, owner, heir = make_site(public_url="http://cards.test"), new_token(), new_token()
    cajun("restore", backup, "--database", address)
    odile, secret = tap(site.url + path, "Odile"), owners_secret(address)
    assert questions(site.url, **as_owner()) == questions(site.url, token=owner) == []
    assert follow(site.url, secret, owner).headers["location"] == "/return"
    assert follow(site.url, secret, heir).status_code == 422
    assert questions(site.url, token=linked(site.url, owner)) == []
    assert answer(site.url, token=owner) == "You let in Odile."
    assert games_of(site, odile) == {path, pad}
    assert fetch(f"{site.url}/owner/backup", form={}, token=owner).status_code in (403, 404)
    follow(site.url, owners_secret(address), heir)
    assert [len(names_at(site.url, token=one)) for one in (owner, heir)] == [0, 4]


def test_such_a_link_makes_nobody_the_owner_of_a_home_server(site):
    url, *_ = family(site)
    tap(url, "Odile")
    follow(site.url, owners_secret(site.settings.database), new := new_token())
    assert (questions(site.url, token=new), names_at(site.url, token=new)) == ([], {})
    assert fetch(f"{site.url}/owner", token=new).status_code == 403


def test_a_yes_follows_a_table_to_its_new_link_and_goes_when_it_is_pruned(site, visit):
    url, ann, odile, *_ = family(site)
    phone, new = linked(site.url, odile), tap(url, "René")
    answer(url, token=ann)
    moved = relinked(site, visit(url, ann))
    for token, name in ((phone, "Odile"), (new, "René")):
        assert fetch(url, token=token).headers["location"] == urlsplit(moved).path
        assert seat_at(visit, moved, token) == name
    site.stop()
    sql(site.settings.database, "UPDATE tables SET used_at = 0")
    assert prune(site.settings.database, 1).unplayed.tables == 1
    assert sql(site.settings.database, "SELECT key FROM devices") == [(key_of(phone),)]


def test_an_older_device_that_comes_back_must_say_that_the_newer_is_hers(site, visit):
    table = site.stage("booray", ["Odile", "Bob"], deck=DECK)
    old, new = table.tokens["Odile"], tap(table.url, "Odile")
    answer(site.url, **as_owner())
    newer, its_link = visit(table.url, new), linked(site.url, new)
    assert "Sign it out" in read(f"{site.url}/me", new)  # which is only for what it linked
    older = visit(table.url, old)
    assert newer.closing() == (TRY_AGAIN, "")
    for token in (new, its_link):
        again = visit(table.url, token, wait=False)
        assert (again.closing(), again.heard) == ((MOVED, f"/t/{table.code}/return"), [])
        assert games_of(site, token) == set()
    assert "Tap Yes there" in read(f"{table.url}/return", new)
    hang_up(site, older)
    for who in (as_owner(), {"token": table.tokens["Bob"]}, {"token": its_link}):
        assert questions(table.url, **who) == []
    assert answer(table.url, token=old) == "You let in Odile."
    assert visit(table.url, old).cards == visit(table.url, new).cards != []
    assert games_of(site, its_link) == set()


def test_a_device_that_was_let_in_cannot_sign_out_an_older_one(site, visit):
    url, _, old, *_ = family(site)
    new = tap(url, "Odile")
    answer(site.url, **as_owner())
    page = read(f"{site.url}/me", new)
    assert ("1 other, which this one cannot sign out" in page, "Sign it out" in page) == (
        True,
        False,
    )
    form = {"device": Device(key_of(old), key_of(old)).handle}
    fetch(f"{site.url}/me/sign-out", form=form, token=new)
    assert seat_at(visit, url, old) == "Odile"
    fetch(f"{site.url}/me/sign-out", form=form, token=linked(site.url, old))
    assert seat_at(visit, url, old) is None


def test_known_at_one_table_she_can_sign_out_a_device_that_watches_her_there(site, visit):
    url, ann, *_ = family(site)
    spy = tap(url, "Odile")
    answer(url, token=ann)
    watching, odile = visit(url, spy), tap(url, "Odile")
    answer(url, token=spy)
    assert "see Your record" in visit(url, odile).page("/asking").json()["note"]
    assert read(f"{site.url}/me", odile).count("Sign it out") == 1
    sign_out(site, odile)
    assert watching.closing() == (TRY_AGAIN, "")
    assert [seat_at(visit, url, token) for token in (spy, odile)] == [None, "Odile"]


@pytest.mark.slow
@postgres_only
def test_her_coming_back_to_one_server_takes_the_cards_from_a_device_at_another(make_site, visit):
    first, second = (make_site(**AT_ONCE, when_moved=0.05) for _ in range(2))
    table = first.stage("booray", ["Odile", "Bob"], deck=DECK)
    new = tap(table.url, "Odile")
    answer(first.url, **as_owner())
    newer = visit(table.url, new)
    assert cards_in("".join(newer.heard))
    fetch(second.url, token=table.tokens["Odile"])
    assert newer.closing()[0] == TRY_AGAIN
    assert visit(table.url, new, wait=False).closing() == (MOVED, f"/t/{table.code}/return")


def test_a_pad_in_the_familys_book_is_its_keepers_next_sunday(site):
    url, ann, *_ = family(site)

    def let_in(name):
        token = tap(url, name)
        answer(url, token=ann)
        return token

    odile = let_in("Odile")
    pad = site.url + started(
        site, odile, "/score", {"preset": "pedro", "team0": "Us", "team1": "Them"}
    )
    assert "Count tonight in the book of Ann's table" in read(pad, odile)
    form = {"do": "add pad", "pad": pad[-12:], "from pad": ""}
    assert fetch(f"{url}/book", form=form, token=odile).headers["location"] == urlsplit(pad).path
    assert "Count tonight" not in read(pad, odile)
    odile = let_in("Odile")
    secret = re.search(r"/move#(\w+)", fetch(f"{pad}/link", form={}, token=odile).text)[1]
    fetch(f"{pad}/move", form={"secret": secret}, token=let_in("René"))
    assert [fetch(pad, token=one).status_code for one in (let_in("René"), odile)] == [200, 303]


def test_the_home_page_leads_with_the_familys_table_even_after_getting_up(site, visit):
    url, ann, odile, *_ = family(site)
    founder = visit(url, ann)
    founder.do("name_table", name="Sunday <Pedro>")
    founder.do("close", closed=True)
    founder.do("leave")
    for token in (ann, odile):
        started(site, token, "/play")
        html = fetch(site.url, token=token).text
        path, label = re.search(r'(?s)href="(/t/\w+)">(.*?)</a>', html).groups()
        assert (site.url + path, words(label)) == (url, "Sunday <Pedro> : sit down")
        assert f'href="{path}"' in fetch(f"{site.url}/new", token=token).text
    back = visit(url, ann)
    assert back.room["founder"] == back.id == founder.id


def test_wins_follow_the_person_and_not_the_name(site, visit):
    sunday = Sunday("booray", FAMILY, hands=1).games(1)
    url = sunday.stored_on(site)
    ann = visit(url, sunday.tokens["Ann"])
    ((name, count),) = wins_at(ann)
    winner = visit(url, linked(site.url, sunday.tokens[name]))
    winner.do("join", name="Champ")
    winner.do("leave")
    taker = visit(url, name=name)
    taker.do("join", name="Zed")
    assert wins_at(ann) == [["Champ", count]]
