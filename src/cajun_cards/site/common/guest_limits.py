"""What all the guests of a home server may use between them, from however many addresses."""

import shutil
from contextlib import suppress
from pathlib import Path

from cajun_cards.site.settings import Limits

_ASK = "Whoever runs it can allow more, on their home page."


class GuestLimits:
    """Counted from the server's start, or from when its owner last allowed more."""

    def __init__(self, limits: Limits, file: Path | None) -> None:
        """`file` is the database, if that is on this computer's disk."""
        self._limits, self._file = limits, file
        self.renew()

    def renew(self) -> None:
        self.tables_started = 0
        self._size_before = self._size()

    @property
    def bytes_added(self) -> int:
        return max(0, self._size() - self._size_before)

    @property
    def is_disk_low(self) -> bool:
        if self._file is not None:
            with suppress(OSError):
                return shutil.disk_usage(self._file.parent).free < self._limits.spare_disk_bytes
        return False

    def why_not_store(self, *, beside_owner: bool = False) -> str | None:
        """A stranger who uses up the guests' space must not stop the owner's own game."""
        if self.is_disk_low:
            return "The disk of the computer that runs this server is nearly full. Tell its owner."
        if not beside_owner and self.bytes_added >= self._limits.guest_bytes:
            return f"Guests have used all the space that this server gives them. {_ASK}"
        return None

    def why_not_start(self) -> str | None:
        if self.tables_started >= self._limits.guest_tables:
            return (
                f"Guests have started all the tables and score pads that this server allows. {_ASK}"
            )
        return self.why_not_store()

    def _size(self) -> int:
        size = 0
        for ending in ("", "-wal") if self._file else ():
            with suppress(OSError):
                size += Path(f"{self._file}{ending}").stat().st_size
        return size
