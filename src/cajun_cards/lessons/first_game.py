"""The real game that follows a lesson."""

from random import Random

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.table import commands, play, seats
from cajun_cards.table import entries as log
from cajun_cards.table.state import Table

LEVEL = "beginner"


def first_game(key: str, name: str, rules: HouseRules, rng: Random) -> list[log.Entry]:
    """A new table's log: the learner against beginners, with hints on and the cards dealt."""
    entries = commands.opening(key, name, rules, rng, deal=False)
    filled = seats.fill(Table("").after(entries)).seats
    gentle = tuple(seat.but(bot=LEVEL) if seat.bot else seat for seat in filled)
    entries += [log.Seated(seats=gentle), log.HintsAllowed(on=True)]
    return entries + play.new_game(Table("").after(entries), rng)
