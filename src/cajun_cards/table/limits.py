"""How much a table holds, and how long it waits."""

from dataclasses import dataclass

LONGEST_NAME = 20
LONGEST_TALK = 200
TALK_KEPT = 50
MOST_MEMBERS = 40


@dataclass(frozen=True)
class Timeouts:
    """How long a table waits for people, in seconds."""

    for_host: float = 120
    """Until hosting passes from a host who is away."""
    for_move: float = 30
    """Until others may seat a bot for a connected player who holds them up."""
    for_reload: float = 4
    """Until the next hand is dealt without someone who has just disconnected."""
    between_nudges: float = 10
