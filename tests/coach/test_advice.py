"""Hints: legal, blind to unseen cards, and in round words."""

import random
import re
from copy import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import bourre_deck, games, pedro_deck, play, random_steps

import cajun_cards as cc
from cajun_cards.bots.sampling import Sampler
from cajun_cards.coach.rounding import amount, how_often, so_many
from cajun_cards.coach.study import Estimate

rngs = st.integers(0, 2**32).map(random.Random)


@settings(max_examples=settings().max_examples // 3)
@given(games, rngs)
def test_every_decision_gets_a_legal_step_from_the_view_alone(game, rng):
    for _ in random_steps(game, rng):
        if game.turn is not None and rng.random() < 0.4:
            view, trial = game.view(game.turn), copy(game)
            advice = cc.advise(view, effort=0.01)
            assert advice == cc.advise(Sampler(view).sample(rng).view(game.turn), effort=0.01)
            assert all(0 <= chance <= 1 for chance in advice.chances.values())
            assert re.fullmatch(r"[A-Z].*[^.]\.", advice.reason)
            said = " ".join(map(str, [advice, advice.details, *advice.others]))
            assert not re.search(r"\d\.\d|%|None|\.\.", said)
            assert all(("about as good" in one.verdict) == one.equal for one in advice.others)
            assert {one.moves[0] for one in advice.others} <= {*view.legal_moves} - {advice.move}
            for move in advice.moves:
                trial.play(move)
            assert len(advice.moves) == (view.to_keep if view.phase == "keep" else 1)


def test_the_words_of_a_sure_stay_and_of_a_sweep():
    game = cc.new_game("booray", dealer=4)
    game.deal(bourre_deck(["Ah Kh Qh", "", "", "", "Ts Js Qs Ks As"], "2s"))
    play(game, "stay, pass, pass, pass")
    advice = cc.advise(game.view(4), effort=0.2)
    assert str(advice) == "Stay. Your trumps are sure of 5 tricks, so the pot is yours."
    assert str(advice.others[0]).startswith("Pass. It gives up a sure pot.")
    game = cc.new_game("pedro", dealer=3)
    game.deal(pedro_deck(["Ah Kh Qh Jh Th 2h", "", "", ""]))
    advice = cc.advise(game.view(0), effort=0.3)
    assert str(advice).startswith("Bid 14-28. Your hearts are worth it: A♥ K♥ Q♥ J♥ 10♥ 2♥.")
    assert "All 14 points score 28. Miss any, and you lose 14." in advice.details
    assert advice.chances["made"] > 0.9


def houma(deck, moves):
    game = cc.new_game("pedro-houma", dealer=3)
    game.deal(deck.split())
    play(game, moves)
    return game.view(game.turn)


def words_for(card, view):
    """All that a hint says of a card, whether it is the coach's choice or not."""
    advice = cc.advise(view, effort=0.3)
    return next(str(one) for one in (advice, *advice.others) if str(one.moves[0]) == card)


def test_a_pedro_with_two_opponents_to_play_after_it_is_at_risk():
    deck = (
        "Ac 9d 8c 6s Kh 6c 7d 6h 7c 4d 8d Qd Jc Th 2s Qh Td Qc Kc 9c Qs Js Jd 5c 7h 3h "
        "3s Ad 8h 9h Tc Ah Kd 4c 3d 5s 7s 2d 4h 2h 5d 8s 9s 6d 5h Jh As 4s 3c 2c Ks Ts"
    )
    said = words_for("5d", houma(deck, "pass, pass, pass, bid 7, trump d, keep Ks, 3d"))
    assert "It risks your Pedro" in said


def test_a_pedro_that_is_thrown_away_is_accounted_for():
    deck = (
        "5h 7d Jc Qh 3d Kh 3h 7c Ts 3c 6s 6d 2c 9h 3s 8d Th Kc Qs Ah As 2d 2h Js 6c Ac "
        "8h 4s Qd Kd 7s 8s Qc 9s 2s 7h Jh Tc 4d 4h Ks 8c 6h 5d 9d 9c 5c 4c 5s Td Jd Ad"
    )
    tricks = "As, 2s, Ks, 4s, Qs, 6s, 3s, 5d, 7s, 9s, 4d, 6h, 4c, 4h, 8c, 5c, 8s"
    said = words_for("5s", houma(deck, f"bid 8, pass, bid 9, pass, trump s, keep 4c, {tricks}"))
    assert "It gives them your Pedro" in said


@pytest.mark.parametrize(
    ("chance", "error", "words"),
    [
        (0, 0, "almost never"),
        (0.06, 0.01, "about 1 time in 20"),
        (0.26, 0.01, "about 1 time in 4"),
        (0.34, 0.01, "about 1 time in 3"),
        (0.34, 0.05, "about 1 time in 4"),  # too roughly known for thirds
        (0.48, 0.01, "about half the time"),
        (0.79, 0.01, "about 4 times in 5"),
        (1, 0, "almost every time"),
    ],
)
def test_a_chance_is_stated_no_more_exactly_than_it_is_known(chance, error, words):
    assert how_often(Estimate(chance, error)) == words


def test_amounts_and_rare_chances_are_round():
    assert [amount(size, "chip") for size in (0.1, 0.6, 1.4, 12.6, 23, 1234)] == [
        "a fraction of a chip",
        *(f"about {size}" for size in ("half a chip", "1 chip", "13 chips", "25 chips")),
        "about 1,200 chips",
    ]
    assert [so_many(chance, "game") for chance in (0.41, 0.0052, 1e-9)] == [
        "about 2 games in 5",
        "about 1 game in 200",
        "less than 1 game in a million",
    ]


def test_what_it_cannot_advise_on():
    game = cc.new_game("pedro", seed=1, dealer=0)
    game.deal()
    with pytest.raises(cc.IllegalMoveError, match="not this seat's turn"):
        cc.advise(game.view(0))
    with pytest.raises(cc.RulesError, match="needs a view"):
        cc.advise(game)
    with pytest.raises(cc.RulesError, match="effort"):
        cc.advise(game.view(1), effort=0)


def test_higher_bids_are_listed_up_the_ladder():
    view = cc.position("pedro", "Kh 9h 4h Qs 7s 8d 3d 6c 2c", before=["bid 8"])
    advice = cc.advise(view, effort=0.1)
    assert [advice.move, *(one.moves[0] for one in advice.others)] == list(view.legal_moves)
