"""Every reader of outside text answers or refuses at a cost in line with the text's length.

Cost is counted, never timed: lines of Python run, and peak memory.
"""

import json
import sys
import tomllib
import tracemalloc
import unicodedata
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_lowercase
from unittest.mock import patch
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

import cajun_cards as cc
from cajun_cards.cli.terminal import words
from cajun_cards.cli.terminal.named_games import played_in
from cajun_cards.cli.terminal.rule_options import RuleOptions
from cajun_cards.cli.terminal.seats import Roster
from cajun_cards.games.presets import preset_rules
from cajun_cards.lessons.course import Course
from cajun_cards.pad import file as sent_file
from cajun_cards.site.common.forms import read_fields
from cajun_cards.site.common.memory import remembered
from cajun_cards.site.rules.form import read_form
from cajun_cards.table.names import own_name
from cajun_cards.table.protocol import read_request
from cajun_cards.text.named_games import NamedGame, find, game_name
from cajun_cards.text.rules_file import MOST_MARKS, read_file, read_game
from cajun_cards.text.rules_link import read_link

BOORAY = preset_rules("booray")
RECORD = cc.dumps(cc.new_game("pedro", seed=1))
SENT = (Path(__file__).parent / "samples" / "sent-1-game.txt").read_text("utf-8")
LENGTH = 3000
PIECES = [
    *"a9f .,=#\n\"'\\[]{}&%?-:/\0é\u0301\u0316\ufeff",
    *("a.", '"a".', "a=1\n", "{a=", '{"a":', "[],", '"""', "'''", "%41", "&v=1", "Ah ", "next,"),
]
KNOWN_TROUBLE = ["a.", "\u0301\u0316", "f", "9", "[", '\\"']


def rules_file(text):
    return read_game(text.encode(), "it")


def saved_game(text):
    game = cc.loads(text)
    return played_in(game), Roster.from_notes(game.notes, 4)


def link(text):
    return read_link("/games/shared?" + quote(text, safe="&=%"))


def socket_message(text):
    with suppress(ValidationError):
        read_request(text)


def in_record(old, new):
    assert old in RECORD
    return RECORD.replace(old, new, 1)


# Each reader, and texts for it in which @ stands for the long part.
READERS = {
    "rules file": (
        rules_file,
        ["@a=1", "[@a]", "a={@a=1}", "name = @", 'preset = "@"', "ante = @", "preset = [0x@]"],
    ),
    "link": (link, ["@&v=1", "name=@&preset=pedro&v=1", "preset=booray&ante=@&v=1"]),
    "saved game": (
        saved_game,
        [
            "@",
            in_record("52", "@"),
            in_record("Player 1", "@"),
            in_record('"target"', '"@"'),
            in_record('"hands": []', '"hands": [{"deck": "@", "moves": []}]'),
            in_record('"hands": []', '"hands": [], "notes": {"name": "@"}'),
            in_record('"hands": []', '"hands": [], "notes": {"seed": "@", "people": "@"}'),
        ],
    ),
    "file for a book": (
        lambda text: sent_file.loads(text.encode()),
        [
            "@",
            *(
                SENT.replace(old, new, 1)
                for old, new in [
                    ("Odile", "@"),
                    ("strong", "@"),
                    ('"name":""', '"name":"@"'),
                    ('"target":52', '"target":"@"'),
                    ('"changes": [', '"changes": [@'),
                    ('"seats":[', '"seats":[@'),
                    ("\n]}", ",@]}"),
                    ("\n]}", ',{"kind":"priced","chips":{"1":"@"}}]}'),
                    ("\n]}", ',{"kind":"adjusted","changes":{"0":1,"1":-1},"note":"@"}]}'),
                ]
            ),
        ],
    ),
    "typed rule": (
        lambda text: RuleOptions.parse(None, None, [text], None).game("booray"),
        ["ante=@", "@=1"],
    ),
    "preset": (cc.new_game, ["@"]),
    "move": (cc.Move.parse, ["@", "draw @", "bid @", "trump @"]),
    "card": (cc.Card.parse, ["@"]),
    "player's name": (partial(own_name, taken=["Odile"]), ["@"]),
    "game's name": (game_name, ["@"]),
    "search by name": (partial(find, games=[NamedGame(BOORAY, "Ours")]), ["@"]),
    "form": (
        lambda text: read_form(read_fields(text.encode())),
        ["@", "preset=@", "preset=booray&bourre.ante=@"],
    ),
    "socket message": (socket_message, ["@", '{"do":"say","id":1,"text":"@"}', '{"id":@}']),
    "lesson": (lambda text: Course(BOORAY, text.split(",")), ["@"]),
    "question": (words.word_asked_in, ["@", "what is @"]),
    "word": (partial(words.meaning_page, BOORAY, advice=""), ["@"]),
}


