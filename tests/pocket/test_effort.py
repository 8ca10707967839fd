"""A slow device searches less, so that nobody waits over a second for a move."""

import asyncio
import pickle
from contextlib import closing
from types import SimpleNamespace

import pytest

from cajun_cards.pocket import host

HAND = [1, 1, 0.8, 1, 0.6, 0.7, 0.5, 0.4, 0.3] + [0.1] * 12
"""Each search's share of the longest one's time."""


@pytest.fixture
def search(monkeypatch, tmp_path):
    """Make a search that takes some seconds at full effort, and give its time and effort."""
    clock = SimpleNamespace(now=0.0, ahead=0.0)
    monkeypatch.setattr(host, "time", SimpleNamespace(monotonic=lambda: clock.now))

    async def think(_):
        clock.now += clock.ahead
        return SimpleNamespace(to_bytes=lambda: pickle.dumps((None,)))

    pocket = host.Pocket(SimpleNamespace(database=str(tmp_path / "a.db"), root="", think=think))

    def search(seconds):
        clock.ahead = seconds * (effort := pocket.effort)
        loop.run(pocket.run("search", int))
        return SimpleNamespace(took=clock.ahead, effort=effort)

    with closing(pocket.database), asyncio.Runner() as loop:
        yield search


@pytest.mark.parametrize("longest", [0.5, 1, 3])
def test_no_search_takes_a_second(longest, search):
    assert max(search(longest * share).took for share in HAND * 5) < 1


def test_a_quick_device_comes_to_search_in_full(search):
    assert [search(0.2 * share).effort for share in HAND * 2][len(HAND) + 5 :] == [1] * 16


def test_being_locked_in_the_middle_of_a_search_is_soon_forgotten(search):
    for seconds in [0.2] * 30 + [3600]:
        search(seconds)
    assert [search(0.2).effort for _ in range(30)][-1] == 1
