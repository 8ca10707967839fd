"""The searches behind the ending of today's deal, a hand at a time, for a worker."""

from dataclasses import replace
from typing import NamedTuple

from cajun_cards.bots import bot
from cajun_cards.engine.cards import deck_text
from cajun_cards.engine.game import Game, HandLog
from cajun_cards.engine.hand import Decks
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.presets import start
from cajun_cards.site.host import require_warm
from cajun_cards.table.daily_deal import DAILIES, LEVEL, SEAT, decks_for, first_dealer, scores_in
from cajun_cards.text.card_order import arranged, laid_down
from cajun_cards.text.move_text import cards_in, done, to_do

Moves = tuple[str, ...]


class ExpertsTry(NamedTuple):
    """The expert's first few hands in the player's seat."""

    hands: tuple[Moves, ...] = ()
    scores: tuple[int, ...] = ()


class Turning(NamedTuple):
    """The decision that mattered most in a hand, in words."""

    weight: tuple[bool, bool, float]
    """As a review ranks them: a mistake, then a slip, then a good move."""
    hand: int
    trump: str
    """Its name, if there was one yet."""
    held: list[str]
    marked: list[str]
    """The cards of the coach's move."""
    deed: str
    verdict: str
    better: str
    """Empty for a good move."""


def experts_next(date: str, name: str, so_far: ExpertsTry) -> ExpertsTry:
    """One more hand, against the same players.

    It is compared by its score, so it is not told when the game ends, lest it gamble for a win.
    """
    require_warm(name)
    game = start(DAILIES[name].rules, dealer=first_dealer(date, name))
    for moves in so_far.hands:
        _deal(game, decks_for(date, name, game.hand_number + 1))
        for text in moves:
            game.play(text)
    _deal(game, decks_for(date, name, game.hand_number + 1))
    expert, other, made = bot("expert", seed=0), bot(LEVEL), []
    endless = game.rules.changed({"hands": None})
    while (seat := game.turn) is not None:
        view = game.view(seat)
        move = expert.choose(replace(view, rules=endless)) if seat == SEAT else other.choose(view)
        game.play(move)
        made.append(str(move))
    return ExpertsTry((*so_far.hands, tuple(made)), tuple(scores_in(game)))


def _deal(game: Game, decks: Decks) -> None:
    game.deal(deck_text(decks.deck), deck_text(decks.reshuffle) if decks.reshuffle else None)


def turning_in(rules: HouseRules, log: HandLog) -> Turning | None:
    """The player's decision on which a review of this hand opens, if any stands out."""
    require_warm(rules.game)
    from cajun_cards.coach.replay import positions  # only the worker pays for loading Numba
    from cajun_cards.coach.reviews import costliest, decisions_in, finest

    own = list(decisions_in(rules, log, seat=SEAT))
    one = next(iter(costliest(own)), None) or finest(own)
    if one is None:
        return None
    steps = enumerate(positions(rules, log), 1)
    view = next(hand.view(SEAT) for at, (hand, _) in steps if at == one.number)
    return Turning(
        (one.grade == "mistake", one.is_blamed, one.loss if one.is_blamed else one.merit),
        one.hand,
        "" if view.trump is None else view.trump.name.title(),
        [str(card) for card in arranged(view.on_offer, view) or laid_down(view)],
        [str(card) for card in cards_in(one.advice.moves)],
        done(*one.moves),
        one.verdict,
        to_do(one.advice.moves) if one.is_blamed else "",
    )
