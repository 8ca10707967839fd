"""A game as JSON, and back. docs/records.md describes the format."""

from cajun_cards.records.reading import loads
from cajun_cards.records.writing import dumps

__all__ = ["dumps", "loads"]
