"""What the sampler, the bots and the coach make of the house rules that no preset uses."""

import random

import pytest
from support import BOURRE_OPTIONS, PEDRO_OPTIONS, bourre_deck, pedro_deck, play
from test_regular import pedro_tricks
from test_sampling import check_every_step, hands_of, heads_up

import cajun_cards as cc
from cajun_cards.bots.expert.pedro.win_probability import payoffs
from cajun_cards.games.pedro.rules import FAMILY

levels = pytest.mark.parametrize("level", ["beginner", "regular", "expert"])
in_force = pytest.mark.parametrize("in_force", [True, False])
SWEEP = "Ah Kh Qh Jh Th 9h 2h"


def choice(level, game):
    return str(cc.bot(level, seed=1, effort=0.25).choose(game.view(game.turn)))


def bidding(hands, moves, **house):
    game = cc.new_game("pedro", dealer=3, **house)
    game.deal(pedro_deck(hands))
    play(game, moves)
    return game


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 15), marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("preset", "house"),
    [
        ("bourre-family", BOURRE_OPTIONS | {"chips": 12}),
        ("booray", BOURRE_OPTIONS | {"players": 8, "chips": 3}),
        ("pedro", PEDRO_OPTIONS),
        ("pedro-houma", PEDRO_OPTIONS),
    ],
)
def test_a_sample_replays_to_an_equal_view_with_them_all_in_force(preset, house, seeds):
    for seed in seeds:
        check_every_step(cc.new_game(preset, seed=seed, hands=2, **house), random.Random(seed))


def has_trump(hand):
    return any(card[1] == "h" or card == "5d" for card in hand)


@in_force
def test_a_pedro_player_who_did_not_trump_has_none(in_force):
    hearts, plain = ["Ah Kh", "", "Qh Jh"], ["As", "2d 3d 4d 6d 7d 8d", "", ""]
    game = pedro_tricks(hearts, "As, 2d", plain, must_trump=in_force)
    # Each kept no trump, as far as the draw shows, so any that they hold came from the stock.
    assert any(map(has_trump, hands_of(game, 1, 0))) is not in_force


@in_force
def test_a_bidder_who_led_a_plain_card_has_no_trump(in_force):
    house = {"first_lead": "trump" if in_force else "any"}
    game = pedro_tricks(["", "Ah Kh Qh", "Jh Th 9h 8h 7h"], "As", ["As", "", "", ""], **house)
    assert any(map(has_trump, hands_of(game, 0, 1))) is not in_force


@in_force
def test_a_bid_of_fourteen_shows_the_ace_and_deuce_of_trumps(in_force):
    moves = "bid 14, pass, pass, pass, trump h"
    game = bidding(["Ah Kh 2h", "Qh", "", ""], moves, ace_and_deuce=in_force)
    assert all(hand >= {"Ah", "2h"} for hand in hands_of(game, 0, 1)) is in_force


@pytest.mark.parametrize(("cinch", "possible"), [("run", False), ("lead_ace", True)])
def test_a_plain_lead_after_the_ace_denies_a_run(cinch, possible):
    game = heads_up(["As 8s 2h 3h 4h", "3s 4s 5s 6s 7s"], "stay, stay, draw, draw", cinch=cinch)
    play(game, "As, 3s, 2h")
    assert any(hand >= {"Ks", "Qs"} for hand in hands_of(game, 0, 1, count=2500)) is possible


def naming(hand):
    game = cc.new_game("booray", dealer=4, trump_card="named")
    game.deal(bourre_deck(["", "", "", "", hand]))
    return game


@levels
@pytest.mark.parametrize(("hand", "suit"), [("As 4h 9h Jh Qh", "h"), ("As Ks 2h 3h Ad", "s")])
def test_a_dealer_names_the_longest_and_highest_suit(level, hand, suit):
    assert choice(level, naming(hand)) == f"trump {suit}"


def test_the_coach_says_why_to_name_a_suit():
    advice = cc.advise(naming("As Ks Qs 3h 4h").view(4), effort=0.25)
    assert str(advice).startswith(
        "Name spades. That gives you 3 trumps, including the A♠. You are sure of 3 tricks."
    )


@levels
def test_a_bid_for_every_point_is_played_in_the_suit_of_the_ace_and_deuce(level):
    hands = ["Ah Kh Qh Jh Th As 2s 3c 4c", "", "", ""]
    game = bidding(hands, "bid 14, pass, pass, pass", ace_and_deuce=True)
    assert choice(level, game) == "trump s"


@pytest.mark.parametrize("level", ["regular", "expert"])
@pytest.mark.parametrize(
    ("hand", "move"), [(SWEEP, "bid 28-56"), ("3c 4c 7c 3d 6d 4h 7h 3s 6s", "pass")]
)
def test_twenty_eight_is_bid_on_a_sweep_and_not_on_nothing(level, hand, move):
    assert choice(level, bidding(["", hand, "", ""], "bid 14", twenty_eight=True)) == move


def chance(going_out, scores, bidders, taken):
    """Team 0's chance of the game, after a hand with a bid of 7."""
    return payoffs(FAMILY.changed({"going_out": going_out}), scores, 0, 0)[bidders, 7, taken, 2]


def test_the_expert_plays_for_the_ending_in_force():
    both_out = (50, 45), 1, 7
    assert (chance("bidders", *both_out), chance("higher", *both_out)) == (0, 1)
    assert chance("own_bid", *both_out) == 0
    there_in_defense = (50, 40), 1, 7
    assert chance("bidders", *there_in_defense) == 1
    assert 0.3 < chance("own_bid", *there_in_defense) < 0.8
