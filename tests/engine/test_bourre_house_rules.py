"""Bourré's house rules that no preset uses, each from its own sentence."""

import pytest
from support import bourre_deck, legal, play
from test_bourre import TOP_SPADES, refusal, sweep, with_widow

import cajun_cards as cc
from cajun_cards.text.narration import Narrator


def story(game):
    return Narrator(game.rules, game.names).story(game.view(None).events)


def test_only_the_dealers_left_may_buy_the_widow():
    game = with_widow(widow_for="dealers_left")
    assert (legal(game), game.view(None).widow_for_sale) == (["pass", "widow"], True)
    game.play("pass")
    assert (legal(game), game.view(None).widow_for_sale) == (["pass"], False)
    assert refusal(game, "widow") == "Only the player on the dealer's left may buy the widow."


def test_the_dealers_left_is_the_first_seat_dealt_in():
    game = cc.new_game("bourre-family", players=4, dealer=3, widow_for="dealers_left")
    game.deal(bourre_deck(["", "", "? ? ? ? 2s"], stock=TOP_SPADES), sitting_out=[0])
    assert (game.turn, legal(game)) == (1, ["pass", "widow"])
