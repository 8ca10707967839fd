"""The coach's answers, as the browser is told them. Importing this loads Numba."""

from collections.abc import Sequence
from functools import lru_cache

from cajun_cards.coach import Advice, Decision, advise
from cajun_cards.coach.luck import SHUFFLE, luck_of
from cajun_cards.coach.replay import finished_hand, finished_hands, positions
from cajun_cards.coach.reviews import costliest, decisions_in, finest
from cajun_cards.engine.game import Game, HandLog
from cajun_cards.engine.hand import Hand
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.site.host import require_warm
from cajun_cards.site.review import types as sent
from cajun_cards.site.review.board import CAPTIONS, face_up, faces_of
from cajun_cards.table.frames import types as frames
from cajun_cards.text.knowledge import knowledge
from cajun_cards.text.move_text import cards_in, done, to_do
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.narration import Narrator, sentences
from cajun_cards.text.per_game import narrator_for
from cajun_cards.text.results import ending_of, share_out_of
from cajun_cards.text.rulebook import title_of
from cajun_cards.text.rules_link import query_of


def hint(view: View) -> frames.Advice:
    return _advice(advise(view))


def _advice(advice: Advice) -> frames.Advice:
    return {
        "move": str(advice.move),
        "cards": _cards(advice.moves),
        "deed": to_do(advice.moves),
        "reason": sentences(advice.reason, advice.numbers),
        "details": advice.details.splitlines(),
        "others": [
            {"deed": to_do(one.moves), "words": sentences(one.verdict, "" if at else one.numbers)}
            for at, one in enumerate(advice.others)
        ],
    }


def _cards(moves: Sequence[Move]) -> list[str]:
    return [str(card) for card in cards_in(moves)]


def summary(game: Game, digest: str) -> sent.Summary:
    """What needs no search: the score hand by hand, and the luck of the deal."""
    first, narrator = finished_hand(game, 1), narrator_for(game.rules, game.names)
    luck = luck_of(game.rules, finished_hands(game))
    return {
        "digest": digest,
        "title": title_of(game.rules),
        "rules": query_of(NamedGame(game.rules)),
        "unit": f"{game.variant.unit}s",
        "names": list(game.names),
        "faces": faces_of(game.names),
        "lines": CAPTIONS[game.rules.game].lines(game.rules),
        "sides": list(narrator.sides),
        "scores": [list(first.opening.scores), *(list(line.balances) for line in game.sheet)],
        "sharedOut": list(game.balances) if share_out_of(game) else None,
        "ending": ending_of(game.view(None), narrator),
        "luck": [
            {
                "verdict": one.verdict,
                "dealt": one.dealt,
                "average": one.average,
                "fairness": sentences(one.how_often, SHUFFLE),
            }
            for one in luck
        ],
    }


@lru_cache(maxsize=128)
def _graded(rules: HouseRules, log: HandLog) -> tuple[Decision, ...]:
    """Everyone at a table asks for the same hand."""
    return tuple(decisions_in(rules, log))


def hand_review(game: Game, number: int) -> sent.HandReview:
    log, narrator = finished_hand(game, number), narrator_for(game.rules, game.names)
    require_warm(game.rules.game)
    decisions = _graded(game.rules, log)
    by_number = {one.number + at: one for one in decisions for at in range(len(one.moves))}
    steps = enumerate(positions(game.rules, log), 1)
    own = [[one for one in decisions if one.seat == seat] for seat in range(game.rules.players)]
    return {
        "steps": [_step(hand, move, by_number.get(at), narrator) for at, (hand, move) in steps],
        "costliest": [[one.number for one in costliest(seats)] for seats in own],
        "finest": [None if (one := finest(seats)) is None else one.number for seats in own],
        "costs": [sum(one.loss for one in seats) for seats in own],
    }


def _step(
    hand: Hand, move: Move | None, decision: Decision | None, narrator: Narrator
) -> sent.Step:
    step = face_up(hand, move, narrator)
    if move is not None:
        view = hand.view(hand.turn)
        step["knew"] = knowledge(view, narrator)
        step["decision"] = None if decision is None else _decision(decision)
        step["decided"] = view.decided
        if decision and decision.moves[1:]:
            step["deed"] = f"{narrator.who(decision.seat)} {done(*decision.moves)}."
    return step


def _decision(decision: Decision) -> sent.Decision:
    return {
        "grade": decision.grade,
        "praised": decision.merit > 0,
        "verdict": decision.verdict.removeprefix(f"A {decision.grade}. "),  # a badge says that
        "numbers": decision.numbers,
        "advice": _advice(decision.advice),
    }
