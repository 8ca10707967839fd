"""A table that starts in the middle of a hand, to try a decision again against bots."""

from cajun_cards.bots import DEFAULT_LEVEL
from cajun_cards.engine.game import Game
from cajun_cards.table import entries as log
from cajun_cards.table.entries import Entry, Member, Seat
from cajun_cards.table.errors import TableError
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.names import bot_name, own_name

PLAYER = 0
"""The member who tries again. Anyone who joins a table has a higher number."""


def entries_for(game: Game, seat: int, key: str) -> list[Entry]:
    """The log of a table at `game`, with one person, in this seat."""
    names: list[str] = []
    for name in game.names:
        try:
            names.append(own_name(name[:LONGEST_NAME], names))
        except TableError:  # a record may have a name that a table would not take
            names.append(bot_name(names))
    seats = [Seat(bot=DEFAULT_LEVEL, name=name) for name in names]
    seats[seat] = Seat(member=PLAYER)
    entries: list[Entry] = [
        log.Ruled.by(game.rules),
        log.MembersSet(members=(Member(id=PLAYER, name=names[seat], key=key),), host=PLAYER),
        log.Seated(seats=tuple(seats)),
        log.Started(dealer=game.first_dealer),
    ]
    for hand in game.history():
        entries.append(log.Dealt.of(hand.decks, hand.opening.sitting_out))
        if hand.moves:
            entries.append(log.Moved(moves=tuple(map(str, hand.moves)), member=None))
    return entries
