"""There is always a way on: to the next hand, to the next game, and to a seat in it."""

import pytest
from support import DECK, bourre_deck
from table_client import cards_in
from table_driver import TIMEOUTS, Driver

THREE = ["Ann", "Bob", "Cy"]
FOUR = [*THREE, "Di"]
FIRST_GOES_BROKE = {
    "deck": bourre_deck(["2c 3c 4c 5c 6c", "As Ks Qs Js Ts", "", ""], turned="2s"),
    "moves": "stay, stay, pass, pass, draw, draw, 2c, As, Ks, 3c, Qs, 4c, Js, 5c, Ts, 6c",
    "chips": 20,
    "penalty": 30,
    "until": "last_standing",
}


def finish_hand(table):
    while (game := table.game).turn is not None:
        mover = next(tab for tab in table.tabs if tab.game["choice"])
        mover.play(*map(str, game.legal_moves()[: game.moves_in_step]))


def finished(preset, seats):
    table = Driver.staged(preset, seats, deck=DECK, hands=1)
    tabs = table.gather()
    finish_hand(table)
    return table, tabs


@pytest.mark.parametrize("claims_first", [True, False])
def test_a_claim_waits_for_the_next_deal_even_when_everyone_has_left(claims_first):
    table = Driver.staged("booray", ["Ann", None, None], deck=DECK)
    (ann,), di = table.gather(), table.visit(name="Di")
    steps = [lambda: ann.do("leave"), lambda: di.do("claim", seat=1)]
    seats = []
    table.watch = lambda: seats.append((di.game["hand"]["number"], di.game["seat"]))
    for step in reversed(steps) if claims_first else steps:
        step()
    assert set(seats) == {(1, None), (2, 1)}


def test_a_newcomer_carries_on_a_lone_players_game_and_the_owner_keeps_the_seat():
    table = Driver.staged("pedro", ["Ann", None, None, None], deck=DECK)
    again = table.visit(name="Nan")
    assert (again.room["paused"], again.room["carryOn"]) == (True, 2)
    assert "away for 2 minutes, you can carry on" in again.room["waiting"]
    again.do("claim", seat=2)
    table.wait(TIMEOUTS.for_absence - 1)
    assert (table.table.steps.last, cards_in("".join(again.heard))) == (None, set())
    table.wait(1)
    assert (again.game["seat"], again.game["hand"]["number"]) == (2, 2)
    assert again.game["choice"]
    (ann,) = table.gather()
    ann.do("return")
    assert (ann.game["seat"], ann.room["seats"][0]["bot"], ann.room["host"]) == (0, None, ann.id)


def test_a_newcomer_can_go_on_after_a_lone_players_finished_game():
    table, (ann,) = finished("booray", ["Ann", None])
    ann.close()
    nan = table.visit(name="Nan")
    assert nan.room["waiting"].startswith("Once Ann has been away for 2 minutes, anyone")
    nan.do("claim", seat="next_game")
    table.wait(TIMEOUTS.for_absence)
    nan.do("start")
    assert (nan.names[0], len(nan.cards)) == ("Ann", 5)


def test_where_several_are_away_a_newcomer_cannot_play_their_game():
    table = Driver.staged("booray", [None, "Ann", "Bob"], deck=DECK)
    zed = table.visit(name="Zed")
    zed.do("claim", seat=0)
    table.wait(100 * TIMEOUTS.for_absence)
    assert (zed.room["carryOn"], zed.game["seat"], table.table.steps.last) == (None, None, None)
    assert "waits for Ann or Bob" in zed.room["waiting"]


def test_with_the_host_just_gone_the_players_start_the_next_game_by_agreement():
    table, (ann, bob, cy) = finished("booray", THREE)
    assert "Ann can start another game, or the players" in bob.room["waiting"]
    assert [tab.room["you"]["mayAgree"] for tab in (ann, bob)] == [False, True]
    ann.close()
    assert bob.room["waiting"].startswith("Ann is away. The next game starts when the players here")
    bob.do("ready")
    table.wait(TIMEOUTS.for_reload)
    assert bob.room["waiting"].startswith("Waiting for Cy. After 30 seconds")
    cy.do("ready")
    assert (bob.game["stage"], bob.room["pastGames"]) == ("playing", 1)


def test_with_the_host_idle_half_of_the_players_are_enough_after_a_wait():
    table, (_, bob, cy) = finished("booray", THREE)
    bob.do("ready")
    table.wait(TIMEOUTS.for_move - 1)
    cy.do("ready")
    assert (bob.game["stage"], table.snapshot.next_change) == ("over", TIMEOUTS.for_move)
    table.wait(1)
    assert bob.game["stage"] == "playing"


