"""The keyboard and the screen, whether they are a terminal or a pair of pipes."""

import sys
import time
from contextlib import AbstractContextManager, nullcontext

from rich.console import Console, RenderableType
from rich.segment import SegmentLines
from rich.text import Text
from rich.theme import Theme

from cajun_cards.cli.terminal.streams import printable

WIDEST = 88
_LONGEST_LINE = 1000
_ERASE_SCROLLBACK = "\x1b[3J"

# Only the terminal's own colors, which suit its background, light or dark.
_THEME = Theme(
    {
        "felt": "green",
        "heading": "bold green",
        "key": "bold cyan",
        "notice": "bold magenta",
        "trump": "yellow",
        "red_card": "bold red",
        "black_card": "bold",
        "gain": "green",
        "loss": "red",
    }
)


class Screen:
    """Prints and asks. Strings are always shown as they are, never read as markup."""

    def __init__(self) -> None:
        self._console = Console(theme=_THEME, markup=False, emoji=False, highlight=False)
        self._unread: str | None = None
        self._played_for = False
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        """Whether someone is there to answer questions."""
        self.redraws = (
            self.interactive and self._console.is_terminal and not self._console.is_dumb_terminal
        )

    @property
    def height(self) -> int:
        return self._console.height

    def print(self, *parts: RenderableType) -> None:
        for part in parts:
            self._console.print(part, width=min(self._console.width, WIDEST))

    def say(self, line: str) -> None:
        """Print a line unbroken, so that a path or a command in it can be copied."""
        self._console.print(printable(line), soft_wrap=True)

    def draw(self, *parts: RenderableType) -> None:
        """Replace what is on the screen, in one write so that it does not flicker."""
        with self._console:
            self._console.clear()
            self.print(*parts)

    def wipe(self) -> None:
        """Leave nothing for the next person to see, even by scrolling back."""
        if self.redraws:
            self._console.clear()
            if not self._console.legacy_windows:
                self._console.file.write(_ERASE_SCROLLBACK)
        elif self.interactive:
            self._console.line(2 * self.height)

    def alternate(self) -> AbstractContextManager[object]:
        """Use the alternate screen, if there is one, and give the person's own back after."""
        return self._console.screen(hide_cursor=False) if self.redraws else nullcontext()

    def ask(self, prompt: str) -> str:
        """The next line of input. Raises `EOFError` when there is no more."""
        if self._unread is not None:
            line, self._unread = self._unread, None
            return line
        if self._played_for:
            self._played_for = False
            _drop_typing()
        self._console.print(Text.assemble((prompt, "bold"), (" > ", "key")), end="", soft_wrap=True)
        line = _read_line()
        if not self.interactive:
            self.say(line)  # as a terminal would have echoed it
        return line

    def wait(self, seconds: float) -> None:
        """Hold the screen for a card that is played for someone.

        They may type it from habit, so nothing typed before the next question answers that.
        """
        if self.interactive:
            time.sleep(seconds)
            self._played_for = True

    def page(self, content: RenderableType) -> None:
        """Show a screenful at a time. An answer other than Enter is kept for the next question."""
        options = self._console.options.update_width(min(self._console.width, WIDEST))
        lines = self._console.render_lines(content, options, pad=False)
        size = max(1, self.height - 2)
        for top in range(0, len(lines), size):
            self.draw(SegmentLines(lines[top : top + size], new_lines=True), "")
            more = top + size < len(lines)
            line = self.ask("Enter for more, or b to go back" if more else "Enter to go back")
            if line:
                self._unread = None if line.lower() in ("b", "back", "q") else line
                return


def _drop_typing() -> None:
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _read_line() -> str:
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)  # too long to mean anything: drop the rest
    return line.strip()
