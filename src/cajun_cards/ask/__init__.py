"""Questions about a hand of real cards. docs/ask.md says how to put one."""

from cajun_cards.ask.question import position

__all__ = ["position"]
