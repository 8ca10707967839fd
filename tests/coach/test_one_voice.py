"""The coach does not contradict itself: not in a hint, between hints, or in a review."""

import re
from copy import copy
from itertools import permutations
from pathlib import Path

import pytest
from support import bourre_deck, pedro_at_first_lead, pedro_deck, play

import cajun_cards as cc
from cajun_cards.book.hands import StoredHand
from cajun_cards.coach import search
from cajun_cards.coach.bourre.playing import fact
from cajun_cards.coach.grades import grade_move, has_one_answer
from cajun_cards.coach.pedro import wisdom
from cajun_cards.coach.pedro.coach import PedroCoach
from cajun_cards.engine.moves import PASS, NameTrump
from cajun_cards.text.named_games import NamedGame


def position(name):
    return cc.loads((Path(__file__).with_name("positions") / f"{name}.json").read_text())


def finished(game):
    while game.turn is not None:
        game.play(game.legal_moves()[0])
    return game


def test_a_pass_speaks_of_the_next_bid():
    game = position("pass-hint-names-another-bid")
    advice = cc.advise(game.view(game.turn), effort=0.3)
    assert (advice.move, str(game.legal_moves()[1])) == (PASS, "bid 9")
    assert re.findall(r"\d+", advice.reason) == ["9"]
    assert not re.search(r"\b1[1-4]\b", advice.details)


@pytest.mark.parametrize("first", ["pass", "widow"])
def test_the_sum_decides_whatever_the_expert_would_do(first, monkeypatch):
    game = position("widow-hint-sum-loses")
    steps = sorted(((move,) for move in game.legal_moves()), key=lambda one: one[0].kind != first)
    monkeypatch.setattr(search, "ranked_steps", lambda *_: steps)
    advice = cc.advise(game.view(game.turn), effort=0.3)
    against = "better" if advice.move == PASS else "worse"
    assert "In all, that is" in advice.details
    assert f"{against} than passing" not in advice.details


def test_clear_figures_overrule_the_expert(monkeypatch):
    game = cc.new_game("booray", dealer=1, players=2, max_draw=0)
    game.deal(bourre_deck(["As Ks 3s 9h 9d", ""], "2s"))
    play(game, "stay, stay, draw, draw")
    worst_first = [(cc.Move.parse(card),) for card in ("3s", "Ks")]
    monkeypatch.setattr(search, "ranked_steps", lambda *_: worst_first)
    assert str(cc.advise(game.view(0), effort=0.2).move) == "Ks"


def test_making_six_is_one_decision_and_the_hinted_cards_are_right_in_any_order():
    game = position("hinted-keep-graded-a-mistake")
    view = game.view(seat := game.turn)
    hinted = cc.advise(view, effort=0.05).moves
    assert len(hinted) > 1
    for order in list(permutations(hinted))[:: len(hinted)][-2:]:
        trial = copy(game)
        for at, move in enumerate(order):
            assert set(cc.advise(trial.view(seat), effort=0.05).moves) == set(order[at:])
            assert PedroCoach().start_of_step(trial.view(seat)) == (view, order[:at])
            trial.play(move)
        decisions = cc.review(finished(trial), effort=0.05).decisions
        (keep,) = (one for one in decisions if one.seat == seat and one.move.kind == "keep")
        assert (keep.moves, keep.grade, keep.loss, keep.best) == (order, "best", 0, keep.move)


def test_other_cards_are_graded_and_practiced_together():
    game = position("hinted-keep-graded-a-mistake")
    view = game.view(game.turn)
    kept = tuple(sorted(view.legal_moves, key=lambda move: move.card.rank)[: view.to_keep])
    decision = grade_move(view, kept, 1, 0.05)
    assert decision.grade != "best"
    assert kept in [one.moves for one in decision.advice.others]
    for move in kept:
        game.play(move)
    stored = StoredHand.of(NamedGame(game.rules), game.names, game.latest)
    assert (stored.last_view(), stored.last_step()) == (view, kept)


