"""The glossary's sentences and pictures, against games that the engine plays."""

import re

import pytest
from hypothesis import given
from support import (
    BOURRE_OPTIONS,
    BOURRE_PRESETS,
    DECK,
    PEDRO_OPTIONS,
    PRESETS,
    bourre_at_first_lead,
    bourre_deck,
    games,
    pedro_at_first_lead,
    play,
    quick_examples,
)

import cajun_cards as cc
from cajun_cards.games.presets import preset_rules
from cajun_cards.text.glossary import folded
from cajun_cards.text.per_game import glossary_of


def rules_of(preset, **changes):
    return preset_rules(preset).changed(changes)


def term(rules, name):
    return glossary_of(rules).find(name)


def cards(row, look=None):
    return [str(shown.card) for shown in row.cards if look in (None, shown.look)]


def check_is_whole(rules):
    terms = glossary_of(rules).terms
    for one in terms:
        assert re.fullmatch(r"[A-Z][^.!?]+\.", one.meaning), one.meaning
        assert len(one.meaning.split()) <= 40, one.meaning
        assert one.figure.rows
        assert all(row.cards for row in one.figure.rows)
        faces = [shown.card for row in one.figure.rows for shown in row.cards if shown.card]
        assert len(set(faces)) == len(faces), one.name
        # terms.js puts the forms in a pattern as they are.
        assert all(re.fullmatch(r"[\w -]+", form) for form in one.forms)
    forms = [form for one in terms for form in set(map(folded, one.forms))]
    assert len(set(forms)) == len(forms)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_term_has_one_sentence_and_a_picture_in_cards(preset):
    check_is_whole(rules_of(preset))


@quick_examples(15)
@given(games)
def test_any_house_rules_have_a_whole_glossary(game):
    check_is_whole(game.rules)


@pytest.mark.parametrize(
    ("name", "using", "without"),
    [
        ("widow", rules_of("bourre-family"), rules_of("booray")),
        ("cinch", rules_of("booray"), rules_of("bourre-family")),
        ("draw", rules_of("booray"), rules_of("booray", max_draw=0)),
        ("broke", rules_of("booray"), rules_of("booray", rebuy=True)),
        ("14-28", rules_of("pedro"), rules_of("pedro-classic")),
        ("28-56", rules_of("pedro", **PEDRO_OPTIONS), rules_of("pedro")),
        ("cutthroat", rules_of("pedro-houma"), rules_of("pedro")),
    ],
)
def test_a_term_is_listed_only_where_it_is_used(name, using, without):
    assert term(using, name).name == name
    assert term(without, name) is None


@pytest.mark.parametrize(
    ("rules", "name", "words"),
    [
        (rules_of("booray"), "BOURRE", "as much as was in the pot, paid"),
        (rules_of("booray", pot_limit=9), "bourré", "in the pot, up to 9,"),
        (rules_of("bourre-family"), "bourré", "25 chips"),
        (rules_of("booray", penalty=0), "bourré", "only your pride"),
        (rules_of("bourre-family", stay_fee=2), "stayed", "hold a trump and pay 2 chips"),
        (rules_of("bourre-family", **BOURRE_OPTIONS), "mease", "5 chips that the dealer puts in"),
        (rules_of("bourre-family", **BOURRE_OPTIONS), "widow", "on the dealer's left may buy"),
        (rules_of("booray", max_draw=2), "draw", "up to 2 cards"),
        (rules_of("pedro", **PEDRO_OPTIONS), "28-56", "scores 56 if you do and costs 28"),
        (rules_of("pedro", **PEDRO_OPTIONS), "going out", "made its own bid"),
        (rules_of("pedro-classic"), "go out", "reaching 62"),
    ],
)
def test_a_meaning_follows_the_house_rules(rules, name, words):
    assert words in term(rules, name).meaning


@pytest.mark.parametrize(
    ("preset", "house"),
    [
        *((preset, {}) for preset in BOURRE_PRESETS),
        ("booray", {"must_trump": False, "cinch": "run"}),
    ],
)
def test_the_cards_pictured_as_playable_in_bourre_are_those_that_a_game_allows(preset, house):
    rules = rules_of(preset, **house)
    for name in ["follow suit", "void", *["cinch"] * (rules.cinch != "none")]:
        one = term(rules, name)
        *led, held = map(cards, one.figure.rows)
        game = bourre_at_first_lead(preset, "s", [*map(" ".join, (*led, held))], **house)
        for (card,) in led:
            game.play(card)
        assert set(map(str, game.legal_moves())) == set(cards(one.figure.rows[-1], "lifted"))
        if name == "void":
            assert ("may play any card" in one.meaning) == (len(game.legal_moves()) == 5)


