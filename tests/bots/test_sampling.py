"""Every sample looks to the seat just as the real game does, and the samples are fair."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import bourre_deck, every_view, games, pedro_deck, play, quick_examples, random_steps

import cajun_cards as cc
from cajun_cards.bots.sampling import Sampler
from cajun_cards.engine.cards import cards_of


def check_every_step(game, rng):
    for _ in random_steps(game, rng):
        for view in game.view(game.turn), rng.choice(every_view(game)):
            sample = Sampler(view).sample(rng)
            assert sample.view(view.seat) == view
            assert sorted(sample.decks.deck) == list(range(52))


@quick_examples(8)
@given(games, st.integers(0, 2**32))
def test_a_sample_replays_to_an_equal_view(game, seed):
    check_every_step(game, random.Random(seed))


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 150), marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("preset", "house"),
    [
        ("booray", {"players": 8}),
        ("bourre-classic", {"players": 8, "need_trump": True}),
        ("bourre-classic", {"players": 2, "must_trump": False}),
        ("bourre-family", {}),
        ("pedro", {"follow": "or_trump"}),
    ],
)
def test_empty_stocks_cinches_and_widows_replay_too(preset, house, seeds):
    for seed in seeds:
        check_every_step(cc.new_game(preset, seed=seed, hands=2, **house), random.Random(seed))


def hands_of(game, seat, seen_by, count=300):
    """What `seat` holds now, in each of many samples."""
    sampler, rng = Sampler(game.view(seen_by)), random.Random(1)
    return (set(map(str, cards_of(sampler.sample(rng).held[seat]))) for _ in range(count))


def heads_up(hands, moves, turned="2s", preset="booray", **house):
    game = cc.new_game(preset, players=2, dealer=1, trump_card="stock", **house)
    game.deal(bourre_deck(hands, turned))
    play(game, moves)
    return game


def test_a_void_and_a_failure_to_trump_are_remembered():
    game = heads_up(["Qh", "Ad"], "stay, stay, draw, draw, Qh, Ad")
    assert {card[1] for hand in hands_of(game, 1, 0) for card in hand} == {"c", "d"}


@pytest.mark.parametrize(("must_beat", "possible"), [(True, set()), (False, {"Kh", "Ah"})])
def test_a_failure_to_beat_counts_only_under_must_beat(must_beat, possible):
    game = heads_up(["Qh", "4h"], "stay, stay, draw, draw, Qh, 4h", must_beat=must_beat)
    assert set().union(*hands_of(game, 1, 0)) & {"Kh", "Ah"} == possible


@pytest.mark.parametrize("need_trump", [True, False])
def test_staying_shows_a_trump_only_under_need_trump(need_trump):
    game = heads_up(["3s", "4s"], "stay", need_trump=need_trump)
    trumps = [any(card[1] == "s" for card in hand) for hand in hands_of(game, 0, 1)]
    assert all(trumps) is need_trump


@pytest.mark.parametrize(
    ("cinch", "moves", "denied"),
    [("lead_ace", "Ks", {"As", "Qs"}), ("full", "Ac, 2c, 8s", {"As", "Ks"})],
)
@pytest.mark.parametrize("in_force", [True, False])
def test_a_lower_lead_denies_a_cinch(cinch, moves, denied, in_force):
    hands = ["Ac Ks 8s 2h 3h", "2c 3s 4s 5s 6s"]
    game = heads_up(hands, f"stay, stay, draw, draw, {moves}", cinch=cinch if in_force else "none")
    assert any(hand >= denied for hand in hands_of(game, 0, 1, count=2500)) is not in_force


def test_pedro_draw_counts_fix_the_trumps_kept_and_all_fourteen_are_held():
    game = cc.new_game("pedro", dealer=3)
    game.deal(pedro_deck(["Ah Kh", "Qh Jh Th 9h 8h", "7h", "6h"]))
    play(game, "bid 7, pass, pass, pass, trump h")
    trumps = Counter(
        sum(card[1] == "h" or card == "5d" for card in hand) for hand in hands_of(game, 1, 0)
    )
    assert set(trumps) == {5, 6}


def test_unseen_cards_are_spread_evenly():
    game = heads_up(["Qh", "4h"], "stay")
    seen = Counter(card for hand in hands_of(game, 0, 1, count=4600) for card in hand)
    assert len(seen) == 46
    assert sum((count - 500) ** 2 / 500 for count in seen.values()) < 80  # 41 is usual


def test_there_is_nothing_to_sample_before_the_deal():
    with pytest.raises(cc.IllegalMoveError, match="No hand has been dealt"):
        Sampler(cc.new_game("pedro").view(0))
