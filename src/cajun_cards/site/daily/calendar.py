"""Which date it is. That is for the player's own calendar to say, within reason."""

import time
from datetime import UTC, date, datetime

_ZONES = (-12, 0, 14)
"""Hours from UTC: the last to see a date out, one between, and the first to see it in."""


def date_for(claimed: str) -> str:
    """A browser's date, if it is today anywhere on Earth, and otherwise this computer's."""
    now = time.time()
    todays = {datetime.fromtimestamp(now + hours * 3600, UTC).date() for hours in _ZONES}
    own = datetime.fromtimestamp(now, UTC).astimezone().date()
    return claimed if claimed in map(str, todays) else str(own)


def in_words(day: str, *, weekday: bool = False) -> str:
    one = date.fromisoformat(day)
    return f"{f'{one:%A}, ' * weekday}{one:%B} {one.day}"
