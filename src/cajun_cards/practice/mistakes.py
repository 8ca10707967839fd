"""Going over one member's own moves in finished hands. Importing this loads Numba."""

from collections import defaultdict
from typing import NamedTuple

from cajun_cards.book.hands import StoredHand
from cajun_cards.book.per_game import FIGURES
from cajun_cards.book.tables import movers_by_hand
from cajun_cards.coach.grades import grade_move
from cajun_cards.coach.replay import finished_hand, positions
from cajun_cards.practice.kinds import kind_of
from cajun_cards.table.state import Table
from cajun_cards.text.named_games import NamedGame


class Graded(NamedTuple):
    """One member's part in a hand."""

    losses: dict[str, float]
    """By kind of decision, in the game's `loss_unit`."""
    mistakes: list[StoredHand]
    """Each ends with a move that had a clear loss."""


def grade_hand(table: Table, number: int, member: int) -> Graded:
    """Grade a member's moves in a hand. One that a bot made in their seat is not theirs."""
    game = table.game
    assert game is not None
    log, movers = finished_hand(game, number), movers_by_hand(table)[number - 1]
    whole = StoredHand.of(NamedGame(game.rules, table.rules_name), table.names, log)
    scale = FIGURES[game.rules.game].loss_scale(game.rules)
    losses, mistakes = defaultdict[str, float](float), []
    for at, (hand, move) in enumerate(positions(game.rules, log), 1):
        if move is not None and movers[at - 1] == member and hand.legal[1:] and not hand.decided:
            view = hand.view(hand.turn)
            decision = grade_move(view, move, at, effort=1.0)
            losses[kind_of(view)] += decision.loss / scale
            if decision.is_blamed:
                mistakes.append(whole.but(moves=whole.moves[:at]))
    return Graded(dict(losses), mistakes)
