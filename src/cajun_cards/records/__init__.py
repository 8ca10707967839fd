"""A game as JSON, and back. docs/records.md describes the format."""

from cajun_cards.records.read import loads
from cajun_cards.records.write import dumps

__all__ = ["dumps", "loads"]
