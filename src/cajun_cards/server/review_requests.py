"""What the worker process does with a review's form: decode it, read its record, and answer."""

import json

from cajun_cards.engine.errors import quoted
from cajun_cards.records import loads
from cajun_cards.server.pages.forms import Form, read_fields, whole_number
from cajun_cards.table import retry
from cajun_cards.table.entries import Entry


def review(body: bytes) -> str:
    """The JSON of one hand's review or, if the form names no hand, of the game's summary."""
    from cajun_cards.server import review_frames  # only the worker pays for loading Numba

    form = read_fields(body)
    game = loads(form.get("record", ""))
    if "hand" in form:
        return json.dumps(review_frames.hand_review(game, _number(form, "hand")))
    return json.dumps(review_frames.summary(game))


def retry_log(body: bytes, key: str) -> list[Entry]:
    """The log of a new table for the browser with this key, at the move that the form names."""
    from cajun_cards.coach.replay import rewound

    form = read_fields(body)
    game = loads(form.get("record", ""))
    return retry.entries_for(rewound(game, _number(form, "hand"), _number(form, "move")), key)


def _number(form: Form, field: str) -> int:
    text = form.get(field, "")
    return whole_number(text, f"The {field} must be a number, not {quoted(text)}.")
