"""What the terminal says of the way that a game ended, and of the games on offer."""

import re

from endings import BOTH_OUT, both_teams_out, stopped_with_a_pot
from terminal_support import ONES

from cajun_cards.cli.terminal import review_page
from cajun_cards.cli.terminal.screen import Screen
from cajun_cards.text.per_game import narrator_for


def test_the_sheet_and_the_chart_end_on_the_final_chips(cajun):
    cajun.store(stopped_with_a_pot())
    assert re.search(r"1 +99 +99 +99 +3\W+End +100 +100 +100 +0", cajun.run("replay game.json"))
    assert re.search(r"Ann +▁█ +100", cajun.run("review game.json"))


def test_a_game_with_a_named_trump_and_rebuys_ends_on_chips_less_debt(cajun):
    house = "--rule trump_card=named --rule rebuy=yes --rule chips=2 --rule hands=4"
    shown = cajun.run(f"play booray --players 3 --seed 1 --save game.json {house}", ONES)
    game = cajun.load()
    assert "You named clubs as trump." in shown
    assert (game.over, game.debts[0] > 0) == (True, True)
    ending = shown.partition("Game over")[2].replace("−", "-")
    assert re.search(rf"You +{game.balances[0]}\b", ending)


def test_both_teams_out(cajun, capsys):
    cajun.store(game := both_teams_out())
    ending = cajun.run("replay game.json").partition("Game over")[2]
    assert re.search(rf"{BOTH_OUT} Ann and Cy won!\W+Ann and Cy +\d+\W+Bob and Di", ending)
    Screen().print(review_page.hand_review(game.latest, [], narrator_for(game.rules, game.names)))
    assert BOTH_OUT in capsys.readouterr().out


def test_the_games_are_listed_as_the_flags_would_change_them(cajun):
    listing = cajun.run("rules bourre --players 6 --rule penalty=10").partition("These are")[0]
    assert listing.count("10 chips") == 3
    assert "widow" not in listing