def test_one_player_of_three_cannot_start_it():
    table, (_, bob, _) = finished("booray", THREE)
    bob.do("ready")
    table.wait(100 * TIMEOUTS.for_move)
    assert bob.game["stage"] == "over"


def test_a_lobby_starts_by_agreement_only_if_its_host_has_no_seat():
    table = Driver.staged("booray", THREE, started=False)
    ann, bob, cy = table.gather()
    for tab in (bob, cy):
        tab.do("ready")
    table.wait(TIMEOUTS.for_move)
    assert (bob.game["stage"], bob.room["you"]["mayAgree"]) == ("lobby", False)
    ann.do("sit", seat=None)
    assert bob.game["stage"] == "playing"


def test_a_fifth_at_pedro_is_told_the_truth_and_keeps_a_place_in_line():
    table, (ann, bob, *_) = finished("pedro", FOUR)
    flo, ed = table.visit(name="Flo"), table.visit(name="Ed")
    for tab in (ed, flo):
        tab.do("claim", seat="next_game")
    assert ed.room["you"]["claimText"].endswith("all are taken. You are next in line for one.")
    assert "There is 1 ahead of you" in flo.room["you"]["claimText"]
    assert (ann.room["leftOut"], ann.room["roomier"]["preset"]) == (["Ed", "Flo"], "booray")
    ann.do("start")
    assert (ed.game["seat"], ed.room["you"]["claim"]) == (None, "next_game")
    assert "stop this game first" in bob.refused("rotate")
    finish_hand(table)
    bob.do("rotate")
    assert ed.room["you"]["claimText"] == "You are in for the next game."
    ann.do("lobby")
    assert (ann.names, ann.room["leftOut"]) == (["Ann", "Ed", "Cy", "Di"], ["Flo", "Bob"])
    ann.do("rotate")
    assert ann.names[0] == "Flo"
    ann.switch_to("booray")
    assert (ann.names[4:], ann.room["leftOut"]) == (["Bob", "Ann", ""], [])


def test_only_seats_that_can_play_are_offered():
    table = Driver.staged("booray", [None, "Ann", None, None], **FIRST_GOES_BROKE)
    table.gather()
    di = table.visit(name="Di")
    assert di.room["openSeats"] == [2, 3]
    assert "is broke" in di.refused("claim", seat=0)


def test_a_claim_on_a_bot_that_then_goes_broke_is_not_granted():
    moves, _, last = FIRST_GOES_BROKE["moves"].rpartition(", Ts")
    how = FIRST_GOES_BROKE | {"moves": moves}
    table = Driver.staged("booray", [None, "Ann", None, None], **how)
    (ann,), di = table.gather(), table.visit(name="Di")
    di.do("claim", seat=0)
    ann.play("Ts")
    ann.do("deal")
    assert (last, di.game["seat"], di.room["you"]["claim"]) == (", 6c", None, "next_game")
    assert di.talk[-1] == "Alcide went broke, so Di needs another seat."


def test_someone_who_is_broke_is_waited_for_once_and_then_no_more():
    table = Driver.staged("booray", ["Ann", "Bob", None, None], **FIRST_GOES_BROKE)
    ann, bob = table.gather()
    bob.do("ready")
    assert bob.room["awaited"] == [0]
    ann.do("ready")
    finish_hand(table)
    assert bob.room["awaited"] == [1]
    bob.do("ready")
    assert table.game.hand_number == 3


def test_if_no_person_was_dealt_in_any_one_of_them_asks_for_the_next_hand():
    table = Driver.staged("booray", ["Ann", "Bob", None, None], **FIRST_GOES_BROKE)
    ann, bob = table.gather()
    bob.do("sit_out", out=True)
    ann.do("deal")
    assert (table.game.hand_number, table.game.turn, ann.room["awaited"]) == (2, None, [])
    ann.do("ready")
    assert table.game.hand_number == 3


def test_an_absent_players_wish_to_sit_out_does_not_stop_the_game():
    table = Driver.staged("booray", ["Ann", "Bob"], deck=DECK, moves="stay, pass")
    ann, bob = table.gather()
    ann.do("sit_out", out=True)
    ann.close()
    bob.do("stand_in", seat=0)
    bob.do("ready")
    assert table.game.hand_number == 2
