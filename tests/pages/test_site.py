"""The deck and the pages, without a browser."""

import gzip
import json
import re
import time
from html import unescape
from html.parser import HTMLParser
from importlib.resources import files
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from support import games

from cajun_cards.engine.cards import CARDS
from cajun_cards.engine.errors import CardsError
from cajun_cards.games.registry import PRESETS
from cajun_cards.site.common.assets import BOOT_SCRIPT
from cajun_cards.site.common.card_art import sprite
from cajun_cards.site.common.rendering import message_page, move_page
from cajun_cards.site.home.views import home_page, more_page
from cajun_cards.site.lessons.views import learn_page
from cajun_cards.site.rules.form import form_of, read_form
from cajun_cards.site.rules.setup import setup_page
from cajun_cards.site.rules.views import rules_page
from cajun_cards.storage.listing import Family, Listed, Summary
from cajun_cards.table.keys import new_token
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.per_game import explain, illustrate
from cajun_cards.text.rulebook import OUR_RULING

NASTY = "\"'><b>T-Boy</b>"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def all(self, name):
        return [attrs for tag, attrs in self.tags if tag == name]

    def submitted(self):
        """What a browser would send if nothing were touched."""
        sent = [one for one in self.all("input") if one["type"] != "radio" or "checked" in one]
        return {one["name"]: one["value"] for one in sent}


def rules_of(preset, **changes):
    return PRESETS[preset].rules.changed(changes)


def listed(code, stage, name="Odile", age=0):
    return Listed(
        f"/t/{code}", stage, time.time() - age, Summary(title="Pedro", names=[name], hand=3)
    )


def symbols():
    return {one.get("id"): one for one in ElementTree.fromstring(sprite()).findall("{*}symbol")}


def test_the_sprite_has_every_face_a_back_and_the_pips():
    backs = ["back", "back-magnolia", "back-pelican", "back-iris"]
    assert set(symbols()) == {*map(str, CARDS), *backs, *(f"pip-{suit}" for suit in "cdhs")}


def test_each_card_has_as_many_pips_as_its_rank():
    faces = symbols()
    for card in CARDS:
        pips = faces[str(card)].findall(f"./{{*}}g/{{*}}use[@href='#{card.suit}']")
        assert len(pips) == {11: 0, 12: 0, 13: 0, 14: 1}.get(card.rank, card.rank), card
        assert len({pip.get("transform") for pip in pips}) == len(pips)


def test_the_sprite_is_small_whole_and_fit_for_safari():
    ids = re.findall(r' id="([^"]+)"', sprite())
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', sprite())) <= set(ids)
    assert not re.search(r"Gradient|pattern|clip|mask|style|<text", sprite())
    assert len(gzip.compress(sprite().encode())) < 14_000


PAGES = {
    "home": lambda: home_page([listed(NASTY, "playing", NASTY)]),
    "more": lambda: more_page([listed(NASTY, "over", NASTY)], families=[Family(NASTY, NASTY)]),
    "solo": lambda: setup_page("/play", {"name": NASTY}, purpose="solo"),
    "setup": lambda: setup_page(
        NASTY, {"name": NASTY, "bourre.ante": NASTY}, error=CardsError(NASTY)
    ),
    "rules": lambda: rules_page(rules_of("pedro"), back=NASTY),
    "message": lambda: message_page(NASTY, NASTY),
    "move": lambda: move_page(f"/score/{NASTY}", NASTY),
}


@pytest.mark.parametrize("name", PAGES)
def test_text_stays_text_and_only_the_boot_script_is_inline_and_nothing_is_from_elsewhere(name):
    html = PAGES[name]().replace(f"<script>{BOOT_SCRIPT}</script>", "", 1)
    assert "<b>T-Boy" not in html
    assert NASTY in unescape(html)
    assert "//" not in html
    for tag, attrs in Page(html).tags:
        assert tag != "style"
        assert tag != "script" or attrs["src"].startswith(("/static/", "/memory"))
        assert not [key for key in attrs if key == "style" or key.startswith("on")]


def choices_in(html):
    page = Page(html)
    return [one["href"] for one in page.all("a")] + [one["action"] for one in page.all("form")]


