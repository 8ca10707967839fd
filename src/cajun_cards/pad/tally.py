"""The night so far: what each is up or down over its games for chips, and the other games won."""

from collections import Counter
from typing import NamedTuple

from cajun_cards.pad.lines import Began
from cajun_cards.pad.settlement import Payment, payments
from cajun_cards.pad.standing import AnyStanding
from cajun_cards.pad.state import Pad
from cajun_cards.text.narration import counted


class Debts(NamedTuple):
    """Settling up for some games, in cents or, for those whose chips have no value, in chips."""

    in_cents: bool
    games: list[AnyStanding]
    nets: dict[int, int]
    """By person. They add up to nothing."""
    payments: list[Payment]

    def amount(self, units: int) -> str:
        return _amount(units, self.in_cents)

    def result(self, units: int) -> str:
        return _result(units, self.in_cents)


def _amount(units: int, in_cents: bool) -> str:
    return f"${units // 100:,}.{units % 100:02}" if in_cents else counted(units, "chip")


def _result(units: int, in_cents: bool) -> str:
    return f"{'up' if units > 0 else 'down'} {_amount(abs(units), in_cents)}" if units else "even"


def result_of(game: AnyStanding, person: int) -> str:
    """How a person came out of a game, such as "up 3 chips"."""
    return _result(nets_of(game)[person], bool(game.chip))


def closed_games(pad: Pad) -> list[AnyStanding]:
    """The games that count, as if the last one were ended now."""
    games = (*pad.now.earlier, pad.now.closed())
    played = [one for one in games if one.hands or any(a.net for a in one.accounts.values())]
    return played or [games[-1]]


def nets_of(game: AnyStanding) -> dict[int, int]:
    """What each person is up or down, in cents if the game's chips have a value."""
    worth = int(game.chip * 100) if game.chip else 1
    return {person: account.net * worth for person, account in game.accounts.items()}


def can_settle(pad: Pad) -> bool:
    """Whether the whole night is counted, apart from hands written after its last game ended."""
    later_game = any(isinstance(line, Began) for line in pad.lines[len(pad.standings) :])
    return not (pad.damage or later_game or (pad.error and not pad.now.ending))


def debts(pad: Pad) -> list[Debts]:
    """The night's settling up: once for money, and once for chips that have no value."""
    found, played = [], [game for game in closed_games(pad) if game.has_chips]
    for in_cents in (True, False):
        if games := [game for game in played if bool(game.chip) == in_cents]:
            nets = Counter[int]()
            for game in games:
                nets.update(nets_of(game))
            owed = payments([nets[person] for person in range(len(pad.names))])
            found.append(Debts(in_cents, games, dict(nets), owed))
    return found


def games_won(pad: Pad) -> dict[str, int]:
    """The finished games that each name has won, most first, of those not played for chips."""
    won = Counter[str]()
    for game in pad.games:
        if game.ended and game.hands and not game.has_chips:
            winners = game.winners()
            won.update({game.who(one, pad.names): int(one in winners) for one in game.players})
    return dict(won.most_common())
