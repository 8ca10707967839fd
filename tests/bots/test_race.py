"""Bourré is played for chips, and for the game as its end nears."""

import random

from hypothesis import given
from hypothesis import strategies as st
from late_hands import late_hand
from support import bourre_deck, bourre_games, quick_examples

import cajun_cards as cc
from cajun_cards.bots.expert import Expert
from cajun_cards.bots.jit import plain_record
from cajun_cards.bots.states.bourre import encoding, race
from cajun_cards.bots.states.bourre.state import State, apply_public
from cajun_cards.engine.cards import parse_deck
from cajun_cards.engine.hand import Decks, Opening
from cajun_cards.engine.moves import STAY


@quick_examples(200)
@given(bourre_games, st.integers(0, 2**32).map(random.Random))
def test_the_chance_of_the_game_is_its_result_just_when_the_engine_ends_it(game, rng):
    hand = late_hand(game, rng)
    state, standing, seats = plain_record(State), plain_record(race.Race), hand.bank.seats
    encoding.set_up(state, hand.view(None))
    race.set_up(standing, hand.view(None))
    while hand.turn is not None:
        hand.play(hand.turn, rng.choice(hand.legal))
    for move in encoding.history(hand.view(None)):
        apply_public(state, move)
    for place, seat in enumerate(seats):
        chance = race.chance_of_game(state, standing, place)
        if hand.game_over:
            winners = hand.game_over.winners
            assert chance == (seat in winners) / min(2, len(winners))
        else:
            assert (chance > 0) == (seat not in hand.broke)


def third_to_speak(cards, scores, number=1, **house):
    """Seat 2's view, of five with 14 in the pot, after the first two have stayed."""
    game = cc.new_game("booray", **house)
    deck = parse_deck(bourre_deck(["", "", cards, "", ""], "2s"))
    hand = game.variant.hand(game.rules, Opening(number, 4, scores, 9), Decks(deck, deck))
    for seat in range(2):
        hand.play(seat, STAY)
    return hand.view(2)


def stays(view):
    return next(one for one in Expert(1).analyze(view) if one.move.kind == "stay").behind == 0


POOR, FAIR = "3c 8c 4d 9h Jh", "Js 4s 4d 9h Jh"


def test_it_gambles_from_behind_only_as_the_last_hand_nears():
    behind = (99, 106, 94, 96, 96)
    assert not stays(third_to_speak(POOR, behind, number=2, hands=20))
    assert stays(third_to_speak(POOR, behind, number=20, hands=20))


def test_it_guards_a_lead_only_as_the_last_hand_nears():
    ahead = (95, 95, 111, 95, 95)
    assert stays(third_to_speak(FAIR, ahead, number=2, hands=20))
    assert not stays(third_to_speak(FAIR, ahead, number=19, hands=20))


def test_it_guards_a_lead_when_a_short_stack_may_end_the_game():
    assert stays(third_to_speak(FAIR, (2, 120, 140, 115, 114), until="last_standing"))
    assert not stays(third_to_speak(FAIR, (2, 120, 140, 115, 114), until="first_broke"))


def test_a_hint_that_plays_for_the_game_says_so():
    advice = cc.advise(third_to_speak(POOR, (99, 106, 94, 96, 96), number=20, hands=20), effort=0.3)
    assert str(advice).startswith("Stay. It is the last hand, and you are 12 chips behind.")
    assert not advice.others[0].equal
    assert "than passing" not in advice.details  # the sum of chips would speak for passing
