"""Where a game is saved, and finding it again."""

import os
import shlex
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from cajun_cards.cli.terminal.files import read_game
from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.game import Game
from cajun_cards.records import dumps
from cajun_cards.storage.files import FileError, file_errors, reserve, write_atomically
from cajun_cards.storage.folders import data_folder


class Save:
    """The file that follows one game."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._target = Path(os.path.realpath(path))  # a link stays a link
        self._written = ""
        with file_errors(f"save to {path}"):
            if self._target.exists() and not self._target.is_file():
                raise FileError(f"Cannot save to {path}: it is not an ordinary file.")
            if self._target.exists() and not os.access(self._target, os.W_OK):
                raise FileError(f"Cannot save to {path}: it is read-only.")
            if not self._target.parent.is_dir():
                raise FileError(f"Cannot save to {path}: there is no folder {path.parent}.")
            self._seen = self._stamp()

    @classmethod
    def automatic(cls, preset: str) -> Self:
        """A new file in the data folder."""
        folder = data_folder()
        with file_errors(f"save in {folder} (--save FILE chooses another place)"):
            folder.mkdir(parents=True, exist_ok=True)
            return cls(reserve(folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{preset}.json"))

    def move_aside(self) -> Path | None:
        """Keep whatever is in the file now under another name, and say which."""
        old = self._target
        with file_errors(f"save to {self.path}"):
            if not old.exists() or not old.stat().st_size:
                return None
            return old.replace(reserve(old.with_stem(f"{old.stem}-old")))

    def write(self, game: Game) -> None:
        """Save the game, in a new file if another window has saved to this one meanwhile."""
        text = dumps(game)
        if text != self._written:
            with file_errors(f"save to {self.path}"):
                if self._stamp() not in (None, self._seen):
                    self.path = self._target = reserve(self._target)
                write_atomically(self._target, text)
                self._seen = self._stamp()
            self._written = text

    def archive(self) -> None:
        """Move a finished automatic save to where `latest_unfinished` need not read it."""
        if self._is_automatic:
            folder = self._target.parent / "finished"
            with file_errors(f"move the finished game to {folder}"):
                folder.mkdir(exist_ok=True)
                self.path = self._target = self._target.replace(reserve(folder / self._target.name))

    def _stamp(self) -> tuple[int, int, int] | None:
        """What changes whenever the file is replaced, or None if there is no file."""
        try:
            status = self._target.stat()
        except FileNotFoundError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    @property
    def resume_command(self) -> str:
        return "cajun play --resume" + ("" if self._is_automatic else f" --save {self._quoted}")

    def command(self, name: str) -> str:
        return f"cajun {name} {self._quoted}"

    @property
    def _quoted(self) -> str:
        return f'"{self.path}"' if os.name == "nt" else shlex.quote(str(self.path))

    @property
    def _is_automatic(self) -> bool:
        here = self._target.parent == Path(os.path.realpath(data_folder()))
        return here and self._target.suffix == ".json"


def latest_unfinished(warn: Callable[[str], None]) -> tuple[Path, Game]:
    """The automatic save that was played most recently and is not over."""
    folder = data_folder()
    with file_errors(f"read {folder}"):
        paths = [path for path in folder.glob("*.json") if path.is_file() and path.stat().st_size]
        paths.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
    for path in paths:
        try:
            game = read_game(path)
        except CardsError as error:
            warn(f"Skipping a save. {error}")
            continue
        if not game.over:
            return path, game
    raise FileError("There is no unfinished game to resume. Start one with: cajun play")
