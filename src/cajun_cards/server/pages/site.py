"""The pages around the table, as HTML. Nothing here knows of HTTP."""

import time
from collections.abc import Mapping
from typing import Literal

from cajun_cards.engine.house_rules import HouseRules
from cajun_cards.engine.variant import Preset
from cajun_cards.games.bourre.rules import BourreRules
from cajun_cards.games.presets import nearest_preset
from cajun_cards.games.registry import PRESETS, VARIANTS
from cajun_cards.server.pages.illustrations import illustrate
from cajun_cards.server.pages.rendering import render
from cajun_cards.server.pages.rules_form import NUMBER, fields_of, form_of, questions, read_form
from cajun_cards.storage.listing import Listed
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.text import rulebook
from cajun_cards.text.lengths import LENGTHS, OPEN_ENDED, USUAL_LENGTH

__all__ = ["home", "message_page", "move_page", "render", "rules_page", "setup_page"]

_GAMES: dict[type[HouseRules], dict[str, Preset]] = {
    kind: {name: preset for name, preset in PRESETS.items() if isinstance(preset.rules, kind)}
    for kind in (variant.rules for variant in VARIANTS.values())
}
Purpose = Literal["table", "old table", "pad", "old pad"]
_SETUP_WORDS = {
    "table": ("Start a table", "Start the table"),
    "old table": ("Change the game", "Play by these rules"),
    "pad": ("Keep score", "Start the pad"),
    "old pad": ("Names and rules", "Save, and work the score out again"),
}
_UNITS = (("year", 365 * 86400), ("week", 7 * 86400), ("day", 86400), ("hour", 3600))


def home(tables: list[Listed]) -> str:
    tables = sorted(tables, key=lambda table: -table.used_at)
    return render(
        "home.html",
        games=_GAMES,
        unfinished=[table for table in tables if table.stage == "playing"],
        others=[table for table in tables if table.stage != "playing"],
        ago=_ago,
    )


def setup_page(
    action: str, form: Mapping[str, str], *, error: str = "", purpose: Purpose = "table"
) -> str:
    """The form that starts a table or a score pad, or changes an old one. `form` fills it in."""
    given = form.get("preset") in PRESETS
    chosen = form["preset"] if given else next(iter(PRESETS))
    length = OPEN_ENDED if "pad" in purpose else USUAL_LENGTH
    values: dict[str, str] = {}
    for presets in _GAMES.values():
        usual = next(iter(presets))
        preset = chosen if chosen in presets else usual
        values |= form_of(read_form({"preset": preset, "length": length}))
    return render(
        "pad_setup.html" if "pad" in purpose else "setup.html",
        action=action,
        error=error,
        purpose=purpose,
        words=_SETUP_WORDS[purpose],
        given=given,
        values=values | dict(form) | {"preset": chosen},
        game=PRESETS[chosen].rules.game,
        games=_GAMES,
        lengths={name: fields_of(BourreRules, length) for name, length in LENGTHS.items()},
        usual_length=length,
        form_of=form_of,
        questions=questions,
        number=NUMBER,
        longest_name=LONGEST_NAME,
    )


def rules_page(rules: HouseRules, *, back: str | None = None) -> str:
    """How to play by these rules. They are a table's own if there is a way `back` to it."""
    differences = rulebook.differences(rules)
    differences.pop("players", None)  # who came is no house rule
    return render(
        "rules.html",
        rules=rules,
        preset=nearest_preset(rules),
        presets=PRESETS,
        back=back,
        differences=differences,
        sections=rulebook.explain(rules),
        figures=illustrate(rules),
        our_ruling=rulebook.OUR_RULING,
    )


def message_page(title: str, text: str) -> str:
    return render("message.html", title=title, text=text)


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
