"""A hand with nothing left to play for."""

import pytest
from endgames import DECIDED, DECK, TO_DECIDE
from support import bourre_deck
from table_driver import Driver

import cajun_cards as cc
from cajun_cards.table.limits import Timeouts

WAITS = Timeouts()
FOUR = ["Ann", "Bob", "Cy", "Di"]
TWO = ["Ann", None, None, "Di"]


def pedro(seats, moves=DECIDED):
    table = Driver.staged("pedro", seats, deck=DECK, moves=moves).let_tricks_rest()
    return table, table.gather()


def test_the_rest_is_one_step_once_every_player_has_seen_the_deciding_trick():
    table, people = pedro(FOUR, TO_DECIDE)
    onlooker = table.visit(name="Ed")
    assert "still something" in people[0].refused("rested")
    people[3].play("3h")
    assert "with a seat" in onlooker.refused("rested")
    version = table.table.version
    for one in people:
        assert (one.game["hand"]["decided"], one.game["choice"]) == (True, None)
        assert (one.room["awaited"], table.table.version) == ([], version)
        one.do("rested")
    assert (table.table.version, len(table.log[-1].moves)) == (version + 1, 16)
    for one in (*people, onlooker):
        hand = one.game["hand"]
        assert (hand["decided"], hand["scores"], one.cards) == (False, [13, 1], [])
        assert one.game["result"]
    assert cc.dumps(table.stored().game) == cc.dumps(table.game)


def test_bourre_is_played_out_too():
    deck = bourre_deck(["As Ks Qs 2h 3h", "2d 3d 4d Ah Kh"], turned="2s")
    moves = "stay, stay, draw, draw, As, 2d, Ks, 3d, Qs, 4d"
    table = Driver.staged("booray", ["Ann", None], deck=deck, moves=moves).let_tricks_rest()
    (ann,) = table.gather()
    ann.play("2h")
    assert (table.game.turn, ann.game["hand"]["trick"]) == (1, [])  # the bot does not lead
    ann.do("rested")
    assert table.game.sheet[-1].tricks == (3, 2)


def test_meanwhile_there_is_no_move_to_make_or_ask_about():
    _, (ann, _) = pedro(TWO)
    assert "Nothing is left" in ann.refused("move", moves=["Qh"])
    assert "Nothing is left" in ann.refused("hint")


def test_a_page_that_says_nothing_holds_the_table_only_so_long():
    table, (ann, _) = pedro(TWO)
    ann.do("rested")
    assert table.snapshot.next_change == WAITS.for_rest
    table.wait(WAITS.for_rest - 0.1)
    assert table.table.decided
    table.wait(0.1)
    assert ann.game["result"]


def test_someone_who_has_gone_is_not_waited_for():
    _, (ann, di) = pedro(TWO)
    ann.do("rested")
    di.close(dropped=True)
    assert ann.game["result"]


def test_it_is_not_played_out_to_nobody():
    table, people = pedro(TWO)
    for one in people:
        one.close()
    table.wait(1000)
    assert table.table.decided


@pytest.mark.parametrize("agreed", [True, False])
def test_the_deciding_trick_can_be_taken_back(agreed):
    table, (ann, di) = pedro(TWO)
    ann.do("rested")
    di.do("take_back")
    di.do("rested")
    table.wait(WAITS.for_rest)
    ann.vote(agreed)
    assert bool(di.game["result"]) != agreed
    if agreed:
        di.play("3h")
        di.do("rested")
        assert table.table.decided  # Ann has yet to see this one


def test_a_question_that_nobody_answers_does_not_hold_the_hand_for_ever():
    table, (ann, di) = pedro(TWO)
    di.do("take_back")
    table.wait(WAITS.for_move)
    assert (bool(ann.game["result"]), ann.room["vote"]) == (True, None)
    assert "too late" in di.refused("take_back")


def test_alone_one_take_back_goes_from_the_result_to_the_deciding_trick():
    _, (di,) = pedro([None, None, None, "Di"])
    di.do("rested")
    assert di.game["result"]
    di.do("take_back")
    assert ("3h" in di.cards, len(di.game["hand"]["trick"])) == (True, 3)


def test_a_word_about_an_earlier_trick_is_stale():
    table, (ann, di) = pedro(TWO)
    version = ann.version
    di.do("take_back")
    ann.vote(True)
    di.play("3h")
    assert ann.ask("rested", version=version)["stale"]
    assert not table.snapshot.pending.rested


@pytest.mark.parametrize(("more", "left"), [("Qh, 4h", 14), ("7h, 6h, 9s, Ad", 12)])
def test_a_log_in_which_people_played_on_replays_and_is_finished(more, left):
    table, people = pedro(TWO, f"{DECIDED}, {more}")
    for one in people:
        one.do("rested")
    assert (len(table.log[-1].moves), table.game.scores) == (left, (13, 1))
