"""What all of the site's forms share."""

from collections.abc import Mapping

from cajun_cards.engine.errors import CardsError

Form = Mapping[str, str]


def whole_number(text: str, refusal: str) -> int:
    """A field's number, if it is in plain digits and of a sane length."""
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise CardsError(refusal)
    return int(text)
