"""The pages around the table, as HTML. Nothing here knows of HTTP."""

import time
from itertools import groupby
from typing import Literal, NamedTuple

from cajun_cards.engine.errors import CardsError
from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.games.presets import nearest_preset
from cajun_cards.games.registry import PRESETS, VARIANTS
from cajun_cards.server.pages.forms import Form
from cajun_cards.server.pages.illustrations import illustrate
from cajun_cards.server.pages.rendering import render
from cajun_cards.server.pages.rules_form import (
    NUMBER,
    FieldError,
    changed_rules,
    form_of,
    length_question,
    questions,
    read_form,
)
from cajun_cards.storage.listing import Listed
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.text import rulebook
from cajun_cards.text.lengths import OPEN_ENDED, USUAL_LENGTH

__all__ = ["home", "message_page", "move_page", "render", "rules_page", "setup_page"]

Purpose = Literal["table", "old table", "pad", "old pad"]


class _Setup(NamedTuple):
    """What differs from one purpose of the setup form to another."""

    template: str
    usual_length: str
    heading: str
    button: str


_TABLE, _PAD = ("setup.html", USUAL_LENGTH), ("pad_setup.html", OPEN_ENDED)
_SETUPS: dict[Purpose, _Setup] = {
    "table": _Setup(*_TABLE, "Start a table", "Start the table"),
    "old table": _Setup(*_TABLE, "Change the game", "Play by these rules"),
    "pad": _Setup(*_PAD, "Keep score", "Start the pad"),
    "old pad": _Setup(*_PAD, "Names and rules", "Save, and work the score out again"),
}
_UNITS = (("year", 365 * 86400), ("week", 7 * 86400), ("day", 86400), ("hour", 3600))


def home(tables: list[Listed]) -> str:
    tables = sorted(tables, key=lambda table: -table.used_at)
    return render(
        "home.html",
        variants=VARIANTS.values(),
        unfinished=[table for table in tables if table.stage == "playing"],
        others=[table for table in tables if table.stage != "playing"],
        ago=_ago,
        summary_of=rulebook.summary_of,
    )


def setup_page(
    action: str, form: Form, *, error: CardsError | None = None, purpose: Purpose = "table"
) -> str:
    """The form that starts a table or a score pad, or changes an old one. `form` fills it in."""
    setup, given = _SETUPS[purpose], form.get("preset") in PRESETS
    chosen = form["preset"] if given else next(iter(PRESETS))
    values: dict[str, str] = {}
    lengths = {}
    for game, variant in VARIANTS.items():
        preset = chosen if chosen in variant.presets else next(iter(variant.presets))
        rules = read_form({"preset": preset, "length": setup.usual_length})
        values |= form_of(rules)
        if question := length_question(rules):
            lengths[game] = question
    return render(
        setup.template,
        action=action,
        error=str(error or ""),
        faulty=error.fields if isinstance(error, FieldError) else (),
        setup=setup,
        asks_name=purpose == "table",
        given=given,
        values=values | dict(form) | {"preset": chosen},
        game=PRESETS[chosen].rules.game,
        variants=VARIANTS.values(),
        lengths=lengths,
        seat_groups=_seat_groups(),
        form_of=form_of,
        summary_of=rulebook.summary_of,
        questions=questions,
        number=NUMBER,
        longest_name=LONGEST_NAME,
    )


def _seat_groups() -> list[tuple[list[str], list[int]]]:
    """Runs of seats, each after the games that have them."""

    def games_with(seat: int) -> list[str]:
        return [game for game, variant in VARIANTS.items() if seat < max(variant.seats)]

    seats = range(max(max(variant.seats) for variant in VARIANTS.values()))
    return [(games, list(run)) for games, run in groupby(seats, games_with)]


def rules_page(rules: HouseRules, *, back: str | None = None) -> str:
    """How to play by these rules. They are a table's own if there is a way `back` to it."""
    return render(
        "rules.html",
        rules=rules,
        preset=nearest_preset(rules),
        presets=PRESETS,
        back=back,
        summary_of=rulebook.summary_of,
        differences=changed_rules(rules),
        sections=rulebook.explain(rules),
        figures=illustrate(rules),
        our_ruling=rulebook.OUR_RULING,
    )


def message_page(title: str, text: str, offer: tuple[str, str] | None = None) -> str:
    return render("message.html", title=title, text=text, offer=offer)


def move_page(path: str, error: str = "") -> str:
    """The page that a "move to another device" link opens, for a table or a pad."""
    return render("move.html", path=path, error=error)


def _ago(moment: float) -> str:
    """How long ago, since the server cannot know the reader's time zone."""
    for unit, seconds in _UNITS:
        count = int((time.time() - moment) / seconds)
        if count > 0:
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "within the hour"
