"""The file that takes a pad or a game to a book, and which copies the book takes."""

import copy
import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pad_support import Night
from support import games, quick_examples, random_steps
from test_random_evenings import Evening

import cajun_cards as cc
from cajun_cards.book.pads import games_on
from cajun_cards.book.people import is_bot
from cajun_cards.pad import file, sending, sheet
from cajun_cards.pad.entries import ScorekeeperSet, read_entry
from cajun_cards.pad.standing import PadError
from cajun_cards.pad.state import Pad
from cajun_cards.site.pad.views import pad_page, sheet_page

SAMPLES = Path(__file__).parents[1] / "samples"
NIGHT, GAME = (SAMPLES / f"sent-1-{kind}.txt" for kind in ("night", "game"))
BEGAN = 1_790_000_000


class Phone(Night):
    """A night whose changes have names, as the pad's routes give them."""

    def store(self, entry):
        return super().store(entry and entry.but(tap=f"{self.pad.version} {entry!r}"))

    @property
    def file(self):
        return file.dumps(sending.of_pad(self.pad, BEGAN))


def received(data, pad=Pad("code")):  # noqa: B008 - it is frozen
    entry = sending.catch_up(pad, file.loads(data).copy, BEGAN + 10**8)
    return pad if entry is None else pad.after([read_entry(entry.model_dump_json())])


def scores(pad):
    return [{side.name: side.score for side in game.sides} for game in games_on(pad, 0)]


@quick_examples(60)
@given(games, st.integers(0, 2**32))
def test_a_game_sent_as_a_pad_has_the_engines_own_scores(game, seed):
    for _ in random_steps(game, random.Random(seed)):
        pass
    sent = sending.of_game(
        game, BEGAN, name="", teams=("", ""), computers={1: "strong"}, changes=[]
    )
    pad = received(data := file.dumps(sent))
    on_pad = [one.last_line()[0] for one in pad.standings[1 : 1 + game.hand_number]]
    assert on_pad == list(game.sheet)
    (summary,) = games_on(pad, 0)
    assert summary.over
    assert [side.score for side in summary.sides] == list(game.balances)
    winners = () if len(game.winners) == len(game.names) else game.winners
    won = {one.name for side in summary.sides if side.won for one in side.players}
    assert won == {game.names[seat] for seat in winners}
    assert [one.name for one in summary.players if is_bot(one.person)] == [game.names[1]]
    assert all(hand.deal[0][:8].encode() not in data for hand in game.history())


@pytest.mark.parametrize("seed", range(3))
def test_any_evening_arrives_as_it_was_kept(seed):
    evening = Evening(seed)
    events = [evening.hand] * 3 + [evening.join, evening.leave, evening.move, evening.sit_out]
    for event in evening.rng.choices([*events, evening.deal, evening.buy, evening.adjust], k=40):
        now = evening.replayed(evening.events)
        event(now, *evening.rng.sample(now.ring, 2))
    kept = evening.night.pad
    pad = received(file.dumps(sending.of_pad(kept, BEGAN)))
    assert (pad.names, pad.lines, pad.standings) == (kept.names, kept.lines, kept.standings)
    assert games_on(pad, 0) == games_on(kept, BEGAN)


def test_the_samples_open():
    assert scores(received(NIGHT.read_bytes())) == [
        {"Odile": 81, "Remy": 130, "Thérèse": 90, "T-Boy": 99},
        {"Odile and Thérèse": 25, "Remy and T-Boy": -5},
        {"Team 1": 0, "Team 2": 14},
    ]
    (game,) = games_on(received(GAME.read_bytes()), 0)
    assert [(side.name, side.score, side.won) for side in game.sides] == [
        ("Odile and Eula", 54, True),
        ("Alcide and Remy", 33, False),
    ]
    assert [one.level for one in game.players] == [None, "strong", "strong", "strong"]
    assert int(game.at) == BEGAN


def test_a_file_has_no_code_key_or_link():
    phone = Phone().hand("32-")
    phone.pad = phone.pad.after([ScorekeeperSet(key="k" * 64, link="l" * 64)])
    for secret in (phone.pad.code, "kkkk", "llll", *phone.pad.taps):
        assert secret.encode() not in phone.file


def test_the_book_catches_up_and_never_goes_back():
    phone, files, states = Phone(), [], []
    for change in (
        lambda: phone.hand("32-"),
        lambda: phone.hand("5--"),
        lambda: phone.hand("-32"),
        lambda: phone.do("undo"),
        lambda: phone.hand("23-", line=1),
        lambda: phone.do("strike", line=2),
    ):
        states.append(change().pad.lines)
        files.append(phone.file)
    rng = random.Random(1)
    for _ in range(30):
        pad, latest = Pad("code"), 0
        for sent in rng.choices(range(len(files)), k=6):
            pad, latest = received(files[sent], pad), max(latest, sent)
            assert pad.lines == states[latest]
        assert received(files[latest], pad) is pad


def test_a_phone_restored_from_a_backup_loses_the_book_nothing():
    phone = Phone().hand("32-")
    restored, other = copy.deepcopy(phone), copy.deepcopy(phone)
    first = phone.hand("5--").do("undo").hand("5--").hand("-32").file
    pad = received(first)
    assert received(restored.file, pad) is pad
    assert received(restored.hand("5--").file, pad) is pad
    for _ in range(9):
        other.hand("--5").do("undo")
    with pytest.raises(PadError, match="changes that this file lacks"):
        received(other.hand("--5").hand("--5").hand("--5").file, pad)
    pad = received(restored.hand("-32").hand("2-3").file, pad)
    assert pad.lines == restored.pad.lines
    pad = received(restored.do("undo").do("undo").file, pad)
    assert received(first, pad).lines == restored.pad.lines != phone.pad.lines


