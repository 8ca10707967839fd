"""The expert's states play as the engine does.

Compiling them for these tests is slow, so the quick run calls the same functions in Python.
"""

import random
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import find, given
from hypothesis import strategies as st
from support import bourre_games, bourre_rules, pedro_games, pedro_rules

import cajun_cards as cc
from cajun_cards.bots.jit import new_record
from cajun_cards.bots.jit.kernels import kernel
from cajun_cards.bots.jit.rng import new_rng
from cajun_cards.bots.states.bourre import encoding as bourre_encoding
from cajun_cards.bots.states.bourre import state as bourre
from cajun_cards.bots.states.pedro import encoding as pedro_encoding
from cajun_cards.bots.states.pedro import state as pedro
from cajun_cards.engine.bits import WHOLE_DECK
from cajun_cards.engine.cards import deck_mask, mask_of
from cajun_cards.games.bourre import phases

PHASES = {
    "trump": phases.NAMING,
    "declare": phases.DECLARING,
    "draw": phases.DRAWING,
    "play": phases.PLAYING,
}
PEDRO_PHASES = {"bid": pedro.BIDDING, "trump": pedro.NAMING, "play": pedro.PLAYING}
rngs = st.integers(0, 2**32).map(random.Random)


def python_record(kind):
    """Python's own integers have methods that NumPy's lack."""
    record = new_record(kind)
    return SimpleNamespace(**{name: record[name].tolist() for name in record.dtype.names})


@pytest.fixture(scope="module", params=["python", pytest.param("numba", marks=pytest.mark.slow)])
def mode(request):
    """How to make a record, and how to get a function that Python can call on it."""
    if request.param == "python":
        return SimpleNamespace(new=python_record, run=lambda function: function)
    return SimpleNamespace(new=new_record, run=cache(kernel))


def offered(game):
    return mask_of(move.card for move in game.legal_moves())


@given(bourre_games, rngs)
def test_bourre_plays_and_settles_as_the_engine_does(mode, game, rng):
    game.deal()
    hand, seats, state = game._hand, game.view(None).dealt_in, mode.new(bourre.State)
    bourre_encoding.set_up(state, game.view(None))
    state.widow, state.stock, state.rng = hand.widow, deck_mask(hand.stock), 1
    state.held[: len(seats)] = [hand.held[seat] for seat in seats]
    while game.turn is not None:
        turn, phase = seats.index(game.turn), game.view(None).phase
        assert (state.turn, state.phase) == (turn, PHASES[phase])
        assert (state.held[turn], state.pot) == (hand.held[game.turn], game.pot)
        assert list(state.won[: len(seats)]) == [hand.won[seat] for seat in seats]
        moves = game.legal_moves()
        if phase == "play":
            assert mode.run(bourre.legal_cards)(state, state.held[turn]) == offered(game)
        elif phase == "declare":
            legal = sum(1 << bourre_encoding.number(move) for move in moves)
            assert mode.run(bourre.declarations)(state, state.held[turn]) == legal
        move = rng.choice([*moves, *(move for move in moves if move.kind == "stay")])
        game.play(move)
        if phase == "draw":  # the state draws at random, so leave it just the engine's cards
            state.stock = hand.held[seats[turn]] & ~int(state.held[turn])
        mode.run(bourre.apply_move)(state, bourre_encoding.number(move))

    assert state.phase == phases.DONE
    line = game.sheet[-1]
    saved = [int(state.waiver) * (seat in line.waivers) for seat in seats]
    own = [line.scores[seat] + waiver for seat, waiver in zip(seats, saved, strict=True)]
    sharers = [bool(chips) or game.rules.rebuy for chips in own]
    share = (line.next_pot - sum(saved)) / max(1, sum(sharers))
    if game.rules.dealer_antes:  # every waiver is the next dealer's saving
        own = [line.scores[seat] + sum(saved) * (seat == seats[0]) for seat in seats]
    expected = [chips + share * shares for chips, shares in zip(own, sharers, strict=True)]
    assert [mode.run(bourre.worth)(state, place) for place in range(len(seats))] == pytest.approx(
        expected
    )


def pedro_beside(mode, game, rng):
    """Play a hand on the engine and on a state, pausing before each card."""
    game.deal()
    hand, state = game._hand, mode.new(pedro.State)
    pedro_encoding.set_up(state, game.view(None), hand.seats)
    state.held[:], state.stock[:] = [hand.held[seat] for seat in hand.seats], list(hand.stock)
    while game.turn is not None and state.phase != pedro.DONE:
        moves, turn = game.legal_moves(), hand.seats.index(game.turn)
        if moves[0].kind == "keep":
            game.play(next(move for move in moves if state.held[turn] >> move.card.index & 1))
        elif moves[0].kind == "bury":
            game.play(next(move for move in moves if not state.held[turn] >> move.card.index & 1))
        else:
            assert (state.turn, state.phase) == (turn, PEDRO_PHASES[hand.phase])
            assert state.held[turn] == hand.held[game.turn]
            assert list(state.drawn) == [hand.drawn[seat] or 0 for seat in hand.seats]
            assert list(state.points) == [hand.points[seat % 2] for seat in hand.seats[:2]]
            if state.phase == pedro.BIDDING:
                ranks = (pedro_encoding.option(game.view(game.turn), move)[0] for move in moves)
                legal = mode.run(pedro.legal_bids)(state, state.held[turn])
                assert legal == sum(1 << rank for rank in ranks)
            if moves[0].kind == "play":
                yield state
            move = rng.choice(moves)
            mode.run(pedro.apply_move)(state, pedro_encoding.option(game.view(game.turn), move)[0])
            game.play(move)


@given(pedro_games, rngs)
def test_pedro_plays_and_scores_as_the_engine_does(mode, game, rng):
    for state in pedro_beside(mode, game, rng):
        assert mode.run(pedro.legal_cards)(state, state.held[state.turn]) == offered(game)
        assert not state.held[state.turn] & ~WHOLE_DECK
    while game.turn is not None:
        game.play(game.legal_moves()[0])
    first = (game.dealer + 1) % 2
    assert state.phase == pedro.DONE
    assert mode.run(pedro.gain)(state, 0) == game.scores[first] - game.scores[1 - first]


@pytest.mark.parametrize(("preset", "rules"), [("booray", bourre_rules), ("pedro", pedro_rules)])
def test_the_random_rules_leave_no_house_rule_out(preset, rules):
    """A rule that was never varied could be in the engine alone, and the tests above would pass."""
    assert set(find(rules(), bool)) == set(cc.new_game(preset).rules.settings())


def test_any_card_can_come_up():
    cards = 0
    for _ in range(2000):
        cards |= bourre.any_card(WHOLE_DECK, new_rng())
    assert cards == WHOLE_DECK
