"""Hints: legal, blind to unseen cards, and true to the cards as they really lie."""

import random
import re
from collections import Counter
from copy import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import PRESETS, bourre_deck, finish_hand, games, pedro_deck, play, random_steps

import cajun_cards as cc
from cajun_cards.bots.sampling import Sampler
from cajun_cards.coach.bourre import reasons as bourre_reasons
from cajun_cards.coach.chances import percent
from cajun_cards.coach.pedro import reasons as pedro_reasons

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
            assert ". " not in advice.reason
            for move in advice.moves:
                trial.play(move)
            assert len(advice.moves) == (view.to_keep if view.phase == "keep" else 1)


def test_the_words_of_a_sure_stay_and_of_a_sweep():
    game = cc.new_game("booray", dealer=4)
    game.deal(bourre_deck(["Ah Kh Qh", "", "", "", "Ts Js Qs Ks As"], "2s"))
    play(game, "stay, pass, pass, pass")
    assert str(cc.advise(game.view(4))) == (
        "Stay. You take the pot over 99% of the time and cannot go bourré. "
        "Your trumps are sure of 5 tricks."
    )
    game = cc.new_game("pedro", dealer=3)
    game.deal(pedro_deck(["Ah Kh Qh Jh Th 2h", "", "", ""]))
    advice = cc.advise(game.view(0))
    assert str(advice.move) == "bid 14-28"
    assert (
        advice.numbers == f"You make 14-28 in hearts {percent(advice.chances['made'])} of the time."
    )
    assert advice.chances["made"] > 0.95
    assert advice.reason == "Your trumps would be A♥ K♥ Q♥ J♥ 10♥ 2♥."


def test_a_sampled_chance_is_never_called_certain():
    assert [percent(p) for p in (0, 0.001, 0.414, 0.999, 1)] == [
        "under 1%",
        "under 1%",
        "41%",
        "over 99%",
        "over 99%",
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


def promises(sentence, before, game):
    """Each promise that a sentence makes, and whether the rest of the hand kept it."""
    seat, end = before.seat, game.view(None)
    trick = next(iter(end.tricks[len(before.tricks) :]), None)
    if "the trick is yours" in sentence:
        yield "own trick", trick.seat == seat
    if re.search("your team takes|partner is sure|Nobody can beat it, so if", sentence):
        yield "team's trick", trick.seat % 2 == seat % 2
    if found := re.search(r"(?:trick and|this scores) (\d+) point", sentence):
        cards = [one.card for one in trick.plays]
        taken = [e for e in end.events if e.kind == "points_taken" and e.card in cards]
        yield "points", sum(e.points for e in taken if e.team == seat % 2) >= int(found[1])
    if "only a trump can beat it" in sentence:
        yield "top card", trick.seat == seat or end.is_trump(trick.card)
    if "Nothing that you may play beats" in sentence:
        yield "lost trick", trick.seat != seat
    if "win this trick with a Pedro" in sentence:
        yield "cover", trick.card.rank != 5 or trick.seat == seat
    if "Safe." in sentence:
        yield "safe", seat not in game.sheet[-1].bourre
    if "you win without playing" in sentence:
        yield "unopposed", game.sheet[-1].winner == seat and not end.tricks
    if (found := re.search(r"sure of (a|\d) trick", sentence)) and end.tricks:
        yield "sure tricks", end.tricks_won[seat] >= int(found[1].replace("a", "1"))


def reason_for(view, move):
    """The coach's reason for any move. It is only asked for one where there is a choice."""
    choice = len(view.legal_moves) > 1
    if view.rules.game == "pedro":
        return pedro_reasons.reason(view, [move], cc.Suit.HEARTS) if choice else ""
    sentence = bourre_reasons.reason(view, move) if choice else ""
    return sentence + " Safe." * bourre_reasons.is_safe(view, move)


@pytest.mark.parametrize(
    ("deals", "least"), [(48, 1), pytest.param(180, 5, marks=pytest.mark.slow)]
)
def test_what_a_reason_promises_comes_true_however_the_hand_goes_on(deals, least):
    rng, kept = random.Random(1), Counter()
    for seed in range(deals):
        game = cc.new_game(PRESETS[seed % 6], seed=seed, **{"max_draw": 0} if seed % 6 < 3 else {})
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            for move in view.legal_moves:
                sentence = reason_for(view, move)
                trial = copy(game)
                trial.play(move)
                finish_hand(trial, rng)
                for promise, true in promises(sentence, view, trial):
                    assert true, (sentence, move, view)
                    kept[promise] += 1
            game.play(rng.choice(view.legal_moves))
    assert len(kept) == 9
    assert min(kept.values()) >= least
