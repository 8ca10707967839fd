"""Named games as rules files in a folder, which the terminal and the owner's browser share."""

from collections.abc import Callable, Sequence
from pathlib import Path

from cajun_cards.engine.errors import CardsError
from cajun_cards.storage.files import file_errors, read_bytes, reserve, write_atomically
from cajun_cards.text.named_games import (
    LONGEST_GAME_NAME,
    NamedGame,
    check_room,
    folded,
    game_name,
)
from cajun_cards.text.rules_file import LARGEST_FILE, file_name, file_text, read_game


class GameFolder:
    """Any rules file that is put there is one of the games. `warn` hears of the unreadable."""

    def __init__(self, path: Path, warn: Callable[[str], None] = lambda _: None) -> None:
        self.path, self._warn = path, warn

    def games(self) -> list[NamedGame]:
        """The latest first."""
        by_name: dict[str, NamedGame] = {}
        for game in self._files().values():
            by_name.setdefault(folded(game.name), game)
        return list(by_name.values())

    def save(self, game: NamedGame, replacing: Sequence[str] = ()) -> Path:
        files, going = self._files(), {folded(name) for name in (game.name, *replacing)}
        check_room(game, files.values(), replacing)
        old = [path for path, one in files.items() if folded(one.name) in going]
        same = [path for path in old if folded(files[path].name) == folded(game.name)]
        with file_errors(f"save in {self.path}"):
            self.path.mkdir(parents=True, exist_ok=True)
            path = same[0] if same else reserve(self.path / file_name(game))
            write_atomically(path, file_text(game))
            for other in set(old) - {path}:
                other.unlink(missing_ok=True)
        return path

    def put_back(self, game: NamedGame) -> None:
        """One from a backup. Like a file that is put here by hand, it is held to no limit."""
        with file_errors(f"save in {self.path}"):
            self.path.mkdir(parents=True, exist_ok=True)
            write_atomically(reserve(self.path / file_name(game)), file_text(game))

    def delete(self, name: str) -> None:
        for path, game in self._files().items():
            if folded(game.name) == folded(name):
                with file_errors(f"delete {path}"):
                    path.unlink(missing_ok=True)

    def _files(self) -> dict[Path, NamedGame]:
        with file_errors(f"read {self.path}"):
            paths = [path for path in self.path.glob("*.toml") if path.is_file()]
            paths.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
        files = {}
        for path in paths:
            try:
                game = read_game(read_bytes(path, LARGEST_FILE), str(path))
                name = game.name or game_name(path.stem[:LONGEST_GAME_NAME])
                files[path] = NamedGame(game.rules, name)
            except CardsError as error:
                self._warn(f"Skipping one of your games. {error}")
        return files
