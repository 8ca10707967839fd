"""Going over one member's own moves in finished hands. Importing this loads Numba."""

from cajun_cards.book.hands import StoredHand
from cajun_cards.book.tables import movers_by_hand
from cajun_cards.coach.grades import grade_move
from cajun_cards.coach.replay import choices, finished_hand
from cajun_cards.table.state import Table
from cajun_cards.text.named_games import NamedGame


def mistakes_in(table: Table, number: int, member: int) -> list[StoredHand]:
    """A hand up to each of a member's slips and mistakes. A bot's in their seat is not theirs."""
    game = table.game
    assert game is not None
    log, movers = finished_hand(game, number), movers_by_hand(table)[number - 1]
    whole = StoredHand.of(NamedGame(game.rules, table.rules_name), table.names, log)
    return [
        whole.but(moves=whole.moves[: at - 1 + len(step)])
        for at, view, step in choices(game.rules, log)
        if movers[at - 1] == member and grade_move(view, step, at, effort=1.0).is_blamed
    ]
