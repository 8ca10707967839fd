"""The OpenSpiel games: they conform, follow the engine, pay fairly and give nothing away."""

import gc
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import pyspiel
import pytest
from hypothesis import given, settings
from open_spiel.python import rl_environment
from open_spiel.python.algorithms.generate_playthrough import playthrough
from open_spiel.python.algorithms.tabular_qlearner import QLearner
from open_spiel.python.observation import make_observation
from support import PRESETS, bourre_deck, games, pedro_deck, random_steps

import cajun_cards as cc
from cajun_cards.bots.sampling.sampler import opening_of
from cajun_cards.openspiel import state_for
from cajun_cards.openspiel.per_game import game_for

TABLES = [(preset, "", "") for preset in PRESETS] + [
    ("booray", "players:8 cinch:full", ""),
    ("booray", "players:2 hand_size:4 max_draw:2 stay_fee:3 pot_limit:4", "pot:30"),
    ("booray", "players:4 hands:3", "number:3 dealer:0 scores:1/0/0/9 waivers:2"),
    ("bourre-family", "max_draw:0 penalty:pot", "sitting_out:1"),
    ("bourre-classic", "players:3 widow:yes penalty:0", ""),
    ("pedro", "follow:or_trump deuce:winner double_fourteen:no", "dealer:1 scores:50/-7"),
    ("pedro-houma", "min_bid:1 forced_bid:14", ""),
    (
        "bourre-family",
        "players:3 trump_card:named widow_for:dealers_left cinch:run dealer_antes:yes rebuy:yes",
        "number:3 scores:0/9/7 debts:200/0/0",
    ),
    ("pedro", "must_trump:yes first_lead:trump twenty_eight:yes going_out:own_bid", "scores:60/0"),
    ("pedro-houma", "must_trump:yes twenty_eight:yes ace_and_deuce:yes", ""),
]
tables = pytest.mark.parametrize("table", TABLES, ids=lambda table: " ".join(table).strip())


def load(preset, rules="", opening=""):
    name = "cajun_pedro" if preset.startswith("pedro") else "cajun_bourre"
    return pyspiel.load_game(name, {"preset": preset, "rules": rules, "opening": opening})


def dealt(game, deck, moves=""):
    state = game.new_initial_state()
    for card in deck:
        state.apply_action(state.string_to_action(f"deal {card}"))
    return played(state, moves)


def played(state, moves):
    for move in moves.split(", ") if moves else ():
        state.apply_action(state.string_to_action(move))
    return state


def walk(game, rng):
    """The state after each action of a random hand, in which most players stay."""
    state = game.new_initial_state()
    while not state.is_terminal():
        actions = state.legal_actions()
        stays = [action for action in actions if state.action_to_string(action) == "stay"]
        state.apply_action(rng.choice(actions + 5 * stays))
        yield state


def knowledge(state):
    return [state.information_state_string(seat) for seat in range(state.num_players())]


@tables
@pytest.mark.parametrize("hands", [1, pytest.param(100, marks=pytest.mark.slow)])
def test_passes_openspiels_own_checks(table, hands):
    pyspiel.random_sim_test(load(*table), hands, serialize=True, verbose=False)


def test_a_program_that_registers_the_games_exits_cleanly():
    program = "import pyspiel, cajun_cards.openspiel; print(pyspiel.load_game('cajun_pedro'))"
    assert subprocess.check_output([sys.executable, "-c", program]).startswith(b"cajun_pedro(")


@tables
@pytest.mark.parametrize(("hands", "step"), [(1, 5), pytest.param(15, 1, marks=pytest.mark.slow)])
def test_a_resampled_state_looks_the_same_and_its_history_replays(table, hands, step):
    game, rng = load(*table), Random(1)
    for state in (state for _ in range(hands) for state in walk(game, rng)):
        if not state.is_terminal() and state.move_number() % (
            40 if state.is_chance_node() else step
        ):
            continue
        seat = rng.randrange(game.num_players())
        other = state.resample_from_infostate(seat, rng.random)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.information_state_tensor(seat) == state.information_state_tensor(seat)
        assert other.current_player() == state.current_player()
        assert other.returns() == state.returns()
        assert other.history() != state.history()
        again = game.new_initial_state()
        for action in other.history():
            again.apply_action_with_legality_check(action)
        assert (str(again), knowledge(again)) == (str(other), knowledge(other))


def test_resampling_takes_openspiels_own_source_of_chance():
    state = dealt(load("pedro"), pedro_deck([""] * 4))
    other = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
    same = [ours == theirs for ours, theirs in zip(knowledge(state), knowledge(other), strict=True)]
    assert same == [True, False, False, False]


