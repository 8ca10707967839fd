"""Text that a player types, made fit to show to others."""

import unicodedata

from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.game import is_plain_text

BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and symbols that show as nothing."""


def one_line(text: str, what: str, longest: int, error: type[CardsError]) -> str:
    """Typed text on one line, or an `error` that says why it will not do. It may be empty."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > longest:
        raise error(f"That {what} is too long: it can have up to {longest} letters.")
    if not is_plain_text(text):
        raise error(f"That {what} has a character that cannot be shown.")
    shows = any(unicodedata.category(char)[0] in "LNPS" and char not in BLANKS for char in text)
    return text if shows else ""
