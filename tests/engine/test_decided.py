"""`view.decided`, against every way of playing on."""

import random
from copy import copy
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import (
    DECK,
    bourre_deck,
    bourre_rules,
    every_view,
    finish_hand,
    games,
    play,
    quick_examples,
)

import cajun_cards as cc
from cajun_cards.engine.moves import STAY
from cajun_cards.engine.play_out import finishing_moves
from cajun_cards.games.bourre.settlement import is_decided, standings

# Most hands of Bourré that are decided early have only two stayers.
TWO = {"players": 2}
two_handed = bourre_rules().map(lambda rules: cc.new_game("booray", seed=1, **rules | TWO))


def stakes(game):
    """All of a finished hand's line but the count of tricks, and how the game then stands."""
    line = game.sheet[-1]
    kept = {name: getattr(line, name) for name in line.__dataclass_fields__ if name != "tricks"}
    return tuple(kept.items()), game.scores, game.winners


def every_ending(game):
    if game.turn is None:
        return {stakes(game)}
    endings = set()
    for move in game.legal_moves():
        trial = copy(game)
        trial.play(move)
        endings |= every_ending(trial)
    return endings


def until_decided(game, rng):
    """Play a hand at random, and say whether it stopped with nothing left to play for."""
    game.deal(rng.sample(DECK, 52))
    while game.turn is not None and not game.decided:
        moves = game.legal_moves()
        game.play(STAY if STAY in moves else rng.choice(moves))
    return game.decided


def check_every_way_on(game, rng):
    played_out = copy(game)
    for move in finishing_moves(game):
        assert {view.decided for view in every_view(played_out)} == {True}
        played_out.play(move)
    assert played_out.turn is None
    assert not any(view.decided for view in every_view(played_out))
    # Four cards each can be played 300,000 ways, so a longer ending is cut down at random.
    while sum(game.view(None).hand_sizes) > 10:
        game.play(rng.choice(game.legal_moves()))
    assert every_ending(game) == {stakes(played_out)}


@quick_examples(25)
@given(games | two_handed, st.integers(0, 2**32))
def test_under_any_rules_a_decided_hand_ends_the_same_however_it_is_played(game, seed):
    rng = random.Random(seed)
    for _ in range(8):
        trial = copy(game)
        if until_decided(trial, rng):
            check_every_way_on(trial, rng)
            return


@pytest.mark.parametrize(("preset", "rules"), [("pedro", {}), ("booray", {"players": 2})])
def test_hands_do_get_decided_and_end_the_same(preset, rules):
    found = 0
    for seed in range(40):
        game, rng = cc.new_game(preset, seed=seed, **rules), random.Random(seed)
        if until_decided(game, rng):
            found += 1
            check_every_way_on(game, rng)
    assert found >= 2


@pytest.mark.parametrize(("size", "stayers"), [*product([4, 5], range(2, 6))])
def test_bourre_is_decided_exactly_when_no_share_of_the_last_tricks_matters(size, stayers):
    everyone = (1 << stayers) - 1
    for won in product(range(size), repeat=stayers):
        if (left := size - sum(won)) > 0:
            endings = {
                standings([had + rest.count(seat) for seat, had in enumerate(won)], everyone)
                for rest in product(range(stayers), repeat=left)
            }
            assert is_decided(won, left) == (len(endings) == 1)


def test_three_tricks_decide_nothing_while_someone_can_still_go_bourre():
    game = cc.new_game("booray", players=2, dealer=1, cinch="none")
    game.deal(bourre_deck(["As Ks Qs 2h 3h", "2d 3d 4d Ah Kh"], turned="2s"))
    play(game, "stay, stay, draw, draw, As, 2d, Ks, 3d, Qs, 4d, 2h")
    assert not game.view(None).decided
    with pytest.raises(cc.IllegalMoveError, match="nothing left to play for"):
        finishing_moves(game)
    game.play("Kh")
    assert game.view(None).decided
    assert [str(move) for move in finishing_moves(game)] == ["Ah", "3h"]
    game.undo()
    assert not game.view(None).decided


def test_pedro_is_decided_from_the_trick_that_takes_the_last_point():
    for seed in range(20):
        game, rng = cc.new_game("pedro", seed=seed), random.Random(seed)
        assert not game.view(None).decided
        decided = until_decided(game, rng)
        view = game.view(None)
        assert (sum(view.points), view.trick) == (14, ())
        assert any(view.points_of(one.card) for one in view.tricks[-1].plays)
        assert decided == (len(view.tricks) < 6)
        finish_hand(game, rng)
        assert not game.decided
