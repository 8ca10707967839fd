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


def test_the_dealer_antes_for_everyone_dealt_in():
    game = cc.new_game("booray", dealer=2, ante=3, dealer_antes=True)
    game.deal(sitting_out=[0])
    assert (game.scores, game.pot) == ((100, 100, 88, 100, 100), 12)
    assert story(game)[1] == "Player 3 anted 12 chips for the table."


def test_a_dealer_who_is_short_antes_what_they_have():
    game = cc.new_game("booray", dealer=2, chips=7, ante=3, dealer_antes=True)
    game.deal()
    assert (game.scores, game.pot) == ((7, 7, 0, 7, 7), 7)


@pytest.mark.parametrize(("excused", "left"), [(0, 94), (1, 98)])
def test_the_dealer_pays_no_ante_that_is_waived_and_still_pays_the_rest(excused, left):
    game = cc.new_game("booray", players=3, dealer=2, dealer_antes=True, penalty=4)
    game.deal(bourre_deck(["", "", TOP_SPADES], "2s"))
    play(game, "stay, pass, stay" if excused == 0 else "pass, stay, stay")
    while game.turn is not None:
        game.play(game.legal_moves()[0])
    game.deal()
    assert (game.dealer, game.scores[0], game.pot) == (0, left, 4 + 2)