def pictured_winner(figure):
    (row,) = figure.rows
    (winner,) = (shown.card for shown in row.cards if shown.note == "wins")
    assert winner.symbol in figure.caption or "The other team wins" in figure.caption
    return winner


@pytest.mark.parametrize("name", ["trick", "lead"])
def test_the_card_pictured_as_winning_in_bourre_wins_in_a_game(name):
    figure = term(rules_of("bourre-family"), name).figure
    trick = cards(figure.rows[0])
    game = cc.new_game("bourre-family", players=4, dealer=3, need_trump=False, trump_card="stock")
    clubs = ["2c 3c 4c 5c", "6c 7c 8c 9c", "Tc Jc Qc Kc", "2h 3h 5h 6h"]
    hands = [f"{card} {rest}" for card, rest in zip(trick, clubs, strict=True)]
    game.deal(bourre_deck(hands, "? ? ? ? ? 2s"))  # the widow comes first
    play(game, ",".join(["stay"] * 4 + ["draw"] * 4 + trick))
    assert game.view(None).tricks[0].card == pictured_winner(figure)


def pedro_holding(shown, no_more_trumps=None, **house):
    """Hearts are trump. Each seat has its `shown` cards, made up to six with no more clubs."""
    hands = [list(hand) for hand in shown] + [[] for _ in range(4 - len(shown))]
    unused = [card for card in DECK if not any(card in hand for hand in hands)]
    trumps = [card for card in unused if card[1] == "h" or card == "5d"]
    plain = [card for card in unused if card not in trumps and card[1] != "c"]
    for seat, hand in enumerate(hands):
        while len(hand) < 6:
            hand.append((trumps if trumps and seat != no_more_trumps else plain).pop())
    return pedro_at_first_lead("h", [" ".join(hand) for hand in hands], **house)


@pytest.mark.parametrize(
    "house", [{}, {"follow": "or_trump"}, {"follow": "free", "must_trump": True}]
)
@pytest.mark.parametrize("name", ["follow suit", "void", "off Pedro"])
def test_the_cards_pictured_as_playable_in_pedro_are_those_that_a_game_allows(house, name):
    led, held = term(rules_of("pedro", **house), name).figure.rows
    game = pedro_holding([cards(led), cards(held)], no_more_trumps=1, **house)
    game.play(cards(led)[0])
    assert set(map(str, game.legal_moves())) & set(cards(held)) == set(cards(held, "lifted"))


@pytest.mark.parametrize(
    ("name", "house", "points", "words"),
    [
        ("trick", {}, (0, 5), "its 5 points"),
        ("lead", {}, (0, 0), "nobody trumps"),
        ("deuce", {}, (0, 1), "still scores for you"),
        ("deuce", {"deuce": "winner"}, (1, 0), "scores for them"),
    ],
)
def test_a_trick_pictured_in_pedro_ends_the_same_in_a_game(name, house, points, words):
    figure = term(rules_of("pedro", **house), name).figure
    trick = cards(figure.rows[0])
    game = pedro_holding([[card] for card in trick], **house)
    play(game, ",".join(trick))
    view = game.view(None)
    assert (view.tricks[0].card, view.points) == (pictured_winner(figure), points)
    assert words in figure.caption


def test_the_card_pictured_as_buried_is_the_one_that_a_game_allows():
    (row,) = term(rules_of("pedro"), "bury").figure.rows
    game = pedro_holding([cards(row)])
    assert [str(move.card) for move in game.legal_moves()] == cards(row, "lifted") == ["3h"]


@pytest.mark.parametrize(
    ("house", "name", "ours", "words"),
    [
        ({}, "set", "5h Ah", "bid of 7, the bidders lose 7, and the defenders score 8"),
        ({}, "bidders", "5h Ah 2h", "bid of 7, the bidders score 7, and the defenders score 7"),
        ({"min_bid": 14}, "set", "5h 5d Ah 2h Jh", "lose 14, and the defenders score 1"),
    ],
)
def test_the_points_pictured_add_up(house, name, ours, words):
    figure = term(rules_of("pedro", **house), name).figure
    assert " ".join(cards(figure.rows[0])) == ours
    assert words in figure.caption
