"""Replaying a finished hand. Reviews and retries reach a game's cards only through here."""

from collections.abc import Iterator

from cajun_cards.coach.study import Step
from cajun_cards.engine.errors import RulesError, quoted
from cajun_cards.engine.game import Game, HandLog
from cajun_cards.engine.hand import Hand
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.games.presets import start
from cajun_cards.games.registry import variant_of


def finished_hands(game: Game) -> list[HandLog]:
    return [hand for hand in game.history() if hand.result is not None]


def finished_hand(game: Game, number: object) -> HandLog:
    hands = finished_hands(game)
    if not hands:
        raise RulesError("No hand of this game is finished yet, so there is nothing to review.")
    if type(number) is not int or not 1 <= number <= len(hands):
        there = "only hand 1 is" if len(hands) == 1 else f"hands 1 to {len(hands)} are"
        raise RulesError(f"There is no finished hand {quoted(number)}: {there}.")
    return hands[number - 1]


def positions(rules: HouseRules, log: HandLog) -> Iterator[tuple[Hand, Move | None]]:
    """One hand, moving on: before each move, and then at the end with None."""
    hand = variant_of(rules).hand(rules, log.opening, log.decks)
    for move in log.moves:
        yield hand, move
        assert hand.turn is not None
        hand.play(hand.turn, move)
    yield hand, None


def choices(rules: HouseRules, log: HandLog) -> Iterator[tuple[int, View, Step]]:
    """Each decision that is graded: its first move's number, its seat's view, and its moves."""
    following = 1
    for number, (hand, _) in enumerate(positions(rules, log), 1):
        if number == following and hand.turn is not None:
            following += hand.moves_in_step
            if len(hand.legal) > 1 and not hand.decided:
                yield number, hand.view(hand.turn), tuple(log.moves[number - 1 : following - 1])


def rewound(game: Game, hand: int, number: int) -> Game:
    """The game just before a move of a finished hand. Later deals will be new ones."""
    last = finished_hand(game, hand)
    if not 1 <= number <= len(last.moves):
        raise RulesError(f"Hand {hand} has no move {number}: they run from 1 to {len(last.moves)}.")
    again = start(game.rules, dealer=game.first_dealer, names=game.names)
    for log in [*finished_hands(game)[: hand - 1], last._replace(moves=last.moves[: number - 1])]:
        again.deal(*log.deal)
        for move in log.moves:
            again.play(move)
    return again


def rewound_for(game: Game, hand: int, number: int, seat: int | None) -> tuple[Game, int]:
    """`rewound`, and the seat to play in it: the one given, or else the one whose move it is.

    A seat that is out of the hand by then goes back to its last move, so as to have one to make.
    """
    again = rewound(game, hand, number)
    assert again.turn is not None
    if seat is None or again.view(seat).hand or again.view(seat).on_offer:
        return again, again.turn if seat is None else seat
    turns = [one.turn for one, _ in positions(game.rules, finished_hand(game, hand))]
    own = [at for at, turn in enumerate(turns[:number], 1) if turn == seat]
    if not own:
        raise RulesError(f"{game.names[seat]} was not dealt in to hand {hand}.")
    return rewound(game, hand, own[-1]), seat
