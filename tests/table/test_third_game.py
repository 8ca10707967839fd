"""A game that the source has never heard of plays through the engine, records and a table."""

import random

import pytest
from support import DECK, finish_hand
from table_driver import Driver
from toy_game import plugged_in

import cajun_cards as cc


@pytest.fixture(autouse=True)
def toy():
    with plugged_in():
        yield


def test_the_engine_plays_it_and_a_record_keeps_it():
    game = cc.new_game("toy", seed=1, dealer=2, cards=4)
    game.deal(DECK)
    assert [str(card) for card in game.view(0).hand] == ["2c", "5c", "8c", "Jc"]
    with pytest.raises(cc.IllegalMoveError, match="follow suit"):
        game.play("As")
    finish_hand(game, random.Random(1))
    with pytest.raises(cc.IllegalMoveError, match="Toy Whist needs all three players"):
        game.deal(sitting_out=[0])
    game.deal()
    finish_hand(game, random.Random(2))
    again = cc.loads(cc.dumps(game))
    assert (again.over, sum(again.scores), again.view(1)) == (True, 8, game.view(1))
    again.undo()
    assert len(again.legal_moves()) == 1


def test_a_table_seats_it_plays_it_and_loads_it_again():
    table, rng = Driver.opened("booray", level="random"), random.Random(1)
    (ann,), bob = table.gather(), table.visit(name="Bob")
    ann.switch_to("toy")
    assert (ann.names, ann.room["botsToStart"]) == (["Ann", "Bob", ""], 1)
    assert ann.room["setting"]["title"] == "Toy Whist"
    ann.do("start")
    assert (len(bob.cards), bob.room["you"]["maySitOut"]) == (3, False)
    while not table.game.over:
        for tab in (ann, bob):
            if tab.game["choice"]:
                tab.play(*tab.some_step(rng))
            elif tab.game["stage"] == "playing" and tab.game["result"]:
                tab.do("ready")
    shown = ann.game
    assert [cell["score"] for cell in shown["sheet"][1]["cells"]] == list(table.game.scores)
    assert shown["result"]["over"]["winners"] == list(table.game.winners)
    assert [row["after"] for row in shown["result"]["rows"]] == list(table.game.scores)
    table.restart()
    assert table.visit(ann.token).game == shown
