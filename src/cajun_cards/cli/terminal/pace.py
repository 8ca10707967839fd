"""Which turns a person is asked about, and how long a card that plays itself waits."""

from collections import defaultdict, deque
from random import Random

from cajun_cards.cli.terminal.seats import Roster
from cajun_cards.engine.game import Game

SHORTEST_THOUGHT, LONGEST_THOUGHT = 1.0, 8.0
"""Seconds. The card must be seen, and a trip to the kitchen is not worth copying."""
_USUAL_THOUGHTS = (1.5, 2.5, 4.0)
_REMEMBERED = 12


class Pace:
    """Says what is played without asking."""

    def __init__(self, roster: Roster, *, quick: bool) -> None:
        self._roster, self._quick = roster, quick

    def plays_out(self, game: Game) -> bool:
        """Whether the rest of the hand is played at once."""
        return self._quick and game.decided

    def plays_itself(self, game: Game) -> bool:
        """Whether the person to move has one legal card, which is to be played for them."""
        legal = game.legal_moves()
        return self._roster.auto and len(legal) == 1 and legal[0].kind == "play"

    def waits_for_person(self, game: Game) -> bool:
        """Whether the turn is a person's own, as far as anyone else at the keyboard can tell."""
        seat = game.turn
        if seat is None or seat not in self._roster.people or self.plays_out(game):
            return False
        if self.plays_itself(game):
            # That a last card is the only one is no secret.
            return self._roster.you is None and game.held_by(seat).bit_count() > 1
        legal = game.legal_moves()
        return len(legal) > 1 or legal[0].kind != "draw"  # a draw of no cards is not worth asking


class ThinkingTimes:
    """How long each person takes over a card, so that one played for them takes as long."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._taken: dict[int, deque[float]] = defaultdict(
            lambda: deque(_USUAL_THOUGHTS, maxlen=_REMEMBERED)
        )

    def note(self, seat: int, seconds: float) -> None:
        self._taken[seat].append(seconds)

    def like(self, seat: int) -> float:
        """One of their recent times, blurred so that none comes twice."""
        seconds = min(max(self._rng.choice(self._taken[seat]), SHORTEST_THOUGHT), LONGEST_THOUGHT)
        return seconds * self._rng.uniform(0.8, 1.2)