@pytest.mark.parametrize("preset", ["bourre-family", "pedro"])
@pytest.mark.parametrize(
    ("hands", "effort"), [(1, 0.05), pytest.param(3, 1, marks=pytest.mark.slow)], ids=str
)
def test_a_review_agrees_with_every_hint(preset, hands, effort):
    game = cc.new_game(preset, seed=3, hands=hands)
    while not game.over:
        game.deal()
        while game.turn is not None:
            advice = cc.advise(view := game.view(game.turn), effort=effort)
            for other in [one for one in advice.others if one.equal][:1]:
                decision = grade_move(view, other.moves, 1, effort)
                assert (decision.grade, decision.advice.moves) == ("fine", advice.moves)
            for move in advice.moves:
                game.play(move)
    decisions = cc.review(cc.loads(cc.dumps(game)), effort=effort).decisions
    assert {(one.grade, one.loss) for one in decisions} == {("best", 0)}


def test_a_high_card_is_never_called_low():
    game = position("queen-called-low")
    view = game.view(game.turn)
    said = [
        str(cc.advise(view, effort=0.05)),
        *(fact(view, one).reason for one in view.legal_moves),
    ]
    assert all("You cannot beat" in words and not re.search(r"\blow\b", words) for words in said)


def test_a_lead_with_two_right_answers_is_no_drill():
    hands = ["Ah Kh Qh 5h 5d 3c", "Jh Th 9h 4c 6c 7c", "8h 7h 6h 8c 9c Tc", "4h 3h 2h Jc Qc Kc"]
    assert not has_one_answer(pedro_at_first_lead("h", hands).view(0), 0.2)


def test_the_suit_that_was_bid_on_is_named_or_the_hint_says_why_not(monkeypatch):
    game = cc.new_game("pedro", dealer=3)
    game.deal(pedro_deck(["Ah Kh Qh 2h 3c 4d 7d 3s 4s", "", "", ""]))
    assert "Your hearts are worth it" in str(cc.advise(game.view(0), effort=0.1))
    play(game, "bid 8, pass, pass, pass")
    advice = cc.advise(game.view(0), effort=0.1)
    assert str(advice) == "Name hearts. They are your best suit: A♥ K♥ Q♥ 2♥."
    monkeypatch.setattr(wisdom, "best_suit", lambda *_: cc.Suit.CLUBS)
    advice = cc.advise(game.view(0), effort=0.1)
    assert advice.move == NameTrump(cc.Suit.HEARTS)
    assert advice.reason == "Clubs looked best, but this suit makes the bid more often."


def test_table_wisdom_is_kept_or_named():
    """The sayings are those that benchmarks/strong.py counts."""
    bot, met = cc.bot("regular"), 0
    for seed in range(12):
        game = cc.new_game("pedro", seed=seed)
        game.deal()
        while game.turn is not None:
            view = game.view(game.turn)
            if view.legal_moves[1:] and (expected := _expected(view)):
                advice, met = cc.advise(view, effort=0.03), met + 1
                if advice.move not in expected:
                    assert re.search("(usual lead|bid 7|safe now|plain lead), but", advice.reason)
            game.play(bot.choose(view))
    assert met >= 10


def _expected(view):
    moves = view.legal_moves
    if view.phase == "bid":
        suits = [{card.rank for card in view.hand if card.suit is suit} for suit in cc.Suit]
        applies = any(ranks >= {14, 2} for ranks in suits) and cc.Move.parse("bid 7") in moves
        return [move for move in moves if move != PASS] * applies
    if moves[0].kind != "play":
        return []
    pedros = [move for move in moves if view.points_of(move.card) == 5]
    trumped = [one.card.rank for one in view.trick if view.is_trump(one.card)]
    if not view.trick and not view.tricks:
        ace = [move for move in moves if view.is_trump(move.card) and move.card.rank == 14]
        return ace or [move for move in moves if not view.is_trump(move.card)] * (len(pedros) == 2)
    on_the_ace = len(view.trick) == 2 and view.winning == view.trick[0].seat and 14 in trumped
    return pedros * (on_the_ace or (len(view.trick) == 3 and not trumped))
