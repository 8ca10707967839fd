"""A seat's cards are its owner's, and there is a way back to a seat."""

import pytest
from support import DECK
from table_client import cards_in
from table_driver import TIMEOUTS, Driver

from cajun_cards.table.entries import Seat, Tallied
from cajun_cards.table.protocol import MoveDevice
from cajun_cards.table.seats import laid_out
from cajun_cards.table.snapshot import Change

THREE = ["Ann", "Bob", "Cy"]
BETWEEN_HANDS = "pass, pass, stay"


def bob_away(seats=THREE, moves="", heir="Di"):
    table = Driver.staged("booray", seats, deck=DECK, moves=moves)
    ann, bob, *others = table.gather()
    heir = table.visit(name=heir)
    bob.close()
    table.wait(TIMEOUTS.for_absence)
    return table, ann, bob, heir, *others


def finish_hand(table):
    while table.game.turn is not None:
        next(tab for tab in table.tabs if tab.game["choice"]).play(str(table.game.legal_moves()[0]))


@pytest.mark.parametrize("moves", ["", BETWEEN_HANDS])
def test_a_seat_is_not_handed_over_while_its_owner_reloads(moves):
    table = Driver.staged("booray", THREE, deck=DECK, moves=moves)
    (ann, bob, _), di = table.gather(), table.visit(name="Di")
    assert "Bob is here" in ann.refused("hand_over", seat=1, member=di.id)
    bob.close()
    table.wait(TIMEOUTS.for_absence - 1)
    assert "away for 2 minutes" in ann.refused("hand_over", seat=1, member=di.id)
    assert (ann.room["absent"], table.snapshot.next_change) == ([], TIMEOUTS.for_absence)
    table.wait(1)
    assert ann.room["absent"] == [1]


def test_mid_hand_another_player_must_agree():
    table, ann, bob, again, cy = bob_away(heir="Bob")
    cards = bob.cards
    assert "who is watching" in ann.refused("hand_over", seat=1, member=ann.id)
    ann.do("hand_over", seat=1, member=again.id)
    for interested in (ann, again):
        vote = interested.room["vote"]["id"]
        assert "not for you" in interested.refused("answer", vote=vote, agree=True)
    cy.vote(False)
    assert (again.cards, again.room["vote"]) == ([], None)
    ann.do("hand_over", seat=1, member=again.id)
    cy.vote(True)
    assert (again.cards, again.names) == (cards, THREE)
    assert cy.talk[-1] == "Bob is back, in another browser."
    assert table.visit(bob.token).cards == []


@pytest.mark.parametrize("others", ["none", "gone while asked", "the host only watches"])
def test_without_two_players_word_it_waits_for_the_next_deal(others):
    seats = ["Ann", "Bob", None if others == "none" else "Cy"]
    table, ann, bob, di, *cy = bob_away(seats)
    if others == "the host only watches":
        table.apply(Change([table.table.seated({0: Seat(bot="regular", name="Eula")})]))
    unseen, di.heard = set(bob.cards), []
    ann.do("hand_over", seat=1, member=di.id)
    if cy:
        cy[0].close() if others == "gone while asked" else cy[0].vote(True)
    assert (di.game["seat"], di.room["you"]["identity"]["yes"]) == (None, None)
    assert not cards_in("".join(di.heard)) & unseen
    assert di.talk[-1] == "Bob's seat goes to Di after this hand, unless Bob comes back."
    if others == "gone while asked":
        table.visit(cy[0].token)
    finish_hand(table)
    ann.do("deal")
    assert (di.game["seat"], len(di.cards), di.room["seats"][1]["bot"]) == (1, 5, None)


def test_an_owner_who_comes_back_in_time_keeps_the_seat():
    table, ann, bob, di = bob_away(["Ann", "Bob", None])
    ann.do("hand_over", seat=1, member=di.id)
    bob = table.visit(bob.token)
    bob.close()
    finish_hand(table)
    assert (di.game["seat"], di.room["you"]["identity"]) == (None, None)


@pytest.mark.parametrize("change", ["the owner returns", "the host leaves"])
def test_a_hand_over_lapses(change):
    table, ann, bob, di, cy = bob_away()
    ann.do("hand_over", seat=1, member=di.id)
    vote = cy.room["vote"]["id"]
    ann.do("leave") if change == "the host leaves" else table.visit(bob.token)
    assert cy.ask("answer", vote=vote, agree=True)["stale"]
    assert di.game["seat"] is None