@pytest.mark.parametrize("families", range(4))
@pytest.mark.parametrize("tables", range(4))
@pytest.mark.parametrize("own", [None, "playing", "over"])
def test_home_has_nine_choices_at_most_and_one_spelling(families, tables, own):
    summary = Summary(title="Booray", names=["Ann"], hand=1, own="bourre", level="regular")
    mine = {"bourre": Listed("/t/own", own, 0.0, summary)} if own else {}
    others = [Listed(f"/t/{n}", "playing", n, summary) for n in range(tables)]
    theirs = [Family(f"family{n}", "Sunday Pedro") for n in range(families)]
    html = home_page([*others, *mine.values()], mine, families=theirs)
    choices = choices_in(html)
    assert len(set(choices)) == len(choices) <= 9
    assert len(Page(html).all("button")) == len(Page(html).all("form"))
    assert choices[0] == ("/t/family0" if families else "/play/pedro")
    assert {"/play/pedro", "/daily", "/score", "/learn", "/more"} <= set(choices)
    assert ("/t/own" if own == "playing" else "/play/bourre") in choices
    assert not tables or f"/t/{tables - 1}" in choices
    assert families or "/new" in choices
    assert ("/return" in choices) == (not families and tables < 2)
    assert "Booray" not in html


def test_all_that_home_leaves_out_is_one_step_in():
    families = [Family(f"family{n}", "Sunday Pedro") for n in range(5)]
    found = choices_in(more_page([], families=families, is_owner=True)) + choices_in(learn_page())
    assert set(found) >= {
        *("/new", "/me", "/games", "/return", "/owner", "/practice", "/review", "/ask"),
        *("/play/pedro", "/play/bourre", "/learn/pedro", "/learn/booray"),
        *(f"/rules/{preset}" for preset in PRESETS),
        *(f"/t/{one.code}" for one in families),
    }


def test_her_unfinished_games_are_listed_first():
    html = more_page([listed("old", "over", age=2.5 * 86400), listed("live", "playing")])
    assert html.index("/t/live") < html.index("/t/old")
    assert "Finished · 2 days ago" in html
    assert "Hand 3 · within the hour" in html


@settings(max_examples=40)
@given(games)
def test_an_untouched_form_sends_back_the_rules_it_was_given(game):
    form = form_of(game.rules)
    sent = Page(setup_page("/new", form, purpose="old table")).submitted()
    assert read_form(sent) == read_form(form)
    assert "name" not in sent


@pytest.mark.parametrize("preset", [*PRESETS, "poker"])
def test_a_link_chooses_the_preset_over_what_is_remembered(preset):
    page, known = Page(setup_page("/new", {"preset": preset})), preset in PRESETS
    assert read_form(page.submitted()) == read_form({"preset": preset if known else "booray"})
    assert ("data-given" in page.all("form")[0]) == known


@pytest.mark.parametrize(
    ("fields", "unfolded", "times"),
    [
        ({"preset": "pedro-houma", "pedro.target": "lots"}, [None], 2),
        ({"bourre.dealer_plays_ace": "yes"}, [None, None, "bourre.dealer_plays_ace"], 3),
    ],
)
def test_a_refused_form_loses_nothing_and_says_why_beside_the_rule(fields, unfolded, times):
    form = {"preset": "booray", "name": "Mémère"} | fields
    with pytest.raises(CardsError) as refusal:
        read_form(form)
    page = Page(html := setup_page("/new", form, error=refusal.value))
    assert unescape(html).count(str(refusal.value)) == times
    assert page.submitted().items() >= form.items()
    assert [one.get("data-field") for one in page.all("details") if "open" in one] == unfolded


def test_picking_a_game_fills_in_no_other_game():
    page = Page(setup_page("/new", {}, saved=[NamedGame(rules_of("pedro"), "Ours")]))
    options = [one for one in page.all("input") if one["name"] == "preset"]
    assert len(options) == len(PRESETS) + 1
    assert all(json.loads(one["data-fields"])["preset"] == one["value"] for one in options)


def test_an_error_that_only_sounds_like_a_rules_unfolds_nothing():
    page = Page(setup_page("/new", {}, error=CardsError("“Ante” is taken.")))
    assert not [one for one in page.all("details") if "open" in one]