def test_a_night_keeps_its_date_and_is_never_in_the_future():
    phone = Phone().hand("32-")
    pad = Pad("code").after([sending.catch_up(Pad("code"), file.loads(phone.file).copy, 50.5)])
    assert [int(game.at) for game in games_on(received(phone.hand("5--").file, pad), 0)] == [50]


def test_copies_cannot_pile_up_without_end(monkeypatch):
    monkeypatch.setattr(sending, "MOST_RECEIVED", 12)
    phone = Phone().hand("32-")
    pad = received(phone.hand("32-").file, received(Phone().hand("32-").file))
    with pytest.raises(PadError, match="sent too many times"):
        received(phone.hand("32-").file, pad)


def test_a_pad_with_lines_that_do_not_count_is_put_right_before_it_is_sent():
    phone = Phone().do("join", name="Di", beside="Cy", chips="").hand("---5").do("strike", line=1)
    with pytest.raises(PadError, match="Hand 1 must be put right first"):
        phone.file  # noqa: B018


def edited(old, new):
    text = NIGHT.read_text("utf-8")
    assert old in text
    return text.replace(old, new, 1).encode()


BAD = {
    "empty": (lambda: b" \n", "is empty"),
    "cut short": (lambda: NIGHT.read_bytes()[:-200], "cut short, at line"),
    "comma": (lambda: edited("\n]}", "\n],}"), "cannot be read, at line"),
    "newer": (lambda: edited('"format": 1', '"format": 2, "more": 1'), "newer Cajun Cards"),
    "backup": (lambda: b"SQLite format 3\0" + bytes(2_000_000), "That is a backup"),
    "record": (lambda: cc.dumps(cc.new_game("pedro")).encode(), "That is a game's record"),
    "csv": (lambda: sheet.csv_of(Night().pad, 1).encode(), "not a file for the book"),
    "huge": (lambda: NIGHT.read_bytes() + b" " * file.LONGEST, "too large"),
    "deep": (lambda: edited('"lines": [', '"lines": ' + "[" * 500_000), "nested too deeply"),
    "wide": (lambda: edited('"tricks":[', '"tricks":[' + '"x",' * 99_999), "more than 100 items"),
    "long": (lambda: edited('"lines": [', '"lines": [' + "1," * 99_999), "'lines' is wrong"),
    "number": (lambda: edited('"tricks":[3', '"tricks":[' + "3" * 9000), "too long"),
    "tricks": (lambda: edited('"tricks":[3', '"tricks":[4'), "Line 2 .* comes to 6 tricks"),
    "minus": (lambda: edited('"tricks":[3,2', '"tricks":[6,-1'), "Line 2 .* No score pad"),
    "points": (lambda: edited('"taken":9', '"taken":15'), "only 14 points"),
    "a key": (lambda: edited('"names"', '"key": "a", "names"'), "'key' does not belong"),
    "a code": (lambda: edited('"id": "', '"id": "../'), "'id' is wrong"),
    "escape": (lambda: edited("Odile", r"\u001b[2J"), "will not do as a name"),
    "backward": (lambda: edited("Odile", r"\u202eOdile"), "will not do as a name"),
    "half a letter": (lambda: edited("Odile", r"\ud800"), "will not do as a name|'names' is wrong"),
    "long name": (lambda: edited("Odile", "O" * 5000), "will not do as a name"),
    "twins": (lambda: edited("Odile", "Remy"), "will not do as a name"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_refused_with_its_cause(fault):
    make, words = BAD[fault]
    with pytest.raises(PadError, match=words) as refusal:
        file.loads(make())
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 250


def test_a_file_that_is_cut_anywhere_says_so():
    data = NIGHT.read_bytes().rstrip()
    for end in range(40, len(data), 7):
        with pytest.raises(PadError, match="cut short"):
            file.loads(data[:end])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_has_saved_again_reads_the_same(encoding):
    again = NIGHT.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    assert file.loads(again) == file.loads(NIGHT.read_bytes())


ODD = [None, -1, 0, 1, 2, 4, 7, 39, 10**12, 10**30, "1e999999", "", "\0", "pedro", "bourre", True]
ODD += [[], [0], [0, 0], [0, 1, 2, 9], [-1, 1], {}, {"9": 1}, {"0": -5}, {"-1": 5}, {"4": None}]
ODD += [{"kind": kind, "by": 0, "instead": {"1": -3}} for kind in ("misdeal", "renege")]


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if key not in ("rules", "changes") or (isinstance(value[key], dict) and key != "rules"):
                yield from places(value[key])


@pytest.mark.parametrize("tries", [150, pytest.param(6000, marks=pytest.mark.slow)])
def test_whatever_is_taken_can_be_shown(tries):
    rng, taken = random.Random(tries), 0
    for _ in range(tries):
        fields = json.loads(NIGHT.read_bytes())
        lines = fields["lines"]
        if rng.random() < 0.3:
            lines.insert(rng.randrange(len(lines)), lines.pop(rng.randrange(len(lines))))
        else:
            holder, key = rng.choice(list(places(fields)))
            holder[key] = rng.choice(ODD)
            del lines[rng.randint(1, 2 * len(lines)) :]
        try:
            pad = received(json.dumps(fields).encode())
        except PadError:
            continue
        taken += 1
        assert not pad.error
        games_on(pad, 0)
        sheet_page(pad, is_scorekeeper=False)
        pad_page(pad, None, is_scorekeeper=False, form={})
        for game in pad.games:
            sheet.csv_of(pad, game.number)
            assert not game.has_chips or sum(one.net for one in game.accounts.values()) == -game.pot
    assert tries / 10 < taken < tries * 0.9
