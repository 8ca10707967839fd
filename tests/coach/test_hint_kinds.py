"""Each kind of hint, in seeded positions, read as a player would and checked against the engine."""

import random
import re
from copy import copy
from itertools import islice

import pytest
from support import BOURRE_PRESETS, PEDRO_PRESETS, PRESETS, finish_hand

import cajun_cards as cc
from cajun_cards.bots.sampling import Sampler
from cajun_cards.coach.search import study
from cajun_cards.games.presets import start


@pytest.fixture(params=[(4, 0.05), pytest.param((60, 0.5), marks=pytest.mark.slow)], ids=str)
def hints(request):
    """So many hints, of those in positions that fit `when`, that are `wanted`."""
    count, effort = request.param

    def find(presets, when, wanted=lambda view, advice: True):
        found = ((game, game.view(game.turn)) for game in positions(presets, when))
        advised = ((game, view, cc.advise(view, effort=effort)) for game, view in found)
        seen = 0
        for one in islice((one for one in advised if wanted(*one[1:])), count):
            seen += 1
            yield one
        assert seen == count

    find.effort = effort
    return find


def positions(presets, when):
    """At most one from each hand of games that are played well, but for a slip now and then."""
    rng, bot = random.Random(2), cc.bot("regular")
    for seed in range(2000):
        preset = presets[seed % len(presets)]
        house = {"players": 2 + seed % 5, "hands": 4} if preset in BOURRE_PRESETS else {}
        game = cc.new_game(preset, seed=seed, **house)
        while not game.over:
            game.deal()
            fitting = []
            while game.turn is not None:
                view = game.view(game.turn)
                if len(view.legal_moves) > 1 and not view.decided and when(view):
                    fitting.append(copy(game))
                slips = view.phase != "bid" and rng.random() < 0.1
                game.play(rng.choice(view.legal_moves) if slips else bot.choose(view))
            yield from rng.sample(fitting, min(1, len(fitting)))


def is_pedro(view, move):
    return move.kind == "play" and view.points_of(move.card) == 5


def test_a_hint_to_play_a_pedro_says_what_may_become_of_its_five_points(hints):
    rng = random.Random(1)
    for _, view, advice in hints(
        PEDRO_PRESETS,
        lambda view: any(is_pedro(view, move) for move in view.legal_moves),
        lambda view, advice: is_pedro(view, advice.move),
    ):
        sampler, saved = Sampler(view), set()
        for _ in range(15):
            hand = sampler.sample(rng)
            hand.play(view.seat, advice.move)
            while len(hand.view(None).tricks) == len(view.tricks):
                hand.play(hand.turn, rng.choice(hand.view(hand.turn).legal_moves))
            saved.add(hand.view(None).tricks[-1].seat % 2 == view.seat % 2)
        if re.search("No opponent can beat your Pedro|5 points are safe", advice.reason):
            assert saved == {True}
        elif advice.reason.startswith("It gives them your Pedro, but"):
            assert saved == {False}
        elif "the game" not in advice.reason:
            assert advice.reason.startswith("It risks your Pedro, but")
        elif saved != {True}:
            assert re.search("It (risks|gives them) your Pedro", advice.details)


def their_need(view):
    return view.rules.target - view.scores[1 - view.seat % 2]


def test_a_long_shot_when_the_other_team_is_about_to_go_out_names_the_score(hints):
    def is_desperate(view):
        behind = view.scores[1 - view.seat % 2] - view.scores[view.seat % 2]
        return view.phase == "bid" and view.bid and 0 < their_need(view) <= 8 and behind > 12

    for _, view, advice in hints(
        PEDRO_PRESETS,
        is_desperate,
        lambda view, advice: advice.chances.get("made", 1) < 0.45,
    ):
        assert f"They need only {their_need(view)} point" in f"{advice.reason} {advice.details}"


def test_a_pass_in_pedro_speaks_of_the_next_bid_and_gives_no_figure_for_it(hints):
    for _, view, advice in hints(
        PEDRO_PRESETS,
        lambda view: view.phase == "bid",
        lambda _, advice: advice.move.kind == "pass" and "ace and 2" not in advice.reason,
    ):
        assert not re.search("make|take", advice.numbers)
        named = re.findall(
            r"(?:for|[Bb]idding|bid of|and) (\d[\d-]*)", f"{advice} {advice.details}"
        )
        assert set(named) <= {view.legal_moves[1].label}


def test_the_sum_for_staying_or_passing_is_for_the_advice(hints):
    for _, _, advice in hints(
        BOURRE_PRESETS,
        lambda view: view.phase == "declare",
        lambda _, one: "Say you" in one.details,
    ):
        against = "better" if advice.move.kind == "pass" else "worse"
        assert f"{against} than passing" not in advice.details


def test_once_the_pot_is_won_a_hint_is_about_who_goes_bourre(hints):
    rng = random.Random(1)
    for game, view, advice in hints(BOURRE_PRESETS, lambda view: max(view.tricks_won) >= 3):
        if re.search("the game|chance to win", advice.reason):
            continue
        assert "pot" not in advice.outlook
        said = f"{advice.reason} {advice.details}"
        assert re.search("bourré|You cannot beat", advice.reason)
        finish_hand(game, rng)
        assert ("The pot is yours" in said) == (game.sheet[-1].winner == view.seat)
        assert ("try to bourré" in said) == bool(view.tricks_won[view.seat])


def with_suits_renamed(game, names):
    """The same game, dealt and played again by the engine with other names for the suits."""
    table = str.maketrans("cdhs", names)

    def rename(text):
        return re.sub(r"\b[2-9TJQKA]?[cdhs]\b", lambda card: card[0].translate(table), str(text))

    again = start(game.rules, dealer=game.first_dealer)
    for log in game.history():
        again.deal(*(deck and rename(deck) for deck in log.deal[:2]))
        for move in log.moves:
            again.play(rename(move))
    return again


@pytest.mark.parametrize(("presets", "names"), [(BOURRE_PRESETS, "dhcs"), (PEDRO_PRESETS, "hscd")])
def test_renaming_the_suits_changes_no_figure(hints, presets, names):
    for game, view, advice in hints(presets, lambda view: not view.tricks):
        renamed = with_suits_renamed(game, names).view(view.seat)
        assert renamed.hand != view.hand
        assert cc.advise(renamed, effort=hints.effort).chances == advice.chances


AIMS = {
    "best chance at the pot": ("pot", 1),
    "best chance to escape": ("bourre", -1),
    "best chance to tie": ("tie", 1),
    "best chance to make": ("made", 1),
    "best chance to set": ("made", -1),
    "the most points": ("points", 1),
}


@pytest.mark.slow
def test_a_second_search_bears_out_the_aim_that_a_hint_gives():
    agreed = []
    for game in positions(PRESETS, lambda view: view.phase == "play"):
        view = game.view(game.turn)
        advice = cc.advise(view)
        for figure, sign in (aim for words, aim in AIMS.items() if words in advice.details):
            again = study(view, 1, seed=7)
            own, other = (again.option(one.moves) for one in (advice, advice.others[0]))
            agreed.append(sign * (own.figures[figure].mean - other.figures[figure].mean) > 0)
        if len(agreed) == 100:
            break
    assert sum(agreed) >= 85
