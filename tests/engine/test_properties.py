"""What holds at every step of every game, under any house rules."""

import dataclasses
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import DECK, bourre_games, every_view, games, pedro_games, quick_examples, random_steps

import cajun_cards as cc
from cajun_cards.engine.cards import deck_mask
from cajun_cards.text.per_game import narrator_for, result_of
from cajun_cards.text.results import chips_moved

rngs = st.integers(0, 2**32).map(random.Random)


@given(bourre_games, rngs)
def test_chips_are_conserved_and_each_movement_is_an_event(game, rng):
    for _ in random_steps(game, rng):
        assert (
            sum(game.scores) - sum(game.debts) + game.pot == game.rules.players * game.rules.chips
        )
        assert min(*game.scores, game.pot) >= 0
        chips = list(list(game.history())[-1].opening.scores)
        for seat, _, amount in filter(None, map(chips_moved, game.view(None).events)):
            chips[seat] += amount
        for event in game.view(None).events:
            if event.kind == "rebought":
                chips[event.seat] += event.chips
        assert tuple(chips) == game.scores
        assert game.rules.rebuy or not any(game.debts)
    assert game.pot == 0
    assert {game.balances[seat] for seat in game.winners} == {max(game.balances)}


@given(bourre_games, rngs)
def test_each_bourre_card_is_in_one_place(game, rng):
    for _ in random_steps(game, rng):
        hand = game._hand
        places = [
            *hand.held,
            deck_mask(hand.stock),
            hand.muck,
            hand.widow,
            hand.gone,
            hand.on_table,
        ]
        assert sum(place.bit_count() for place in places) == 52
        assert sum(places) == 2**52 - 1


@given(pedro_games, rngs)
def test_pedro_hands_total_fourteen_and_every_trump_is_seen(game, rng):
    for _ in random_steps(game, rng):
        views = every_view(game)
        view = views[-1]
        cards = [card for seat in views for card in (*seat.hand, *seat.pick)]
        cards += [event.card for event in view.events if event.kind in ("played", "buried")]
        assert len(cards) == len(set(cards))
        if view.trump is not None:
            trumps = [
                c
                for c in cards
                if c.suit == view.trump or (c.rank, c.suit.red) == (5, view.trump.red)
            ]
            assert len(trumps) == 14
            assert max(view.hand_sizes) <= 6
        if game.turn is None:
            assert (sum(view.points), len(view.tricks), len(cards)) == (
                14,
                6,
                24 + len(view.buried),
            )
            assert view.points == game.sheet[-1].points


@given(games, rngs)
def test_there_is_always_a_move_and_only_for_the_mover(game, rng):
    for _ in random_steps(game, rng):
        moves = game.legal_moves()
        assert bool(moves) == (game.turn is not None)
        assert [cc.Move.parse(str(move)) for move in moves] == list(moves)
        for view in every_view(game):
            assert view.legal_moves == (moves if view.seat == game.turn else ())


@quick_examples(12)
@given(games, rngs)
def test_any_other_move_is_refused_in_words_and_changes_nothing(game, rng):
    others = ["pass", "stay", "widow", "draw", "bid 1", "bid 9", "bid 15", "bid 14-28", "trump c"]
    others += ["bid 28-56"]
    for _ in random_steps(game, rng):
        before = game.view(game.turn)
        cards = [*map(str, before.hand), rng.choice(DECK)]
        tries = others + [f"{verb} {card}" for verb in ("play", "keep", "bury") for card in cards]
        for move in map(cc.Move.parse, [*tries, "draw " + " ".join(set(cards[:3]))]):
            if move in game.legal_moves():
                assert game.why_not(move) is None
            else:
                with pytest.raises(cc.IllegalMoveError, match=r"^[A-Z].*\.$"):
                    game.play(move)
        assert game.view(game.turn) == before


@quick_examples(12)
@given(games, rngs)
def test_records_round_trip_at_every_step(game, rng):
    for _ in random_steps(game, rng):
        record = cc.dumps(game)
        loaded = cc.loads(record)
        assert cc.dumps(loaded) == record
        assert (loaded.view(game.turn), loaded.winners) == (game.view(game.turn), game.winners)
        finished = json.loads(cc.dumps(game, finished_only=True))["hands"]
        assert finished == json.loads(record)["hands"][: len(game.sheet)]


@given(games, rngs)
def test_undo_retraces_every_move(game, rng):
    steps = random_steps(game, rng)
    before_moves = [(cc.dumps(game), game.view(game.turn)) for _ in steps if game.turn is not None]
    for expected in reversed(before_moves):
        game.undo()
        assert (cc.dumps(game), game.view(game.turn)) == expected
        assert not game.over


def cards_in(value):
    if isinstance(value, cc.Card):
        return {str(value)}
    if dataclasses.is_dataclass(value):
        return cards_in([getattr(value, field.name) for field in dataclasses.fields(value)])
    if isinstance(value, str) or not hasattr(value, "__len__"):
        return set()
    return set().union(*map(cards_in, value))


@quick_examples(12)
@given(games, rngs)
def test_a_view_names_no_card_that_its_seat_has_not_seen(game, rng):
    for _ in random_steps(game, rng):
        hand = game._hand
        if not hand.moves:
            handled = [0] * len(game.names)
        for seat, held in enumerate(hand.held):
            handled[seat] |= held
        if game.rules.game == "pedro" and hand.drawn[game.dealer]:
            handled[game.dealer] |= deck_mask(hand.decks.deck[-hand.drawn[game.dealer] :])
        public = {str(move.card) for move in hand.moves if move.kind in ("play", "bury")}
        public |= cards_in(getattr(game.view(None), "turned", None))
        for view, own in zip(every_view(game), [*handled, 0], strict=True):
            assert cards_in(view) <= public | {c for i, c in enumerate(DECK) if own >> i & 1}


@quick_examples(12)
@given(games, rngs)
def test_changing_unseen_cards_never_changes_a_view(game, rng):
    compared = 0
    for _ in random_steps(game, rng):
        view = rng.choice(every_view(game))
        record = json.loads(cc.dumps(game))
        unseen = sorted(set(DECK) - cards_in(view))
        moved = rng.sample(unseen, min(len(unseen), rng.choice([2, 2, 3, 52])))
        swap = dict(zip(moved, moved[1:] + moved[:1], strict=True))

        def swapped(words, swap=swap):
            return " ".join(swap.get(word, word) for word in words.split())

        hand = record["hands"][-1]
        hand |= {name: swapped(hand[name]) for name in ("deck", "reshuffle") if name in hand}
        hand["moves"] = [swapped(move) for move in hand["moves"]]
        try:
            twin = cc.loads(json.dumps(record))
        except cc.RecordError:
            continue  # with those cards, someone could not have played as they did
        if twin.view(None).events == game.view(None).events:
            compared += 1
            assert twin.view(view.seat) == view
    assert compared


@given(games, rngs)
def test_a_results_arithmetic_adds_up(game, rng):
    narrator = narrator_for(game.rules, game.names, you=0)
    for _ in random_steps(game, rng):
        view = game.view(0)
        result = result_of(view, narrator)
        assert (result is None) == (game.turn is not None)
        if result:
            assert all(result.lines)
            assert tuple(row.after for row in result.rows) == game.balances
            for row in result.rows:
                assert row.before + sum(amount for _, amount in row.amounts) == row.after
            untold = {event.kind for event in view.events if not narrator.tell(event)}
            assert untold <= {"choosing", "settled"}
