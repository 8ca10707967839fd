"""The real command, with piped streams or in a pseudo-terminal, with a data folder of its own."""

import io
import os
import re
import sys
from contextlib import chdir, contextmanager
from unittest.mock import patch

import pytest

import cajun_cards as cc
from cajun_cards.cli import main

COMMAND = [sys.executable, "-m", "cajun_cards"]
ONES = "1\n" * 2000
PROMPT = r" > (\x1b\[0m)?$"

_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def plain(text):
    return _ESCAPE.sub("", text).replace("\r", "")


def quickly(arguments):
    """A command's words. New games get regular bots unless told, since the expert loads slowly."""
    words = arguments.split()
    new_game = words[:1] == ["play"] and not {"--resume", "--bots", "--help"} & set(words)
    return [*words, "--bots", "regular"] if new_game else words


class Cajun:
    def __init__(self, folder):
        self.folder = folder
        self.saves = folder / "data" / "cajun-cards"
        steering = ("COLUMNS", "LINES", "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE")
        self.env = {name: value for name, value in os.environ.items() if name not in steering}
        self.env |= {
            "XDG_DATA_HOME": str(folder / "data"),
            "PYTHONIOENCODING": "utf-8",
            "TERM": "xterm-256color",
        }

    def run(self, arguments, typed="", code=0, encoding="utf-8", midway=False):
        """Run the command in this process, since starting another takes longer than most games."""
        data = typed if isinstance(typed, bytes) else typed.encode()
        streams = {
            name: io.TextIOWrapper(io.BytesIO(start), encoding, write_through=True)
            for name, start in (("stdin", data), ("stdout", b""), ("stderr", b""))
        }
        with (
            chdir(self.folder),
            patch.dict(os.environ, self.env | {"COLUMNS": "80", "LINES": "25"}, clear=True),
            patch.multiple(sys, argv=["cajun", *quickly(arguments)], **streams),
            patch("signal.signal"),
            patch("os._exit", sys.exit),
            pytest.raises(SystemExit) as ending,
        ):
            main()
        out, err = (
            streams[name].buffer.getvalue().decode(encoding) for name in ("stdout", "stderr")
        )
        assert ending.value.code == code, err
        assert bool(err) == bool(code)
        assert midway or not (code and out)
        return err if code else out

    @contextmanager
    def terminal(self, arguments, **env):
        import pexpect

        child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *quickly(arguments), "--pause", "0"],
            cwd=self.folder,
            env=self.env | env,
            dimensions=(24, 80),
            encoding="utf-8",
            timeout=60,
        )
        child.delaybeforesend = None
        try:
            yield Terminal(child)
        finally:
            child.close(force=True)

    def load(self, name="game.json"):
        return cc.loads((self.folder / name).read_bytes())

    def store(self, game, name="game.json"):
        (self.folder / name).write_text(cc.dumps(game), encoding="utf-8")


class Terminal:
    def __init__(self, child):
        self.child = child
        self.raw = ""
        self._wait()

    def _wait(self):
        self.child.expect(PROMPT)
        self.raw += self.child.before + self.child.after

    def type(self, line):
        self.child.sendline(line)
        self._wait()
        return self.screen

    @property
    def screen(self):
        """What was written since the screen was last cleared."""
        return plain(self.raw.rpartition("\x1b[2J")[2])

    @property
    def reachable(self):
        """What was written since the scrollback was last erased."""
        return plain(self.raw.rpartition("\x1b[3J")[2])

    def last_words(self):
        rest = self.child.read()
        self.raw += rest
        self.child.close()
        return plain(rest)


def moves(game):
    return [str(move) for hand in game.history() for move in hand.moves]
