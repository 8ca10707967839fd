"""The expert's compiled tables play as the engine does, and its solver is exact."""

import copy
import random

import numba
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import bourre_games, pedro_games

import cajun_cards as cc
from cajun_cards.bots.expert.bourre import encoding as bourre_encoding
from cajun_cards.bots.expert.bourre import table as bourre
from cajun_cards.bots.expert.pedro import encoding as pedro_encoding
from cajun_cards.bots.expert.pedro import solver
from cajun_cards.bots.expert.pedro import table as pedro
from cajun_cards.bots.expert.policy import fresh_dice
from cajun_cards.bots.expert.rollout import DONE
from cajun_cards.bots.jit import blank, kernel
from cajun_cards.engine.bits import WHOLE_DECK
from cajun_cards.engine.cards import deck_mask, mask_of

rngs = st.integers(0, 2**32).map(random.Random)

bourre_make, bourre_cards, bourre_worth = map(
    kernel, (bourre.make, bourre.legal_cards, bourre.worth)
)
declarations = kernel(bourre.declarations)
pedro_make, pedro_cards, pedro_gain = map(kernel, (pedro.make, pedro.legal_cards, pedro.gain))
take_up, solve = kernel(solver.take_up), kernel(solver.solve)


def offered(game):
    return mask_of(move.card for move in game.legal_moves())


@given(bourre_games, rngs)
def test_bourre_plays_and_settles_as_the_engine_does(game, rng):
    game.deal()
    hand, seats, table = game._hand, game.view(None).dealt_in, blank(bourre.Table)
    bourre_encoding.set_up(table, game.view(None))
    table.widow, table.stock, table.dice = hand.widow, deck_mask(hand.stock), 1
    table.held[: len(seats)] = [hand.held[seat] for seat in seats]
    while game.turn is not None:
        turn, phase = seats.index(game.turn), game.view(None).phase
        assert (table.turn, table.phase) == (turn, ["declare", "draw", "play"].index(phase))
        assert (table.held[turn], table.pot) == (hand.held[game.turn], game.pot)
        moves = game.legal_moves()
        if phase == "play":
            assert bourre_cards(table, table.held[turn]) == offered(game)
        elif phase == "declare":
            legal = sum(1 << bourre_encoding.number(move) for move in moves)
            assert declarations(table, table.held[turn]) == legal
        move = rng.choice([*moves, *(move for move in moves if move.kind == "stay")])
        game.play(move)
        if phase == "draw":  # the table draws at random, so leave it just the engine's cards
            table.stock = hand.held[seats[turn]] & ~int(table.held[turn])
        bourre_make(table, bourre_encoding.number(move))

    assert table.phase == DONE
    line = game.sheet[-1]
    saved = [int(table.waiver) * (seat in line.waivers) for seat in seats]
    own = [line.scores[seat] + waiver for seat, waiver in zip(seats, saved, strict=True)]
    share = (line.next_pot - sum(saved)) / max(1, sum(map(bool, own)))
    expected = [chips and chips + share for chips in own]
    assert [bourre_worth(table, place) for place in range(len(seats))] == pytest.approx(expected)


def pedro_beside(game, rng):
    """Play a hand on the engine and on a table, pausing before each card."""
    game.deal()
    hand, table = game._hand, blank(pedro.Table)
    pedro_encoding.set_up(table, game.view(None), hand.seats)
    table.held[:], table.stock[:] = [hand.held[seat] for seat in hand.seats], list(hand.stock)
    while game.turn is not None and table.phase != DONE:
        moves, turn = game.legal_moves(), hand.seats.index(game.turn)
        if moves[0].kind == "keep":
            game.play(next(move for move in moves if table.held[turn] >> move.card.index & 1))
        elif moves[0].kind == "bury":
            game.play(next(move for move in moves if not table.held[turn] >> move.card.index & 1))
        else:
            assert table.turn == turn
            if moves[0].kind == "play":
                yield table
            move = rng.choice(moves)
            pedro_make(table, pedro_encoding.option(game.view(game.turn), move)[0])
            game.play(move)


@given(pedro_games, rngs)
def test_pedro_plays_and_scores_as_the_engine_does(game, rng):
    for table in pedro_beside(game, rng):
        assert pedro_cards(table, table.held[table.turn]) == offered(game)
        assert not table.held[table.turn] & ~WHOLE_DECK
    while game.turn is not None:
        game.play(game.legal_moves()[0])
    first = (game.dealer + 1) % 2
    assert table.phase == DONE
    assert pedro_gain(table, 0) == game.scores[first] - game.scores[1 - first]


def brute_force(hand, team):
    """A team's points with best play by all, by trying everything on the engine."""
    if hand.turn is None:
        return hand.points[team]
    results = []
    for move in hand.legal:
        after = copy.copy(hand)
        after.play(hand.turn, move)
        results.append(brute_force(after, team))
    return max(results) if hand.turn % 2 == team else min(results)


@pytest.mark.parametrize("deuce", ["holder", "winner"])
@pytest.mark.parametrize("follow", ["strict", "or_trump", "free"])
@pytest.mark.parametrize(
    ("cards", "deals"), [(11, 25), pytest.param(13, 25, marks=pytest.mark.slow)]
)
def test_the_solver_agrees_with_brute_force(follow, deuce, cards, deals):
    brain, answers = blank(solver.Solver), set()
    for seed in range(deals):
        game = cc.new_game("pedro", seed=seed, dealer=3, follow=follow, deuce=deuce)
        fresh = True
        for table in pedro_beside(game, random.Random(seed)):
            if sum(game.view(None).hand_sizes) <= cards:
                if fresh:  # later positions reuse what was learnt, as they do in the search
                    take_up(brain, table)
                fresh, answer = False, solve(brain, table)
                assert answer == brute_force(game._hand, 0)
                answers.add(answer - table.points[0])
    assert len(answers) > 5


def test_any_card_can_come_up():
    @numba.njit
    def draws():
        cards = 0
        for _ in range(2000):
            cards |= bourre.any_card(WHOLE_DECK, fresh_dice())
        return cards

    assert draws() == WHOLE_DECK
