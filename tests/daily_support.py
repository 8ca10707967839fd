"""Tries at today's deal, played with no server. The pocket's Python runs this too."""

from hashlib import sha256
from random import Random

from cajun_cards.bots import bot
from cajun_cards.engine.play_out import finishing_moves
from cajun_cards.table import daily, play
from cajun_cards.table.daily_deal import LEVEL, SEAT
from cajun_cards.table.entries import Moved
from cajun_cards.table.state import Table


def rest_of(table, player):
    """The entries that finish the game on a table, with `player` in the person's seat."""
    entries = []
    while not table.game.over:
        if table.game.turn is None:
            more = play.new_hand(table, Random())
        elif table.decided:
            more = [Moved(moves=tuple(map(str, finishing_moves(table.game))), member=None)]
        elif table.game.turn == SEAT:
            more = [play.bot_step(table.game, player).but(member=table.host)]
        else:
            more = [play.bot_step(table.game, bot(LEVEL))]
        entries += more
        table = table.after(more)
    return entries


def whole_try(game, date, player=None, key="key", name="Ann"):
    """The log of a finished try."""
    log = daily.opening(key, name, game, date)
    return log + rest_of(Table("").after(log), player or bot(LEVEL))


def finished(game, date, player=None):
    return Table("").after(whole_try(game, date, player)).game


def digest_of(dates):
    """Of every card and move of both games, on some dates."""
    games = (finished(game, date) for date in dates for game in ("bourre", "pedro"))
    hands = (hand for game in games for hand in game.history())
    played = [(one.opening.dealer, one.deal, [*map(str, one.moves)]) for one in hands]
    return sha256(repr(played).encode()).hexdigest()[:16]


def days_of(month, days=28):
    return [f"{month}-{day:02}" for day in range(1, days + 1)]
