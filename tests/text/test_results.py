"""A finished hand's rows and its line of the score sheet."""

import random

import pytest
from support import bourre_deck, finish_hand, pedro_deck, play

import cajun_cards as cc
from cajun_cards.text.lengths import OPEN_ENDED, USUAL_LENGTH
from cajun_cards.text.per_game import (
    lengths_for,
    narrator_for,
    result_of,
    score_heading,
    sheet_line,
    stopping,
)
from cajun_cards.text.results import Cell


def finished(game):
    finish_hand(game, random.Random(1))
    narrator = narrator_for(game.rules, game.names, you=0)
    return result_of(game.view(0), narrator), sheet_line(game.sheet[0], narrator)


def test_a_bourre_is_marked_and_explained_by_its_chips():
    game = cc.new_game("booray", players=3, dealer=2, max_draw=0)
    game.deal(bourre_deck(["As Ks Qs Js Ts", "", ""], "2s"))
    play(game, "stay, stay, pass")
    result, line = finished(game)
    assert [(row.working, row.cards, row.bad) for row in result.rows] == [
        ("ante −1, pot +3", None, False),
        ("ante −1, bourré −3", None, True),
        ("ante −1", None, False),
    ]
    cells = (Cell(102, 2, "5 tricks"), Cell(96, -4, "bourré", bad=True), Cell(99, -1, "passed"))
    assert line == (1, "Pot 3", cells)


def test_a_set_is_marked_and_explained_by_the_point_cards():
    game = cc.new_game("pedro", dealer=3, deuce="winner")
    game.deal(pedro_deck(["", "Ah Kh Qh Jh Th 9h", "", ""]))
    play(game, "bid 13, pass, pass, pass, trump h")
    result, line = finished(game)
    assert [row.bad for row in result.rows] == [True, False]
    assert sum(len(row.cards) for row in result.rows) == 6
    assert (line.note, line.cells[0]) == ("You bid 13: set", Cell(-13, -13))


@pytest.mark.parametrize(
    ("preset", "heading", "stop"),
    [
        ("booray", "Chips", "Any pot is shared out, and the most chips wins."),
        ("pedro", "Score", "The team that is ahead wins."),
    ],
)
def test_each_game_has_its_own_words_for_the_score(preset, heading, stop):
    rules = cc.new_game(preset).rules
    assert (score_heading(rules), stopping(rules)) == (heading, stop)


def test_only_a_game_with_no_natural_end_has_lengths():
    assert {USUAL_LENGTH, OPEN_ENDED} < set(lengths_for(cc.new_game("booray").rules))
    assert not lengths_for(cc.new_game("pedro").rules)
