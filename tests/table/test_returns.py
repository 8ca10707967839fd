"""A person's devices: links, yeses, and what each lets a browser see."""

from dataclasses import replace

import pytest
from support import DECK
from table_client import cards_in
from table_driver import TIMEOUTS, Driver

from cajun_cards.table.entries import Member
from cajun_cards.table.keys import key_of
from cajun_cards.table.limits import A_REQUEST_LASTS
from cajun_cards.table.returns import roster

THREE = ["Odile", "Bob", "Cy"]


def seated(seats=THREE, **how):
    table = Driver.staged("booray", seats, deck=DECK, **how)
    return table, *table.gather()


def go(table, *tabs):
    for tab in tabs:
        tab.close()
    table.wait(TIMEOUTS.for_absence)


def finish_hand(table):
    while table.game.turn is not None:
        next(tab for tab in table.tabs if tab.game["choice"]).play(str(table.game.legal_moves()[0]))


def test_a_link_adds_a_device_and_both_play_one_seat():
    table, odile, *_ = seated()
    version = table.table.version
    tablet = odile.links(table.visit())
    assert (tablet.cards, tablet.id, table.table.version) == (odile.cards, odile.id, version)
    tablet.play("stay")
    assert odile.game["choice"] is None
    assert table.visit(odile.token).cards == tablet.cards


def test_a_link_gives_nothing_to_its_maker():
    table, odile, bob, _ = seated()
    spy = table.visit()
    cards = odile.cards
    spy.links(odile)
    assert (spy.cards, odile.cards) == ([], cards)
    assert bob.links(odile).cards == bob.cards


def test_a_device_that_is_signed_out_is_a_stranger_even_if_it_was_the_first():
    table, odile, *_ = seated()
    tablet = odile.links(table.visit())
    table.save(tablet.person.signing_out(odile.person.device))
    assert (odile.cards, odile.room["you"], len(tablet.cards)) == ([], None, 5)
    assert tablet.key not in odile.person.keys
    assert tablet.person.others() == []


def test_the_owner_lets_a_whole_family_in_with_one_yes_even_mid_hand():
    table, *family = seated()
    cards = [tab.cards for tab in family]
    for tab in family:
        tab.close(dropped=True)
    table.wait(TIMEOUTS.for_reload)
    again = [table.visit().asks_to_be(name) for name in THREE]
    assert [tab.cards for tab in again] == [[]] * 3
    assert table.says_yes(table.owner) == 3
    assert [tab.cards for tab in again] == cards
    assert [tab.person.key for tab in again] == [tab.key for tab in family]
    assert again[1].talk[-3] == "Odile is back, in another browser. The server's owner agreed."


@pytest.mark.parametrize("is_playing", [True, False])
def test_the_owner_can_pick_herself_and_not_someone_in_her_game(is_playing):
    table, odile, bob, _ = seated()
    go(table, odile)
    owner = (bob if is_playing else table.visit()).asks_to_be("Odile")
    table.says_yes(replace(owner.person, is_owner=True))
    assert owner.cards == (bob.cards if is_playing else odile.cards)
    assert (odile.key in owner.person.keys) != is_playing


def test_while_a_device_is_connected_or_reloading_only_it_can_say_yes():
    table, odile, bob, _ = seated(started=False)
    phone = table.visit().asks_to_be("Odile")
    assert (table.says_yes(table.owner), bob.says_yes()) == (0, 0)
    odile.close()
    assert (table.says_yes(table.owner), bob.says_yes()) == (0, 0)
    odile = table.visit(odile.token)
    assert odile.says_yes() == 1
    assert (phone.id, phone.person.key, bob.talk) == (odile.id, odile.key, [])
    assert table.visit(odile.token).id == phone.id


def test_a_member_s_yes_reaches_the_table_alone_and_ends_the_question():
    table, odile, bob, _ = seated(started=False)
    go(table, odile)
    again = table.visit().asks_to_be("Odile")
    assert bob.says_yes() == 1
    assert (again.room["founder"], again.game["seat"], again.names) == (again.id, 0, THREE)
    assert bob.talk == ["Odile is back, on another device. Bob said yes."]
    assert odile.key not in again.person.keys
    assert odile.key not in again.links(table.visit()).person.keys
    assert table.questions(table.owner) == {}


def test_a_member_s_yes_waits_for_a_real_absence_and_the_end_of_the_hand():
    table, odile, bob, _ = seated()
    unseen = set(odile.cards)
    odile.close(dropped=True)
    table.wait(TIMEOUTS.for_absence - 1)
    again = table.visit().asks_to_be("Odile")
    assert bob.says_yes() == 0
    table.wait(1)
    assert bob.says_yes() == 1
    friend = again.links(table.visit())
    assert again.waits()
    assert not cards_in("".join(again.heard + friend.heard)) & unseen
    finish_hand(table)
    assert not again.waits()
    again.do("deal")
    assert (again.game["seat"], len(again.cards)) == (0, 5)


