"""Long lists, a page at a time."""

from cajun_cards.engine.errors import CardsError
from cajun_cards.site.common.forms import whole_number

A_PAGE = 10


def page_number(text: str, otherwise: int = 1) -> int:
    """A page's number, from 1. A link that was cut short leads to the start."""
    try:
        return whole_number(text, "") or otherwise
    except CardsError:
        return otherwise
