"""Who plays whom on which cards, and that the report agrees with the records."""

import json
import sys
from collections import Counter

import pytest
from arena_bots import Timid

import cajun_cards as cc
from cajun_cards import bots
from cajun_cards.arena import entrants, group

PAIR = ["regular", "random"]


def run(preset, players_named=PAIR, **options):
    return cc.run_arena(preset, players_named, **{"seed": 1, "jobs": 1, "games": 2} | options)


def saved(folder, group="*"):
    return [cc.loads(path.read_text("utf-8")) for path in sorted(folder.glob(f"group-{group}-*"))]


def seated(game):
    return [name.split(" (")[0] for name in game.names]


@pytest.mark.parametrize(
    ("preset", "named", "rules", "lineups"),
    [
        ("pedro", "ab", {}, ["abab", "baba"]),
        ("pedro", "abcd", {}, ["abcd", "dabc", "cdab", "bcda"]),
        ("booray", "ab", {"players": 3}, ["abb", "bab", "bba"]),
        ("booray", "abc", {"players": 3}, ["abc", "cab", "bca"]),
        ("booray", "a", {"players": 2}, ["aa", "aa"]),
    ],
)
def test_a_group_moves_the_bots_round_the_same_decks(tmp_path, preset, named, rules, lineups):
    made = [type(letter, (Timid,), {}) for letter in named]
    report = run(preset, made, games=len(lineups) + 1, hands=2, records=tmp_path, **rules)
    assert report.games == 2 * len(lineups)
    first, second = saved(tmp_path, "000001"), saved(tmp_path, "000002")
    assert ["".join(seated(game)) for game in first] == lineups
    deals = [(g.first_dealer, *(hand.decks for hand in g.history())) for g in first + second]
    assert len(set(deals[: len(lineups)])) == 1
    assert len({decks.deck for deal in deals for decks in deal[1:]}) == 4


def test_an_earlier_matchs_records_are_neither_lost_nor_mixed_in(tmp_path):
    def files(folder):
        return {path.name: path.read_bytes() for path in folder.glob("*.json")}

    matches = []
    for games in (6, 4, 2):
        run("pedro", games=games, seed=games, hands=1, records=tmp_path)
        matches.append(files(tmp_path))
    assert list(map(len, matches)) == [6, 4, 2]
    assert [files(tmp_path / f"earlier-{number}") for number in (1, 2)] == matches[:2]


def test_decks_do_not_depend_on_the_bots(tmp_path):
    def decks(level):
        run("bourre-classic", [level], hands=3, records=tmp_path / level)
        return [hand.decks for hand in saved(tmp_path / level)[0].history()]

    assert decks("random") == decks("regular")


def test_each_seat_of_each_game_gets_a_fresh_bot_and_seed():
    seeds = []
    run("pedro", [lambda seed: seeds.append(seed) or Timid(seed)], games=6, hands=1)
    assert len(seeds) == len(set(seeds)) == 24


def test_a_match_without_a_seed_reports_one_that_repeats_it():
    report = run("pedro", seed=None)
    assert run("pedro", seed=report.seed) == report
    assert run("pedro", seed=None).seed != report.seed


