"""The data folder, and the places in it."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("cajun-cards", appauthor=False)


def usual_database() -> str:
    return str(data_folder() / "tables.db")


def games_folder() -> Path:
    """Where a rules file is put, to become one of the owner's named games."""
    return data_folder() / "games"
