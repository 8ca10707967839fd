"""What the coach says of a move is so, however the cards lie and the hand goes on."""

import random
import re
from collections import Counter
from copy import copy

import pytest
from support import PRESETS, finish_hand

import cajun_cards as cc
from cajun_cards.coach.bourre import playing as bourre
from cajun_cards.coach.bourre.stakes import Stakes
from cajun_cards.coach.pedro import playing as pedro

KINDS = 15


def promises(words, move, before, game):
    """Each promise that some words make, and whether the rest of the hand kept it."""
    seat, end = before.seat, game.view(None)
    trick = next(iter(end.tricks[len(before.tricks) :]), None)
    cards = [one.card for one in trick.plays] if trick else []
    taken = [e for e in end.events if e.kind == "points_taken" and e.card in cards]
    ours = {e.card: e.points for e in taken if e.team == seat % 2}
    if "the trick is yours" in words:
        yield "own trick", trick.seat == seat
    if re.search("your team takes|partner is sure|safely drop", words):
        yield "team's trick", trick.seat % 2 == seat % 2
    if found := re.search(r"takes (?:the trick and )?(\d+) point", words):
        yield "points", sum(ours.values()) >= int(found[1])
    if re.search("points are safe|beat your Pedro|point is safe|scores for you", words):
        yield "point kept", move.card in ours
    if re.search("go to the other team|goes to them", words):
        yield "point lost", move.card not in ours
    if before.rules.game == "pedro" and move.kind == "play" and before.points_of(move.card):
        warned = re.search("at risk|, unless|go to the other team|goes to them", words)
        yield "no loss without warning", bool(warned or move.card in ours)
    yield from promises_of_the_pot(words, seat, game)
    if "only a trump can beat it" in words:
        yield "top card", trick.seat == seat or end.is_trump(trick.card)
    if re.search("You cannot beat|Let this trick go", words):
        yield "lost trick", trick.seat != seat
    if "win this trick with a Pedro" in words:
        yield "cover", trick.card.rank != 5 or trick.seat % 2 == seat % 2
    if re.search("one who has a trump must|(forces out|pulls) their trumps", words):
        later = [play for one in end.tricks[len(before.tricks) + 1 :] for play in one.plays]
        holders = {one.seat for one in later if end.is_trump(one.card)}
        yield "trumps pulled", all(end.is_trump(p.card) for p in trick.plays if p.seat in holders)


def promises_of_the_pot(words, seat, game):
    end = game.view(None)
    if "Safe." in words:
        yield "safe", seat not in game.sheet[-1].bourre
    if "Unopposed." in words:
        yield "unopposed", game.sheet[-1].winner == seat and not end.tricks
    if "Won." in words:
        yield "pot won", game.sheet[-1].winner == seat
    if "Gone." in words:
        yield "pot gone", end.tricks_won[seat] < max(end.tricks_won)
    if (found := re.search(r"Sure of (\d)", words)) and end.tricks:
        yield "sure tricks", end.tricks_won[seat] >= int(found[1])


def words_for(view, move):
    """What the coach would say of any move, with the facts that Bourré's figures rest on."""
    if view.rules.game == "pedro":
        return " ".join(pedro.fact(view, move)) if move.kind == "play" else ""
    if move.kind in ("pass", "widow"):
        return ""
    stakes = Stakes(view, move)
    flags = {"Safe.": stakes.is_safe, "Unopposed.": stakes.unopposed, "Gone.": stakes.pot_is_gone}
    flags |= {
        "Won.": stakes.has_pot or stakes.is_sure_of_pot,
        f"Sure of {stakes.sure}": stakes.sure,
    }
    fact = " ".join(bourre.fact(view, move)) if move.kind == "play" else ""
    return " ".join([fact, *(flag for flag, true in flags.items() if true)])


@pytest.mark.parametrize(
    ("deals", "least"), [(48, 1), pytest.param(600, 10, marks=pytest.mark.slow)]
)
def test_what_a_reason_promises_comes_true_however_the_hand_goes_on(deals, least):
    rng, kept = random.Random(1), Counter()
    for seed in range(deals):
        game = cc.new_game(PRESETS[seed % 6], seed=seed, **{"max_draw": 0} if seed % 6 < 3 else {})
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            for move in view.legal_moves:
                if words := not view.decided and words_for(view, move):
                    trial = copy(game)
                    trial.play(move)
                    finish_hand(trial, rng)
                    for promise, true in promises(words, move, view, trial):
                        assert true, (promise, words, move, view)
                        kept[promise] += 1
            game.play(rng.choice(view.legal_moves))
    assert len(kept) == KINDS
    assert min(kept.values()) >= least
