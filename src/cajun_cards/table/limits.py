"""How much one table, one connection and one address may ask for."""

import time
from dataclasses import dataclass, field

LONGEST_NAME = 20
LONGEST_TALK = 200
TALK_KEPT = 50
MOST_MEMBERS = 40


@dataclass(frozen=True)
class Timeouts:
    """How long a table waits, in seconds."""

    for_host: float = 120
    """Until hosting passes from a host who is away."""
    for_move: float = 30
    """Until others may seat a bot for a connected player who holds them up."""
    for_reload: float = 4
    """Until the next hand is dealt without someone who has just disconnected."""
    between_nudges: float = 10
    when_empty: float = 300
    """Until a table that nobody is at leaves memory."""
    when_moved: float = 1
    """Until a server notices that another has taken one of its tables."""
    after_fault: float = 2
    """Until a bot's move or a deal that could not be stored is tried again."""


@dataclass
class Allowance:
    """Lets through a `burst` of requests at once, and `rate` a second after that."""

    burst: int
    rate: float
    _spent: float = 0
    _when: float = field(default_factory=time.monotonic)

    @property
    def unused(self) -> bool:
        return self._owing(time.monotonic()) == 0

    def spend(self) -> bool:
        now = time.monotonic()
        self._spent, self._when = self._owing(now), now
        if self._spent + 1 > self.burst:
            return False
        self._spent += 1
        return True

    def _owing(self, now: float) -> float:
        return max(0, self._spent - (now - self._when) * self.rate)