def cost(read, text):
    """Lines run, and peak bytes. Normalizing runs no Python, so it is charged its worst case."""
    lines, normalize = 0, unicodedata.normalize

    def count(frame, event, argument):
        nonlocal lines
        lines += 1
        return count

    def charged(form, letters):
        nonlocal lines
        lines += len(letters) ** 2 // 20
        return normalize(form, letters)

    tracer = sys.gettrace()
    with patch.object(unicodedata, "normalize", charged), suppress(cc.CardsError):
        tracemalloc.start()
        sys.settrace(count)
        try:
            read(text)
        finally:
            sys.settrace(tracer)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
    return lines, peak


@pytest.mark.parametrize("count", [3, pytest.param(60, marks=pytest.mark.slow)])
@pytest.mark.parametrize("reader", READERS)
def test_cost_is_in_line_with_length(reader, count):
    read, shapes = READERS[reader]
    rng = Random(reader)
    for shape in shapes:
        with suppress(cc.CardsError):
            read(shape.replace("@", "a"))  # whatever is made only once
        drawn = ["".join(rng.choices(PIECES, k=rng.randint(1, 3))) for _ in range(count)]
        for unit in (*KNOWN_TROUBLE, *drawn):
            text = shape.replace("@", unit * (LENGTH // len(unit)))
            lines, peak = cost(read, text)
            assert lines < 50_000 + 40 * len(text), (shape, unit)
            assert peak < 300_000 + 300 * len(text), (shape, unit)


@pytest.mark.parametrize(
    "before",
    ["", "[", "a = {", '# "\n', 'a = ["""\n#""", {', "a = ['''\n#''''', {", 'a = ["\\\\", "#", {'],
)
def test_a_long_dotted_key_is_refused_wherever_it_stands(before):
    with pytest.raises(cc.RulesError, match=f"the limit is {MOST_MARKS}"):
        rules_file(before + "a." * 31_900 + "a=1")


@given(
    st.sampled_from(['"', "'", '"""', "'''"]),
    st.lists(st.sampled_from(['"', "'", "\\", "\n", "#", "a", "." * 300]), max_size=8),
)
def test_quotes_end_just_where_toml_ends_them(quote, inside):
    text = "a = [" + quote + "".join(inside) + quote + ", {@a = 1}]"
    try:
        is_a_key = tomllib.loads(text.replace("@", "b."))["a"][-1] == {"b": {"a": 1}}
    except tomllib.TOMLDecodeError:
        is_a_key = False
    if is_a_key:
        read_file(text.replace("@", "b.").encode(), "it")
        with pytest.raises(cc.RulesError, match="the limit"):
            read_file(text.replace("@", "b." * 300).encode(), "it")


def test_every_rule_fits_the_limit_however_it_is_written_and_comments_are_free():
    settings = [f"rules.{name} = {json.dumps(str(value))}" for name, value in BOORAY]
    text = "".join(f"# {'=' * 300}\n{line} # {'a.' * 300}\n" for line in settings)
    assert rules_file(f'name = "T. B., Jr."\n{text}') == NamedGame(BOORAY, "T. B., Jr.")


def test_a_huge_number_in_a_list_is_named_as_such():
    with pytest.raises(cc.RulesError, match=r"ante must be .*, not so long a value"):
        cc.new_game("booray", ante=[10**5000])


def test_a_name_of_letters_with_three_accents_each_may_be_as_long_as_any():
    typed = unicodedata.normalize("NFD", "ᾂ")
    assert game_name(typed * 40) == "ᾂ" * 40
    with pytest.raises(cc.RulesError, match="too long"):
        game_name(typed * 41)


def cookie(data):
    return urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_cookies_unpack_to_little_however_many_there_are():
    keys = ["cajun." + "".join(letters) for letters in product(ascii_lowercase, repeat=2)]
    assert cost(remembered, dict.fromkeys(keys, cookie(bytes(8192))))[1] < 300_000


def test_a_cookie_is_remembered_whole_or_not_at_all():
    whole = cookie(b"a" * 8192)
    cookies = {"cajun.a": whole, "cajun.b": whole[:-8], "cajun.c": cookie(b"a" * 100_000)}
    assert remembered(cookies) == {"cajun.a": "a" * 8192}