@pytest.mark.parametrize("restart", [False, True])
def test_only_a_member_who_has_met_her_can_say_yes(restart):
    table = Driver.opened()
    (ann,), bob = table.gather(), table.visit(name="Bob")
    go(table, ann, bob)
    stranger = table.visit(name="Zed")
    if restart:
        table.restart()
        stranger = table.visit(stranger.token)
    again = table.visit().asks_to_be("Ann")
    assert (stranger.says_yes(), table.visit().says_yes(), again.says_yes()) == (0, 0, 0)
    assert table.visit(bob.token).says_yes() == 1
    assert again.room["you"]["name"] == "Ann"


def test_those_who_have_played_a_game_together_have_met_even_after_a_restart():
    table = Driver.opened()
    (ann,) = table.gather()
    ann.close()
    bob = table.visit(name="Bob")
    table.visit(ann.token).do("start")
    table.restart()
    bob = table.visit(bob.token)
    table.wait(TIMEOUTS.for_absence)
    table.visit().asks_to_be("Ann")
    assert bob.says_yes() == 1


@pytest.mark.parametrize("by", ["the owner", "a member"])
def test_when_an_older_device_comes_back_the_newer_sees_nothing_until_it_says_so(by):
    table, odile, bob, _ = seated(started=False)
    go(table, odile)
    newer = table.visit().asks_to_be("Odile")
    table.says_yes(table.owner if by == "the owner" else bob.person)
    its_friend = newer.links(table.visit())
    assert newer.person.signing_out(odile.key) == []
    odile = table.visit(odile.token)
    odile.do("start")
    assert (newer.cards, its_friend.cards, odile.key in newer.person.keys) == ([], [], False)
    assert table.questions(odile.person) == {}  # she is asked only about one that is waiting
    assert newer.waits()
    odile.close()
    table.wait(TIMEOUTS.for_absence)
    assert (table.says_yes(table.owner), bob.says_yes(), its_friend.says_yes()) == (0, 0, 0)
    odile = table.visit(odile.token)
    assert odile.says_yes() == 1
    assert (newer.cards, its_friend.cards) == (odile.cards, [])
    assert table.visit(odile.token).cards == newer.cards


def test_a_member_s_yes_does_not_outrank_the_owner_s_later_one():
    table, odile, bob, _ = seated(started=False)
    go(table, odile)
    earlier = table.visit().asks_to_be("Odile")
    bob.says_yes()
    go(table, earlier)
    later = table.visit().asks_to_be("Odile")
    table.says_yes(table.owner)
    earlier = table.visit(earlier.token)
    later.do("start")
    assert (len(later.cards), earlier.cards, earlier.waits()) == (5, [], True)
    assert later.says_yes() == 1
    assert table.visit(later.token).cards == earlier.cards != []


def test_of_two_browsers_that_one_yes_lets_in_as_her_only_the_first_stays():
    table, odile, *_ = seated()
    go(table, odile)
    first, second = table.visit().asks_to_be("Odile"), table.visit().asks_to_be("Odile")
    assert table.says_yes(table.owner) == 2
    assert (len(first.cards), second.cards, second.waits()) == (5, [], True)


def test_a_request_lapses():
    table, odile, *_ = seated()
    go(table, odile)
    again = table.visit().asks_to_be("Odile")
    table.wait(A_REQUEST_LASTS)
    assert (table.says_yes(table.owner), again.waits(), again.cards) == (0, False, [])


def test_someone_removed_is_out_on_every_device():
    table, odile, bob, _ = seated()
    tablet = bob.links(table.visit())
    odile.do("remove", member=bob.id)
    assert "removed" in table.visit(tablet.token).refused("join", name="Zed")


@pytest.mark.parametrize("typed", ["Odile", " ODÎLE ", "o-dile"])
def test_a_member_s_name_is_a_question_and_is_numbered_only_for_someone_else(typed):
    table, odile, *_ = seated(started=False)
    other = table.visit()
    assert "Odile has played here before" in other.refused("join", name=typed)
    other.do("join", name=typed, new=True)
    assert other.room["you"]["name"] == f"{typed.strip()} (2)"
    assert len(roster(table.table.members.values())) == 4
    assert other.key != odile.key


def test_the_spare_members_of_earlier_releases_are_on_no_roster():
    kinds = {
        "Odile": {},
        "Odile (2)": {"lost": 0, "distinct": True},  # a browser that she left
        "Odile (3)": {},  # one that was never let in
        "Odile (4)": {"distinct": True},
        "Odile (5)": {"distinct": True, "lost": 0, "lost_in": 7},
    }
    members = [Member(id=0, name=name, key=key_of(name), **more) for name, more in kinds.items()]
    assert [one.name for one in roster(members)] == ["Odile", "Odile (4)", "Odile (5)"]


def test_a_new_address_every_sunday_adds_nothing_to_the_roster_or_her_devices():
    table, odile, *_ = seated()
    first, members = odile.token, table.table.members
    for _ in range(4):
        go(table, odile)
        odile = table.visit().asks_to_be("Odile")
        table.says_yes(table.owner)
    assert (table.table.members, odile.game["seat"]) == (members, 0)
    assert odile.person.device_list() == ([], 4)
    assert table.visit(first).person.device_list() == ([], 0)
    assert odile.waits()
    assert [row.key for row in table.visit(first).person.device_list()[0]] == [odile.person.device]
