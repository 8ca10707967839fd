"""A bot that failed, and the evidence."""

import traceback
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from cajun_cards.engine.errors import CardsError

BOT_FAILURES = (Exception, SystemExit)
"""A bot that calls `sys.exit` must not end the match in silence."""


class BotError(CardsError):
    """A bot in the arena raised, played illegally, or could not be made."""

    bot: str
    seat: int
    record: Path
    """The saved game, up to the moment of the fault."""


@dataclass(frozen=True)
class Fault:
    """A bot's failure as plain text, since its exception may not survive the trip from a worker."""

    bot: str
    seat: int
    what: str
    trace: str
    record: str

    def error(self, folder: Path | None, seed: int) -> BotError:
        """Save the record, in `folder` or else a temporary one, and say where."""
        with NamedTemporaryFile(
            "wb", suffix=".json", prefix="cajun-fault-", dir=folder, delete=False
        ) as file:
            file.write(self.record.encode())
        saved = Path(file.name)
        error = BotError(
            f"The bot {self.bot} in seat {self.seat} {self.what.rstrip('.')}. "
            f"The match's seed is {seed}, and the record is in {saved}"
        )
        error.bot, error.seat, error.record = self.bot, self.seat, saved
        if self.trace:
            error.add_note(self.trace)
        return error


def summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def bot_traceback(error: BaseException) -> str:
    """Where an error arose, without the arena's part of the stack."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if Path(frame.filename).parent != Path(__file__).parent]
    return "".join(traceback.format_list(theirs)).rstrip()
