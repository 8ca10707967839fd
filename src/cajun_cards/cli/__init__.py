"""The `cajun` command, and the terminal game."""

from cajun_cards.cli.commands import main

__all__ = ["main"]
