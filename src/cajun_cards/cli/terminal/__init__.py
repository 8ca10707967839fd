"""The game in a terminal. docs/terminal.md is its manual."""

USUAL_PAUSE = 0.7
"""Seconds for which a bot's move shows."""
