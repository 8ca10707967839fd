"""The coach's slow work, for a worker: a hint, or a review's form decoded and answered."""

import json

from cajun_cards.engine.errors import quoted
from cajun_cards.engine.view import View
from cajun_cards.site.common.forms import Form, read_fields, whole_number
from cajun_cards.site.host import require_warm
from cajun_cards.site.review.record_cache import RecordCache
from cajun_cards.table import retry
from cajun_cards.table.entries import Entry
from cajun_cards.table.frames.types import Advice

RECORDS = RecordCache(most_characters=8_000_000)
"""Some 10,000 hands."""


def hint(view: View) -> Advice:
    require_warm(view.rules.game)
    from cajun_cards.site.review import frames  # Numba is slow to load, so not on the event loop

    return frames.hint(view)


def review(body: bytes) -> str:
    """The JSON of one hand's review or, if the form names no hand, of the game's summary."""
    from cajun_cards.site.review import (
        frames as review_frames,  # only the worker pays for loading Numba
    )

    form = read_fields(body)
    digest = _digest(form)
    if "hand" in form:
        return json.dumps(review_frames.hand_review(RECORDS[digest], _number(form, "hand")))
    return json.dumps(review_frames.summary(RECORDS[digest], digest))


def retry_log(body: bytes, key: str) -> list[Entry]:
    """The log of a new table for the browser with this key, at the move that the form names."""
    from cajun_cards.coach.replay import rewound_for

    form = read_fields(body)
    game = RECORDS[_digest(form)]
    asked = _number(form, "seat") if "seat" in form else None
    again, seat = rewound_for(game, _number(form, "hand"), _number(form, "move"), asked)
    return retry.entries_for(again, seat, key)


def _digest(form: Form) -> str:
    """A form has a record, or the digest of one that was sent before."""
    return form.get("digest") or RECORDS.add(form.get("record", ""))


def _number(form: Form, field: str) -> int:
    text = form.get(field, "")
    return whole_number(text, f"The {field} must be a number, not {quoted(text)}.")
