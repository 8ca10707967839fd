"""Where a user's games are kept."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("cajun-cards", appauthor=False)


def usual_database() -> str:
    return str(data_folder() / "tables.db")


def games_folder() -> Path:
    """Where named games are."""
    return data_folder() / "games"