@tables
@pytest.mark.parametrize("hands", [2, pytest.param(8, marks=pytest.mark.slow)])
def test_information_states_are_equal_just_when_views_are(table, hands):
    game, rng, views, strings = load(*table), Random(2), {}, {}
    observer = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))
    start = next(state for state in walk(game, rng) if not state.is_chance_node())
    for _ in range(hands):
        state = start.resample_from_infostate(0, rng.random)
        while not state.is_terminal():
            before = knowledge(state)
            state.apply_action(rng.choice(state.legal_actions()))
            for seat, string in enumerate(knowledge(state)):
                view = state.position.hand.view(seat)
                assert string.startswith(before[seat])  # perfect recall
                assert views.setdefault(string, view) == view
                assert strings.setdefault(view, string) == string
                observer.set_from(state, seat)
                assert strings.setdefault(observer.tensor.tobytes(), string) == string


def test_keeps_are_known_only_to_the_keeper():
    state = dealt(load("pedro"), pedro_deck([""] * 4), "bid 7, pass, pass, pass, trump c")
    keeper, before = state.current_player(), knowledge(state)
    first, second = (state.child(action) for action in state.legal_actions()[:2])
    assert first.current_player() == keeper
    assert knowledge(first)[keeper] != knowledge(second)[keeper]
    assert [seat for seat in range(4) if knowledge(first)[seat] != before[seat]] == [keeper]


def test_an_onlooker_sees_only_what_is_public():
    game = load("booray", "players:2")
    state = dealt(game, bourre_deck(["", ""], turned="6s"), "stay, stay, draw 2c")
    public = pyspiel.IIGObservationType(
        perfect_recall=True, public_info=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    seen = make_observation(game, public).string_from(state, 0)
    assert seen == "onlooker, turned 6s, 0:stay, 1:stay, 0:drew 1"
    onlooker = make_observation(game, public)
    onlooker.set_from(state, 0)
    assert not any(onlooker.dict[name].any() for name in ("hand", "log_dealt", "log_threw"))
    everything = pyspiel.IIGObservationType(
        perfect_recall=True, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
    )
    with pytest.raises(ValueError, match="one player's private information or nobody's"):
        make_observation(game, everything)


def observer_of(game, *, public, private, recall):
    whose = pyspiel.PrivateInfoType.SINGLE_PLAYER if private else pyspiel.PrivateInfoType.NONE
    kind = pyspiel.IIGObservationType(public_info=public, perfect_recall=recall, private_info=whose)
    return make_observation(game, kind)


@pytest.mark.parametrize("preset", ["bourre-family", "pedro"])
@pytest.mark.parametrize("recall", [False, True])
def test_the_private_part_is_just_what_an_onlooker_lacks(preset, recall):
    game = load(preset)
    whole, public, private, nothing = observers = [
        observer_of(game, public=public, private=private, recall=recall)
        for public, private in [(True, True), (True, False), (False, True), (False, False)]
    ]
    assert nothing.dict == {}
    for state in walk(game, Random(4)):
        for observer in observers:
            observer.set_from(state, 1)
        for name, array in whole.dict.items():
            assert (array == private.dict.get(name, public.dict[name])).all()
        assert not any(public.dict[name].any() for name in private.dict)
        both, shared, own, neither = (
            set(one.string_from(state, 1).split(", ")) - {"onlooker", ""} for one in observers
        )
        assert (own, neither) == (both - shared, set())


@pytest.mark.parametrize("name", ["cajun_bourre", "cajun_pedro"])
def test_openspiel_writes_a_playthrough(name):
    text = playthrough(name, None, seed=1)
    assert 'PrivateObservationString(0) = "seat 0=1, hand ' in text
    assert "IsTerminal() = True" in text


@pytest.mark.parametrize(
    "opening", [f"pot:{10**400}", f"scores:1/1/1/1/{2**63}"], ids=["pot", "chips"]
)
def test_an_opening_has_no_number_too_big_to_play_with(opening):
    with pytest.raises(cc.RulesError, match="at most"):
        load("booray", "", opening)


def test_an_observation_names_its_parts():
    game = load("booray", "players:2")
    state = dealt(game, bourre_deck(["2c 3c 4c 5c As", ""], turned="6s"), "stay, stay, draw, draw")
    seen = make_observation(game)
    seen.set_from(played(state, "2c"), 0)
    assert seen.dict["hand"].nonzero()[0].tolist() == [1, 2, 3, 51]
    assert [at.tolist() for at in seen.dict["trick"].nonzero()] == [[0], [0]]
    assert seen.dict["trump"].tolist() == [0, 0, 0, 1]
    assert seen.tensor.tolist() == state.observation_tensor(0)


@pytest.mark.parametrize("preset", ["booray", "pedro"])
def test_one_of_openspiels_learners_runs(preset):
    game = load(preset)
    table = rl_environment.Environment(game)
    table.seed(1)
    learners = [QLearner(seat, game.num_distinct_actions()) for seat in range(game.num_players())]
    step = table.reset()
    while not step.last():
        step = table.step([learners[step.observations["current_player"]].step(step).action])
    for learner in learners:
        learner.step(step)
    assert [learner.loss for learner in learners] == pytest.approx(step.rewards)


@tables
def test_a_clone_plays_on_without_touching_its_original(table):
    rng = Random(3)
    for state in walk(load(*table), rng):
        if state.is_chance_node():
            continue
        hand, twin = state.position.hand, state.clone()
        while not twin.is_terminal():
            twin.apply_action(rng.choice(twin.legal_actions()))
        for copy in (hand, twin.position.hand):
            assert copy.view(0) == hand.replayed(copy.moves).view(0)


def test_a_state_outlives_its_game_and_pickles():
    state = dealt(load("pedro-houma"), pedro_deck([""] * 4), "bid 7")
    gc.collect()
    state.resample_from_infostate(1, Random(1).random)
    twin = pickle.loads(pickle.dumps(state))
    assert knowledge(played(twin, "pass")) == knowledge(played(state, "pass"))


@pytest.mark.parametrize("skipped", [0.93, pytest.param(0.7, marks=pytest.mark.slow)])
@settings(max_examples=25)
@given(games)
def test_a_state_for_a_view_has_its_stakes_and_its_moves(skipped, game):
    rng = Random(4)
    for _ in random_steps(game, rng):
        if game.turn is None or rng.random() < skipped:
            continue
        view = game.view(game.turn)
        state = state_for(view, seed=1)
        assert state.position.hand.view(view.seat) == view
        offered = map(state.action_to_string, state.legal_actions())
        assert sorted(offered) == sorted(map(str, view.legal_moves))
        loaded = pyspiel.load_game(str(game_for(view)))
        assert (loaded.rules, loaded.opening) == (view.rules, opening_of(view))


@pytest.mark.parametrize(
    ("preset", "rules", "released", "added"),
    [
        ("booray", "trump_card:named", 87, ["trump c", "trump d", "trump h", "trump s"]),
        ("pedro", "twenty_eight:yes", 175, ["bid 28-56"]),
    ],
)
def test_a_rules_own_moves_are_numbered_after_all_others(preset, rules, released, added):
    def moves(game):
        state = game.new_initial_state()
        return [state.action_to_string(0, action) for action in range(game.num_distinct_actions())]

    assert len(moves(load(preset))) == released
    assert moves(load(preset, rules)) == moves(load(preset)) + added


def test_chips_taken_on_credit_are_not_winnings():
    game = load("booray", "players:2 rebuy:yes", "number:2 scores:0/200")
    assert dealt(game, bourre_deck(["", ""]), "stay, pass").returns() == [1, -1]


def finished(state):
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[-1])
    return state.returns()


