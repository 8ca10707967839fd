import os
import signal
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, settings
from staging import Site

from cajun_cards.engine.variant import Preset
from cajun_cards.games.pedro.rules import FAMILY, PedroRules
from cajun_cards.games.registry import PRESETS, VARIANTS

# A shell that runs the tests in the background ignores Ctrl-C, and children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

_SEEDED = {
    "derandomize": True,
    "database": None,
    "deadline": None,
    "suppress_health_check": [HealthCheck.too_slow],
}
settings.register_profile("quick", max_examples=40, **_SEEDED)
settings.register_profile("wide", max_examples=200, **_SEEDED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture
def site(tmp_path):
    """A real server on loopback, with a database of its own."""
    site = Site(tmp_path / "tables.db")
    yield site
    site.stop()


class PlainRules(PedroRules):
    game = "plain"
    title = "Plain"


@pytest.fixture
def plain_game(monkeypatch):
    """The preset "plain": Pedro under a name for which no layer has a part of its own."""
    preset = Preset("Plain", PlainRules.build(FAMILY.settings() | {"hands": 2}))
    variant = replace(VARIANTS["pedro"], rules=PlainRules, presets={"plain": preset})
    monkeypatch.setitem(VARIANTS, "plain", variant)
    monkeypatch.setitem(PRESETS, "plain", preset)