@pytest.mark.parametrize("heir", ["Di", "Bob"])
@pytest.mark.parametrize("voucher", ["the holder", "another"])
def test_the_old_browser_sees_nothing_is_told_and_can_ask_for_the_seat_back(heir, voucher):
    table, ann, bob, di, cy = bob_away(moves=BETWEEN_HANDS, heir=heir)
    ann.do("hand_over", seat=1, member=di.id)
    ann.do("deal")
    old, dealt = table.visit(bob.token), di.cards
    assert (old.cards, len(dealt)) == ([], 5)
    to = "Bob, in another browser" if heir == "Bob" else heir
    assert old.room["you"]["identity"]["question"] == f"Your place was given to {to}."
    old.do("reclaim", yes=True)
    if voucher == "the holder":
        di.vote(True)
        assert old.cards == dealt
    else:
        cy.vote(True)
        assert (old.cards, di.cards) == ([], dealt)
        finish_hand(table)
    assert (old.game["seat"], old.names, di.game["seat"]) == (1, THREE, None)


def lobby_after_a_game(preset="booray", names=("Odile", "Bob")):
    table = Driver.staged(preset, list(names), started=False)
    table.apply(Change([Tallied(wins={"Odile": 2}), laid_out(table.table, table.table.seats)]))
    return table, table.gather()


@pytest.mark.parametrize(("preset", "others"), [("booray", ["Bob"]), ("pedro", THREE)])
def test_in_another_browser_one_tap_gives_back_the_seat_the_name_and_the_games(preset, others):
    table, (odile, witness, *_) = lobby_after_a_game(preset, ["Odile", *others])
    before = witness.names
    odile.close()
    again = table.visit(name="odile")
    assert (again.room["you"]["identity"]["question"], again.names) == ("Are you Odile?", before)
    again.do("reclaim", yes=True)
    witness.vote(True)
    assert (again.game["seat"], again.room["you"]["name"], again.names) == (0, "Odile", before)
    assert (again.game["wins"], again.room["founder"]) == ([["Odile", 2]], again.id)
    assert witness.talk[-2:] == [
        f"{others[0]} agreed that odile (2) should have Odile's place.",
        "Odile is back, in another browser.",
    ]
    assert table.visit(odile.token).game["seat"] is None


@pytest.mark.parametrize("restart", [False, True])
def test_only_someone_who_was_there_before_she_left_can_agree(restart):
    table = Driver.opened()
    (ann,), bob = table.gather(), table.visit(name="Bob")
    ann.close()
    bob.close()
    stranger = table.visit(name="Zed")
    if restart:
        table.restart()
        stranger = table.visit(stranger.token)
    again = table.visit(name="Ann")
    asked = again.room["you"]["identity"]
    assert (asked["yes"], asked["no"]) == (None, "Go on as Ann (2)")
    assert "Nobody who can vouch" in again.refused("reclaim", yes=True)
    bob = table.visit(bob.token)
    again.do("reclaim", yes=True)
    for tab in (stranger, again):
        assert "not for you" in tab.refused("answer", vote=tab.room["vote"]["id"], agree=True)
    bob.vote(True)
    assert again.room["you"]["name"] == "Ann"


def test_another_odile_says_so_once_and_gets_a_seat_of_her_own():
    table, (odile, _) = lobby_after_a_game()
    odile.close()
    other = table.visit(name="Odile")
    other.do("reclaim", yes=False)
    assert (other.names, other.room["you"]["identity"]) == (["Odile", "Bob", "Odile (2)", ""], None)


def test_in_a_game_a_namesake_waits_for_a_real_absence_and_the_end_of_the_hand():
    table = Driver.staged("booray", THREE, deck=DECK)
    ann, bob, _ = table.gather()
    bob.close()
    again = table.visit(name="Bob")
    again.do("reclaim", yes=True)
    ann.vote(True)
    finish_hand(table)
    assert again.game["seat"] is None
    table.wait(TIMEOUTS.for_absence)
    assert (again.game["seat"], again.room["seats"][1]["bot"]) == (1, None)


def test_a_move_link_removes_nobody_and_is_not_spent_by_trying():
    table, (odile, bob) = lobby_after_a_game()
    link = MoveDevice(bob.do("link")["secret"])
    assert "already at the table, as Odile" in odile.submit(link)["error"]
    assert odile.names == ["Odile", "Bob", ""]
    assert "error" not in table.visit().submit(link)