def test_bourre_shares_out_the_old_pot_and_the_penalty():
    game = load("booray", "players:4", "pot:6 sitting_out:2")
    deck = bourre_deck(["As Ks Qs Js Ts", "", ""], turned="6s")
    state = dealt(game, deck, "stay, stay, pass, draw, draw")
    # The pot of 9 is won, and matched: the 3 more chips left on the table are 1 each.
    assert finished(state) == [-1 + 9 + 1, -1 - 9 + 1, 0, -1 + 1]


def test_a_pot_that_nobody_plays_for_costs_nothing():
    state = dealt(load("booray", "players:2"), bourre_deck(["", ""]), "pass, pass")
    assert state.is_terminal()
    assert state.returns() == [0, 0]


@pytest.mark.parametrize(
    ("bidding", "lead"),
    [
        ("bid 7, pass", 14),
        ("bid 14-28, pass", 28),
        ("pass, bid 8", 22),
        ("bid 14-28, bid 28-56", 42),
    ],
)
def test_pedro_pays_the_difference_in_the_hands_scores(bidding, lead):
    deck = pedro_deck(["Ah Kh Qh Jh Th 2h", "", "", ""])
    state = dealt(
        load("pedro", "twenty_eight:yes", "scores:30/4"), deck, f"{bidding}, pass, pass, trump h"
    )
    assert finished(state) == [lead, -lead, lead, -lead]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ("preset=pedro", "no preset"),
        ("rules=players:9", "from 2 to 8"),
        ("rules=widow", "name:value"),
        ("rules=ante:1 ante:2", "once"),
        ("opening=pott:3", "Did you mean pot"),
        ("opening=pot:x", "cannot be 'x'"),
        ("opening=pot:-1", "below 0"),
        ("opening=number:0", "from 1"),
        ("opening=scores:1/2", "5 scores"),
        ("opening=dealer:5", "0 to 4"),
        ("opening=sitting_out:4", "The dealer"),
    ],
)
def test_bad_parameters_are_refused(settings, complaint):
    with pytest.raises(cc.RulesError, match=complaint):
        pyspiel.load_game(f"cajun_bourre({settings})")


@pytest.mark.parametrize(
    ("cards", "action"), [(1, 0), (1, 52), (52, 0), (52, 56), (52, 87), (52, -2)]
)
def test_an_illegal_action_is_refused(cards, action):
    state = dealt(load("booray"), bourre_deck([""] * 5)[:cards])
    with pytest.raises(cc.IllegalMoveError):
        state.apply_action(action)
    assert len(state.history()) == cards


def test_the_docs_example_prints_what_it_says(capsys):
    page = (Path(__file__).parents[2] / "docs/openspiel.md").read_text(encoding="utf-8")
    code = page.split("```python\n")[1].split("```")[0]
    exec(code, {})
    assert capsys.readouterr().out == code.split("# ")[-1]