@settings(max_examples=40)
@given(games)
def test_the_rules_page_says_every_line_and_shows_every_figure(game):
    html = rules_page(game.rules, back="/t/code")
    lines = [line for section in explain(game.rules) for line in section.lines]
    figures = [figure for some in illustrate(game.rules).values() for figure in some]
    for text in [OUR_RULING, *(line.text for line in lines), *(one.caption for one in figures)]:
        assert text in unescape(html)
    assert html.count('href="#ours"') == sum(line.ours for line in lines)


def test_a_tables_rules_page_leads_back_and_starts_with_what_differs():
    html = rules_page(rules_of("booray", ante=3, players=4), back="/t/code")
    top = html[html.index("At this table") : html.index("The aim")]
    assert "3 chips" in top
    assert "people" not in top
    assert 'href="/t/code"' in html
    assert "/play/" not in html


def lifted(row):
    return " ".join(str(shown.card) for shown in row.cards if shown.look == "lifted")


@pytest.mark.parametrize(
    ("rules", "playable"),
    [
        (rules_of("booray"), ["Kh", "4s 8s", "As"]),
        (rules_of("bourre-classic"), ["Kh", "4s 8s", "Qs Ks As"]),
        (rules_of("bourre-family"), ["4h Kh", "2c 9c Jh 4s 8s"]),
        (rules_of("bourre-family", hand_size=4), ["4h Kh", "9c Jh 4s 8s"]),
        (rules_of("pedro"), ["5d", "3c"]),
        (rules_of("pedro", follow="or_trump"), ["5d", "3c 6h"]),
        (rules_of("pedro-houma"), ["5d", "3c 9s Qd 6h"]),
        (rules_of("pedro", must_trump=True), ["5d", "3c", "6h Jh"]),
        (rules_of("pedro", first_lead="trump"), ["5d", "3c", "2h 5d 9h Ah"]),
    ],
)
def test_the_cards_shown_as_playable_follow_the_rules_in_force(rules, playable):
    trick, *choices = illustrate(rules)["play"]
    assert lifted(trick.rows[0]) == ("3s" if rules.game == "bourre" else "5d")
    assert [lifted(figure.rows[-1]) for figure in choices] == playable


@pytest.mark.parametrize(
    ("rules", "section", "amounts"),
    [
        (rules_of("booray"), "settle", "+10 0 −10"),
        (rules_of("booray", pot_limit=4, players=2), "settle", "+4 −4"),
        (rules_of("bourre-family"), "settle", "+50 0 −25"),
        (rules_of("pedro"), "score", "+10 +7 −7"),
        (rules_of("pedro", min_bid=14), "score", "+28 −14"),
    ],
)
def test_the_sums_shown_follow_the_rules_in_force(rules, section, amounts):
    (figure,) = illustrate(rules)[section]
    assert " ".join(outcome.amount for outcome in figure.outcomes) == amounts


def test_pedros_highest_bids_are_pictured_where_they_are_played():
    figures = illustrate(rules_of("pedro", twenty_eight=True, ace_and_deuce=True))
    assert [outcome.amount for outcome in figures["score"][-1].outcomes] == ["+56", "−28"]
    assert figures["bid"][0].caption.endswith("bid 14-28, in hearts only.")
    assert "14-28" not in illustrate(rules_of("pedro"))["bid"][0].caption


@pytest.mark.parametrize(("most", "thrown"), [(None, 2), (1, 1), (0, 0)])
def test_the_draw_shown_keeps_to_the_limit(most, thrown):
    figures = illustrate(rules_of("booray", max_draw=most))["draw"]
    assert sum(shown.look == "dimmed" for one in figures for shown in one.rows[0].cards) == thrown


def test_the_ladder_puts_the_off_pedro_under_the_five():
    (figure,) = illustrate(rules_of("pedro"))["trumps"]
    ladder = " ".join(str(shown.card) for row in figure.rows for shown in row.cards)
    assert ladder == "Ah Kh Qh Jh Th 9h 8h 7h 6h 5h 5d 4h 3h 2h"


def test_the_move_page_takes_a_real_secret_for_a_whole_one():
    script = files("cajun_cards.site").joinpath("common/static/move.js").read_text("utf-8")
    assert re.match(re.search(r"WHOLE_SECRET = /(.+)/;", script)[1], new_token())
