"""The beginner: always legal, never absurd, and between random and regular."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from support import BOURRE_PRESETS, PEDRO_PRESETS, games, random_steps

import cajun_cards as cc
from cajun_cards.bots import LEVELS

BEGINNER = cc.bot("beginner", seed=1)
OFF_SUIT = {"c": "s", "s": "c", "d": "h", "h": "d"}


def decisions(preset, hands):
    """Each view and choice at a table of beginners."""
    for seed in range(hands):
        game = cc.new_game(preset, seed=seed)
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            move = BEGINNER.choose(view)
            yield view, move
            game.play(move)


def play_out(game, levels, seed):
    bots = [cc.bot(level, seed=8 * seed + seat) for seat, level in enumerate(levels)]
    while not game.over:
        game.deal()
        while game.turn is not None:
            game.play(bots[game.turn].choose(game.view(game.turn)))
    return game


@given(games)
def test_every_choice_is_legal(game):
    for _ in random_steps(game, Random(1)):
        if game.turn is not None:
            assert BEGINNER.choose(game.view(game.turn)) in game.legal_moves()


def test_a_choice_depends_on_the_seed_and_the_view_alone():
    views, moves = zip(*decisions("booray", 20), strict=True)
    same, other = cc.bot("beginner", seed=1), cc.bot("beginner", seed=2)
    assert tuple(map(same.choose, views[::-1])) == moves[::-1]
    assert tuple(map(other.choose, views)) != moves


def test_is_listed_between_random_and_regular():
    assert list(LEVELS)[:3] == ["random", "beginner", "regular"]


@pytest.mark.parametrize("preset", BOURRE_PRESETS)
def test_nothing_absurd_in_bourre(preset):
    seen = Counter()
    for view, move in decisions(preset, 300):
        trumps = [card for card in view.hand if card.suit == view.trump]
        unopposed = len(view.passed) == len(view.dealt_in) - 1
        seen[move.kind] += 1
        if move.kind == "draw":
            assert not any(card in trumps or card.rank == 14 for card in move.cards)
        elif move.kind == "stay":
            assert trumps or unopposed
        elif move.kind == "pass" and any(legal.kind == "stay" for legal in view.legal_moves):
            assert not unopposed
            assert len(trumps) < 2
            assert all(card.rank < 14 for card in trumps)
    assert min(seen["draw"], seen["stay"], seen["pass"]) > 100


def is_pedro(card, trump):
    return card.rank == 5 and card.suit in (trump, OFF_SUIT[trump])


def is_trump(card, trump):
    return card.suit == trump or is_pedro(card, trump)


@pytest.mark.parametrize(
    "preset", ["pedro", "pedro-houma", pytest.param("pedro-thibodaux", marks=pytest.mark.slow)]
)
def test_nothing_absurd_in_pedro(preset):
    seen = Counter()
    for view, move in decisions(preset, 250):
        partner, trump = (view.seat + 2) % 4, view.trump
        if move.kind == "bid" and view.legal_moves[0].kind == "pass":
            seen["bid"] += 1
            assert move.points <= 8
            assert view.bidder != partner
        elif move.kind == "trump":
            assert sum(is_trump(card, move.suit) for card in view.hand) >= 2
        elif move.kind == "play":
            cards = [legal.card for legal in view.legal_moves]
            best = next((play.card for play in view.trick if play.seat == view.winning), None)
            partners_ace = view.winning == partner and best.rank == 14
            if partners_ace and best.suit != trump and not all(is_trump(c, trump) for c in cards):
                seen["partner's ace"] += 1
                assert not is_trump(move.card, trump)
            if is_pedro(move.card, trump) and not all(is_pedro(card, trump) for card in cards):
                seen["pedro"] += 1
                assert (partners_ace and best.suit == trump) or len(view.trick) == 3
                theirs = view.winning != partner and is_trump(best, trump)
                assert not (theirs and (best.rank, best.suit == trump) > (5, False))
    assert min(seen["bid"], seen["partner's ace"], seen["pedro"]) > 20


@pytest.mark.parametrize("preset", PEDRO_PRESETS)
def test_a_table_of_beginners_reaches_the_target(preset):
    for seed in range(8):
        game = play_out(cc.new_game(preset, seed=seed, hands=60), ["beginner"] * 4, seed)
        assert max(game.scores) >= 52


PAIRS = pytest.mark.parametrize(
    ("better", "worse"), [("beginner", "random"), ("regular", "beginner")]
)


@PAIRS
def test_order_of_strength_in_pedro(better, worse):
    wins = 0
    for seed in range(40):
        team = seed % 2
        levels = [better if seat % 2 == team else worse for seat in range(4)]
        game = play_out(cc.new_game("pedro", seed=seed // 2, hands=30), levels, seed)
        wins += game.winners == (team, team + 2)
    assert wins >= 30


@PAIRS
@pytest.mark.parametrize("preset", BOURRE_PRESETS)
@pytest.mark.parametrize("hands", [100, pytest.param(500, marks=pytest.mark.slow)])
def test_order_of_strength_in_bourre(better, worse, preset, hands):
    """One seat plays the same deals at each level, among players of the worse."""
    gain = 0
    for seed in range(hands):
        for level, sign in ((better, 1), (worse, -1)):
            game = cc.new_game(preset, seed=seed, hands=1)
            play_out(game, [level] + [worse] * (game.rules.players - 1), seed)
            gain += sign * game.scores[0] / game.rules.ante
    assert gain / hands > 0.1
