"""OpenSpiel's ISMCTS as a bot: legal, repeatable, and alive to the stakes."""

from random import Random

import numpy as np
import pyspiel
import pytest
from hypothesis import given, settings
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from support import bourre_deck, games, play, random_steps

import cajun_cards as cc
from cajun_cards.bots.sampling import Sampler
from cajun_cards.openspiel import ismcts, state_for


def first_view(preset, seed=1):
    game = cc.new_game(preset, seed=seed)
    game.deal()
    return game.view(game.turn)


@pytest.mark.parametrize("asked", [0.15, pytest.param(1, marks=pytest.mark.slow)])
@settings(max_examples=15)
@given(games)
def test_every_choice_is_legal(asked, game):
    bot, rng = ismcts(1, effort=0.05), Random(2)
    for _ in random_steps(game, Random(1)):
        if game.turn is not None and rng.random() < asked:
            assert bot.choose(game.view(game.turn)) in game.legal_moves()


def test_a_choice_depends_on_the_seed_and_the_view_alone():
    views = [first_view("pedro", seed) for seed in range(8)]
    bot = ismcts(1, effort=0.2)
    choices = [bot.choose(view) for view in views]
    bot.warm_up()
    assert [bot.choose(view) for view in reversed(views)] == choices[::-1]
    assert [ismcts(2, effort=0.2).choose(view) for view in views] != choices


@pytest.mark.parametrize(("penalty", "expected"), [(0, "stay"), (90, "pass")])
def test_weighs_the_real_penalty(penalty, expected):
    game = cc.new_game("booray", players=3, dealer=2, penalty=penalty)
    game.deal(bourre_deck(["", "", "9s 8h 4h 7d 3d"], turned="6s"))
    play(game, "stay, stay")
    assert str(ismcts(1, effort=4).choose(game.view(2))) == expected


def test_effort_scales_the_search(monkeypatch):
    worlds, sample = [], Sampler.sample
    monkeypatch.setattr(Sampler, "sample", lambda *given: worlds.append(1) or sample(*given))
    ismcts(1).choose(first_view("booray"))
    usual = len(worlds)
    ismcts(1, effort=3).choose(first_view("booray"))
    assert (len(worlds) - usual) / usual == pytest.approx(3, rel=0.1)


def test_bad_input_is_refused():
    with pytest.raises(cc.RulesError, match="effort"):
        ismcts(1, effort=0)
    with pytest.raises(cc.IllegalMoveError, match="turn"):
        ismcts(1).choose(cc.new_game("pedro").view(0))


@pytest.mark.parametrize("preset", ["bourre-classic", "pedro"])
def test_openspiels_search_plays_a_hand_with_no_help(preset):
    state, chance = state_for(first_view(preset), seed=1), np.random.RandomState(1)
    bot = ISMCTSBot(state.get_game(), RandomRolloutEvaluator(1, chance), 5, 3, random_state=chance)
    bot.set_resampler(lambda root, seat: root.resample_from_infostate(seat, chance.uniform))
    while not state.is_terminal():
        state.apply_action_with_legality_check(bot.step(state))
    assert state.current_player() == pyspiel.PlayerId.TERMINAL
    assert sum(state.returns()) == pytest.approx(0)


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "hands"), [("booray", 100), ("pedro", 20)])
def test_beats_random_play(preset, hands):
    lead = 0
    for seed in range(hands):
        game = cc.new_game(preset, seed=seed, hands=1)
        ours = (0, 2) if preset == "pedro" else (0,)
        game.deal()
        while game.turn is not None:
            bot = ismcts(seed) if game.turn in ours else cc.bot("random", seed=seed)
            game.play(bot.choose(game.view(game.turn)))
        lead += game.scores[0] - sum(game.scores) / len(game.scores)
    assert lead / hands > 0.5


def test_does_not_bid_wildly():
    moves = [ismcts(1).choose(first_view("pedro", seed)) for seed in range(12)]
    assert sum(move.kind == "bid" and move.points > 8 for move in moves) <= 2
