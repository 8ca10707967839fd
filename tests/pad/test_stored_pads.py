"""Pads as they were stored. Those in 0.1.0's sample are random, with the figures that it showed."""

import json
from pathlib import Path
from typing import get_args

import pytest
from pad_support import Night, with_doubles

from cajun_cards.pad import sheet, tally
from cajun_cards.pad.entries import Entry, read_entry
from cajun_cards.pad.lines import Line
from cajun_cards.pad.state import Pad

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASED = [*map(json.loads, (SAMPLES / "0.1.0" / "pads.jsonl").read_bytes().splitlines())]
LEDGER = json.loads((SAMPLES / "pad-ledger.json").read_bytes())
RECEIVED = json.loads((SAMPLES / "pad-received.json").read_bytes())


def opened(entries):
    night = Night()
    night.pad = Pad("code").after(map(read_entry, entries))
    return night


def assert_shows(night, sample):
    pad = night.pad
    doubles = getattr(pad.now.rules, "double_fourteen", False)
    assert sheet.csv_of(pad, 1) == (with_doubles(sample["csv"]) if doubles else sample["csv"])
    assert list(night.scores.values()) == sample["scores"]
    assert (bool(pad.now.ending), pad.error) == (sample["over"], sample["uncounted"])
    assert ("<h2>Who pays whom" in night.page()) == (sample["payments"] is not None)
    assert sample["payments"] in (None, night.payments)


@pytest.mark.parametrize("sample", RELEASED)
def test_a_released_pad_shows_what_it_did_and_can_be_written_on(sample):
    assert_shows(night := opened(sample["entries"]), sample)
    if night.pad.hands():
        assert_shows(night.do("strike", line=night.pad.hands()[0]).do("undo"), sample)


def test_a_stored_night_opens_whole():
    night = opened(LEDGER["entries"])
    assert night.payments == LEDGER["payments"]
    assert tally.games_won(night.pad) == {"Bob": 1, "Dee": 1, "Ann": 0, "Cy": 0}


def test_a_stored_game_that_came_in_a_file_opens_whole():
    night = opened(RECEIVED["entries"])
    assert night.scores == {"Odile and Eula": 54, "Alcide and Remy": 33}
    assert night.pad.received.computers == dict.fromkeys((1, 2, 3), "strong")


def test_the_samples_hold_every_kind_of_entry_and_line():
    bodies = [body for sample in [*RELEASED, LEDGER, RECEIVED] for body in sample["entries"]]
    assert {type(read_entry(body)) for body in bodies} == set(get_args(Entry))
    assert set(map(type, opened(LEDGER["entries"]).pad.lines)) == set(get_args(Line))
