"""A relative in a browser with no cookie, and the word of the server's owner."""

import pytest
from support import DECK
from table_client import cards_in
from table_driver import TIMEOUTS, Driver

from cajun_cards.table.entries import Tallied
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import MOST_RETURNS
from cajun_cards.table.protocol import AskOwner, MoveDevice
from cajun_cards.table.snapshot import Change, RecoveryRequest

THREE = ["Odile", "Bob", "Cy"]
TOLD = "Odile is back, in another browser. The server's owner agreed."


def mid_hand(seats=THREE, **how):
    table = Driver.staged("booray", seats, deck=DECK, has_owner=True, **how)
    table.apply(Change([Tallied(wins={"Odile": 2})]))
    return table, *table.gather()


def come_back(table, name="Odile"):
    tab = table.visit(name=name)
    tab.do("reclaim", yes=True)
    return tab


def leave(table, *tabs):
    for tab in tabs:
        tab.close()
    while any(table.snapshot.is_here(tab.id) for tab in tabs):
        table.wait(TIMEOUTS.for_reload)


def test_the_owner_s_word_is_enough_mid_hand_and_the_old_browser_is_locked_out():
    table, odile, bob, _ = mid_hand()
    cards, secret = odile.cards, odile.do("link")["secret"]
    leave(table, odile)
    bob.do("stand_in", seat=0)
    assert table.visit().room["away"] == ["Odile"]
    again = come_back(table)
    assert not cards_in("".join(again.heard)) & set(cards)
    assert str(table.returns[0].number) in again.room["you"]["identity"]["question"]
    table.owner_says(True)
    assert (again.cards, again.names, again.room["seats"][0]["bot"]) == (cards, THREE, None)
    assert (again.game["wins"], again.room["founder"]) == ([["Odile", 2]], again.id)
    assert (bob.talk[-1], bob.room["vote"], table.returns) == (TOLD, None, ())
    old = table.visit(odile.token)
    assert (old.cards, old.room["you"]["identity"]["yes"]) == ([], "Ask for it back")
    assert "error" in table.visit().submit(MoveDevice(secret))


def test_someone_whose_tunnel_died_need_not_wait_to_be_called_away():
    table, odile, *_ = mid_hand()
    cards = odile.cards
    odile.close(dropped=True)
    table.wait(TIMEOUTS.for_reload)
    again = come_back(table)
    table.owner_says(True)
    assert again.cards == cards


def test_a_whole_family_comes_back_at_once_with_nobody_to_vouch():
    table, *family = mid_hand()
    cards = [tab.cards for tab in family]
    leave(table, *family)
    again = [come_back(table, name) for name in THREE]
    for _ in THREE:
        table.owner_says(True)
    assert [tab.cards for tab in again] == cards


def test_the_owner_cannot_take_the_cards_of_someone_who_is_here_or_only_reloading():
    table, odile, *_ = mid_hand()
    assert "Odile is here" in table.visit().submit(AskOwner("Odile"))["error"]
    odile.close()
    spy = come_back(table)
    (request,) = table.returns
    with pytest.raises(TableError, match="still at a table"):
        table.owner_says(True)
    odile = table.visit(odile.token)
    table.wait(TIMEOUTS.for_absence)
    assert table.returns == ()
    with pytest.raises(TableError, match="still at a table"):
        table.owner_says(True, request)
    assert (spy.cards, len(odile.cards)) == ([], 5)


def test_a_no_is_told_and_changes_nothing():
    table, odile, *_ = mid_hand(["Odile", None, None])
    leave(table, odile)
    again, version = come_back(table), table.table.version
    table.owner_says(False)
    assert "owner said no" in again.room["you"]["identity"]["advice"]
    assert (again.cards, table.table.version) == ([], version)
    again.do("reclaim", yes=True)
    assert [one.refused for one in table.returns] == [False]


@pytest.mark.parametrize("how", ["never mind", "leaves", "is removed"])
def test_a_request_is_withdrawn(how):
    table, odile, bob, _ = mid_hand()
    leave(table, bob)
    again = come_back(table, "Bob")
    if how == "is removed":
        odile.do("remove", member=again.id)
        assert "removed" in again.submit(AskOwner("Bob"))["error"]
    else:
        again.do("leave") if how == "leaves" else again.do("reclaim", yes=False)
    assert table.returns == ()


def test_after_a_player_has_vouched_the_owner_s_yes_does_not_undo_it():
    table, odile, bob, _ = mid_hand(started=False)
    leave(table, odile)
    again = come_back(table)
    bob.vote(True)
    table.owner_says(True)  # still asked, for her other tables
    assert (again.room["you"]["name"], again.game["seat"]) == ("Odile", 0)


def test_the_table_can_still_be_asked_if_the_owner_does_not_answer():
    table, odile, bob, cy = mid_hand(started=False)
    leave(table, odile, bob, cy)
    again = come_back(table)
    bob = table.visit(bob.token)
    assert again.room["you"]["identity"]["yes"] == "Ask the table too"
    again.do("reclaim", yes=True)
    bob.vote(True)
    assert again.game["seat"] == 0


def test_a_closed_table_takes_a_request_by_name():
    table, odile, bob, _ = mid_hand()
    odile.do("close", closed=True)
    leave(table, odile)
    again = table.visit()
    assert "Nobody has played here" in again.submit(AskOwner("Zed"))["error"]
    again.submit(AskOwner("odile"))
    table.owner_says(True)
    assert (again.cards, bob.talk[-1]) == (odile.cards, TOLD)
    assert "closed to newcomers" in table.visit(odile.token).refused("say", text="hi")


@pytest.mark.parametrize("there", ["has a hand", "was removed"])
def test_at_her_other_tables_no_browser_gets_two_hands_or_passes_a_ban(there):
    table, odile, bob, cy = mid_hand()
    if there == "was removed":
        odile.do("remove", member=cy.id)
    leave(table, bob)
    version = table.table.version
    table.owner_says(True, RecoveryRequest(1000, "Bob", bob.key, cy.key))
    assert table.table.version == version


def test_a_new_address_every_sunday_leaves_no_crowd_behind():
    table, odile, *_ = mid_hand()
    for _ in range(4):
        leave(table, odile)
        assert table.visit().room["away"] == ["Odile"]
        odile = come_back(table)
        table.owner_says(True)
    assert (len(table.table.members), odile.game["seat"]) == (4, 0)


def test_requests_are_bounded_and_each_has_its_own_number():
    table, odile, *_ = mid_hand()
    leave(table, odile)
    for _ in range(MOST_RETURNS + 3):
        table.visit().submit(AskOwner("Odile"))
    assert len({one.number for one in table.returns}) == len(table.returns) == MOST_RETURNS
    table.owner_says(True)
    assert table.returns == ()