def test_bourres_figures_are_those_of_the_records(tmp_path):
    report = run("booray", games=30, players=3, ante=2, chips=30, records=tmp_path)
    games, play = saved(tmp_path), report.to_dict()["play"]
    lines = [line for game in games for line in game.sheet]
    won = sum(game.scores[seated(game).index("regular")] - 30 for game in games)
    stays = sum(tricks is not None for line in lines for tricks in line.tricks)
    edge = sum(
        hand.result.changes[hand.opening.dealer] - sum(hand.result.changes) / 3
        for game in games
        for hand in game.history()
    )
    assert report.mean == pytest.approx(won / 2 / len(lines))
    assert 0 < play["ended_early_rate"] == sum(len(game.sheet) < 20 for game in games) / 30
    assert play["stay_rate"] == stays / (3 * len(lines))
    assert play["bourre_rate"] == sum(len(line.bourre) for line in lines) / stays
    assert play["dealer_edge"]["mean"] == pytest.approx(edge / 2 / len(lines))
    pots = sorted(line.pot / 2 for line in lines)
    assert (play["pot"]["median"], play["pot"]["max"]) == (pots[(len(pots) - 1) // 2], pots[-1])


def test_pedros_figures_are_those_of_the_records(tmp_path):
    report = run("pedro", ["regular", Timid], games=40, hands=2, records=tmp_path)
    games, figures = saved(tmp_path), report.to_dict()
    ours = [seated(game).index("regular") for game in games]
    leads = [g.scores[team] - g.scores[1 - team] for g, team in zip(games, ours, strict=True)]
    assert report.mean == sum((lead > 0) + (lead == 0) / 2 for lead in leads) / 40
    assert figures["margin"]["mean"] == sum(leads) / figures["hands"]
    lines = [line for game in games for line in game.sheet]
    made = Counter(line.bid.label for line in lines if line.made)
    assert figures["play"]["bids"] == {
        size: {"hands": hands, "made": made[size]}
        for size, hands in Counter(line.bid.label for line in lines).items()
    }


def test_winnings_under_rebuy_are_chips_less_debt(tmp_path):
    house = {"players": 2, "chips": 3, "rebuy": True, "hands": 8}
    report = cc.run_arena(
        "booray", ["regular", "random"], games=4, seed=1, jobs=1, records=tmp_path, **house
    )
    assert all(any(cc.loads(path.read_bytes()).debts) for path in tmp_path.iterdir())
    first, second = (bot["mean"] for bot in report.to_dict()["bots"])
    assert first == -second > 0


def test_a_tie_counts_half():
    report = run("pedro", [Timid], games=80, hands=1)
    assert report.to_dict()["play"]["tie_rate"] > 0
    assert report.mean == 0.5


def test_pedro_ends_though_nobody_can_reach_the_target():
    play = run("pedro", ["random"], target=10_000).to_dict()["play"]
    assert (play["hands_per_game"], play["reached_target_rate"]) == (200, 0)


@pytest.mark.parametrize(("preset", "even"), [("pedro", 0.5), ("booray", 0)])
def test_a_bot_against_itself_is_even(preset, even):
    steady = run(preset, ["regular"], games=10, hands=4)
    assert steady.low < steady.mean == even < steady.high
    chancy = run(preset, ["random"], games=40, hands=2)
    assert chancy.low < even < chancy.high


def test_one_group_gives_no_interval():
    report = run("pedro", games=1)
    assert (report.mean, report.low, report.high, report.games) == (1, None, None, 2)


def test_effort_reaches_the_levels(monkeypatch):
    efforts = set()
    monkeypatch.setitem(bots.LEVELS, "spy", lambda seed, effort: efforts.add(effort) or Timid(0))
    report = run("pedro", ["spy@0.25", "spy"], effort=3, hands=1)
    assert efforts == {0.25, 3}
    assert [bot["name"] for bot in report.to_dict()["bots"]] == ["spy@0.25", "spy@3"]


def test_warming_up_happens_once_and_is_not_timed(monkeypatch):
    clock = Counter()

    class Cold(Timid):
        def warm_up(self):
            clock.update(ns=10**9, warmed=1)

        def choose(self, view):
            clock.update(ns=2_000_000)
            return super().choose(view)

    monkeypatch.setattr(entrants, "_warmed", set())
    monkeypatch.setattr(group, "perf_counter_ns", lambda: clock["ns"])
    cold, other = run("pedro", [Cold, "regular"], games=4, hands=1).to_dict()["timing"]["bots"]
    assert clock["warmed"] == 1
    assert (set(cold["ms"].values()), other["ms"]["max"]) == ({2}, 0)


def test_an_interrupt_carries_the_whole_groups_so_far():
    seeds = []

    def impatient(seed):
        seeds.append(seed)
        if len(seeds) == 15:  # in the second game of the fourth group
            raise KeyboardInterrupt
        return cc.bot("regular")

    with pytest.raises(KeyboardInterrupt) as caught:
        run("pedro", [impatient, "random"], games=100, hands=2)
    figures = caught.value.report.to_dict()
    assert (figures["games"], figures["complete"]) == (6, False)
    assert figures["margin"] == run("pedro", games=6, hands=2).to_dict()["margin"]


@pytest.mark.parametrize(
    ("factory", "said", "hand"),
    [
        ("Raises", "raised KeyError: 'gumbo'", 2),
        ("Exits", "raised SystemExit: gumbo", 1),
        ("Illegal", "illegal move 'stay'", 1),
        ("Silent", "illegal move None", 1),
        ("broken", "could not be made: OSError: no roux", 1),
        ("nothing", "has no choose", 1),
    ],
)
def test_a_failing_bot_is_reported_with_its_position(tmp_path, factory, said, hand):
    with pytest.raises(cc.BotError, match=said) as caught:
        run("pedro", ["regular", f"arena_bots:{factory}"], records=tmp_path)
    error, text = caught.value, caught.value.record.read_text("utf-8")
    game = cc.loads(text)
    assert seated(game)[error.seat] == error.bot == f"arena_bots:{factory}"
    assert game.view(error.seat).hand_number == hand
    assert factory.islower() or game.turn == error.seat
    assert "bot_seed" in json.loads(text)["notes"]


@pytest.mark.parametrize(
    ("named", "options", "said"),
    [
        (["reglar"], {}, "Did you mean regular"),
        ("regular", {}, "are a list"),
        ([], {}, "You named 0"),
        (["random"] * 3, {}, "each of the 4 seats"),
        ([3], {}, "a name or a function"),
        (["regular@much"], {}, "above 0, not 'much'"),
        (["regular@nan"], {}, "above 0"),
        (["no_such_module:bot"], {}, "No module named"),
        (["arena_bots:missing"], {}, "no attribute"),
        (["arena_bots:os"], {}, "must be a function"),
        (["ismcts"], {}, r"pip install .\.\[openspiel\]"),
        (PAIR, {"games": 0}, "number of games"),
        (PAIR, {"jobs": 0}, "number of jobs"),
        (PAIR, {"hands": 0}, "house rule hands"),
        (PAIR, {"effort": 0}, "above 0"),
    ],
)
def test_a_bad_request_is_refused_in_plain_words(monkeypatch, named, options, said):
    monkeypatch.setitem(sys.modules, "cajun_cards.openspiel", None)
    with pytest.raises(cc.RulesError, match=said):
        run("pedro", named, **options)
