import os
import signal

import pytest
from hypothesis import HealthCheck, settings
from staging import Site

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
