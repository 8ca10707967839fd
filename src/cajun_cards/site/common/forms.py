"""What all of the site's forms share."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from cajun_cards.engine.errors import CardsError

Form = Mapping[str, str]


def read_fields(body: bytes) -> Form:
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


def whole_number(text: str, refusal: str) -> int:
    """A field's number, if it is in plain digits and of a sane length."""
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise CardsError(refusal)
    return int(text)
