"""Which moves show how someone plays: those made unaided, the first time that the cards were met.

A take-back ends that for the whole hand, since everyone has seen what came of the move. The move
that was taken back still counts, or taking back every blunder would make a fine record.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cajun_cards.coach.replay import finished_hand, positions
from cajun_cards.engine.game import HandLog
from cajun_cards.engine.hand import Decks
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.moves import Move
from cajun_cards.engine.view import View
from cajun_cards.practice.kinds import kind_of
from cajun_cards.table import entries as log
from cajun_cards.table.entries import Entry
from cajun_cards.table.state import Table

_GIVES_AWAY = {"bidding": ("bidding", "naming trump")}
"""The later decisions that a hint speaks of. One on making six covers its own step, as all do."""


class Tries(NamedTuple):
    """A member's unaided first tries in one hand."""

    made: list[tuple[View, Move]]
    share: float
    """Of all their seat's decisions in it."""


@dataclass
class _FirstPlay:
    """A deal as it was first played, for as long as that counts."""

    dealt: HandLog
    rated: bool
    moves: list[str] = field(default_factory=list)
    movers: list[int | None] = field(default_factory=list)
    hinted: set[int] = field(default_factory=set)
    """The indices of the moves that were made with a hint."""


class FirstTries:
    """Reads a game's numbered entries, and then gives the tries in any of its finished hands."""

    def __init__(self, entries: Iterable[tuple[int, Entry]]) -> None:
        self._table, self._plays = Table(""), dict[tuple[int, Decks | None], _FirstPlay]()
        table, play = self._table, None
        for version, entry in entries:
            is_hinted = table.hinted_at > table.game_version
            table.replay(version, entry)
            if isinstance(entry, log.Dealt):
                play = self._begin(entry)
            # Where hints were not logged, a move is known to be unaided only while they were off.
            if not play or isinstance(entry, log.TookBack) or (table.hints and not play.rated):
                play = None
            elif isinstance(entry, log.Moved):
                first = len(play.moves)
                play.moves += entry.moves
                play.movers += [entry.member] * len(entry.moves)
                play.hinted.update(range(first, len(play.moves)) if is_hinted else ())

    def _begin(self, entry: log.Dealt) -> _FirstPlay | None:
        """None for a deal that was taken back, and has come again."""
        game = self._table.game
        assert game is not None
        assert game.latest is not None
        play = _FirstPlay(game.latest, entry.rated)
        first = self._plays.setdefault((game.hand_number, play.dealt.decks), play)
        return play if first is play else None

    def of(self, number: int, member: int) -> Tries:
        game = self._table.game
        assert game is not None
        final = finished_hand(game, number)
        play = self._plays[number, final.decks]
        first = play.dealt._replace(moves=tuple(map(Move.parse, play.moves)))
        decisions, made, told = [*_decisions(game.rules, first)], [], set[tuple[object, str]]()
        for at, view, move in decisions:
            if at in play.hinted:
                told |= {(view.seat, kind) for kind in _GIVES_AWAY.get(kind_of(view), ())}
            elif play.movers[at] == member and (view.seat, kind_of(view)) not in told:
                made.append((view, move))
        if not made:
            return Tries([], 0)
        seat, lines = made[0][0].seat, (decisions, _decisions(game.rules, final))
        most = max(sum(view.seat == seat for _, view, _ in line) for line in lines)
        return Tries(made, len(made) / most)


def _decisions(rules: HouseRules, hand_log: HandLog) -> Iterator[tuple[int, View, Move]]:
    for at, (hand, move) in enumerate(positions(rules, hand_log)):
        if move is not None and hand.legal[1:] and not hand.decided:
            yield at, hand.view(hand.turn), move
