"""Only a seeded game waits for the expert to compile."""

from unittest.mock import Mock

import pytest
from terminal_support import ONES

from cajun_cards.bots import LEVELS, readiness, warmup
from cajun_cards.bots.strong import StrongBot


@pytest.fixture
def waits(monkeypatch):
    monkeypatch.setattr(readiness, "READY", set())
    monkeypatch.setattr(warmup, "warm_up_in_background", Mock())
    monkeypatch.setattr("cajun_cards.cli.terminal.launch.load_expert", waits := Mock())
    for level in ("strong", "expert"):
        monkeypatch.setitem(LEVELS, level, Mock(return_value=StrongBot()))
    return waits


def test_strong_moves_for_an_expert_that_is_not_ready(cajun, waits):
    cajun.run("play pedro --rule hands=1 --bots expert", ONES)
    assert (waits.called, LEVELS["expert"].called, LEVELS["strong"].called) == (False, False, True)
    warmup.warm_up_in_background.assert_called_with("pedro")


def test_a_seeded_game_waits(cajun, waits):
    cajun.run("play pedro --rule hands=1 --bots expert --seed 1", ONES)
    assert (waits.called, LEVELS["expert"].called, LEVELS["strong"].called) == (True, True, False)
