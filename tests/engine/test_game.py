"""What both games share: starting, notation, dealing, undo and copies."""

import copy
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest
from support import DECK, PRESETS, every_view, finish_hand

import cajun_cards as cc
from cajun_cards.engine.cards import deck_numbered, shuffle
from cajun_cards.engine.moves import Draw, NameTrump


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("10h", "Th"),
        (" TH ", "Th"),
        ("A♥", "Ah"),
        ("A♥\ufe0f", "Ah"),
        ("play 10♣", "Tc"),
        ("Trump Hearts", "trump h"),
        ("trump ♠", "trump s"),
        ("draw 9d, 2C", "draw 2c 9d"),
        ("DRAW", "draw"),
        ("bid 14–28", "bid 14-28"),
        ("Keep aC", "keep Ac"),
        ("bury 3h", "bury 3h"),
    ],
)
def test_input_is_forgiving(typed, notation):
    assert str(cc.Move.parse(typed)) == notation


@pytest.mark.parametrize(
    "typed",
    ["", "1h", "Ax", "fold", "bid", "bid -1", "bid ²", "bid " + "9" * 5000, "trump", "trump x",
     "keep", "keep Ac Kc", "draw 2c 2c", "pass now", "\x1b[2J", None, 7],
    ids=lambda typed: repr(typed)[:20],
)  # fmt: skip
def test_what_is_no_move_is_refused_in_a_short_safe_message(typed):
    with pytest.raises(cc.NotationError) as caught:
        cc.new_game("pedro").play(typed)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    ("preset", "options", "why"),
    [
        ("pedor", {}, "Did you mean pedro"),
        (["pedro"], {}, "no preset"),
        ("booray", {"players": 9}, "players must be a whole number from 2 to 8, not 9"),
        ("booray", {"players": "5"}, "players must be"),
        ("booray", {"ante": True}, "ante must be"),
        ("booray", {"ante": 1.0}, "ante must be"),
        ("booray", {"ante": [1]}, "ante must be"),
        ("booray", {"ante": 0}, "from 1 up"),
        ("booray", {"chips": 10**5000}, "at most"),
        ("booray", {"widow": 1}, "widow must be yes or no"),
        ("booray", {"max_draw": 6}, "max_draw must be"),
        ("booray", {"max_draw": False}, "max_draw must be"),
        ("booray", {"penalty": -1}, "penalty must be"),
        ("booray", {"cinch": None}, "none, lead_ace, run or full"),
        ("booray", {"dealer_plays_ace": True}, "set trump_card to dealer"),
        ("booray", {"must_bet": True}, "Did you mean must_beat"),
        ("pedro", {"ante": 1}, "no Pedro house rule called 'ante'"),
        ("pedro", {"min_bid": 15}, "from 1 to 14"),
        ("pedro", {"dealer": 4}, "no seat 4"),
        ("pedro", {"dealer": True}, "no seat True"),
        ("pedro", {"seed": 1.5}, "A seed is a whole number"),
        ("pedro", {"names": "abcd"}, "names are a list"),
        ("pedro", {"names": ["a"]}, "4 players, and names for 1"),
        ("pedro", {"names": ["a", "b", "c", " "]}, "needs some letters"),
        ("pedro", {"names": ["a", "b", "c", "d" * 41]}, "longer than 40"),
        ("pedro", {"names": ["a", "b", "c", "\x1b[31m"]}, "cannot be shown"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_rules_are_named(preset, options, why):
    with pytest.raises(cc.RulesError, match=why):
        cc.new_game(preset, **options)


def test_rules_that_were_accepted_do_not_excuse_a_look_alike():
    assert cc.new_game("booray", ante=1).rules.ante == 1
    with pytest.raises(cc.RulesError):
        cc.new_game("booray", ante=True)


@pytest.mark.parametrize("seat", [-1, 4, "0", 1.0])
def test_an_unknown_seat_has_no_view(seat):
    with pytest.raises(cc.RulesError, match="no seat"):
        cc.new_game("pedro").view(seat)


@pytest.mark.parametrize(
    ("deck", "error", "why"),
    [
        (DECK[1:], cc.IllegalMoveError, "has 51"),
        ([*DECK[:51], "2c"], cc.IllegalMoveError, "2♣ twice"),
        ([*DECK[:51], "joker"], cc.NotationError, "'joker' is not a card"),
        (52, cc.NotationError, "list of 52 cards"),
    ],
)
def test_a_refused_deal_changes_nothing(deck, error, why):
    game, twin = cc.new_game("booray", seed=1), cc.new_game("booray", seed=1)
    with pytest.raises(error, match=why):
        game.deal(deck)
    with pytest.raises(error, match=why):
        game.deal(reshuffle=deck)
    game.deal()
    twin.deal()
    assert cc.dumps(game) == cc.dumps(twin)


def test_things_out_of_their_time_are_refused():
    game = cc.new_game("pedro", hands=1)
    for act, why in (game.undo, "no move"), (lambda: game.play("pass"), "deal first"):
        with pytest.raises(cc.IllegalMoveError, match=why):
            act()
    game.deal()
    for act, why in (game.undo, "no move"), (game.deal, "Finish"), (game.end, "Finish"):
        with pytest.raises(cc.IllegalMoveError, match=why):
            act()
    finish_hand(game, random.Random(0))
    for act in game.deal, game.end, lambda: game.play("pass"):
        with pytest.raises(cc.IllegalMoveError, match="game is over"):
            act()


@pytest.mark.parametrize("preset", ["booray", "pedro"])
def test_undone_deals_come_back_with_the_same_cards(preset):
    game = cc.new_game(preset)
    for _ in range(3):
        game.deal()
        finish_hand(game, random.Random(0))
    record, hands = cc.dumps(game), list(game.history())
    for _ in range(sum(len(hand.moves) for hand in hands)):
        game.undo()
    assert game.view(None).hand_number == 1
    for hand in hands:
        if game.turn is None:
            game.deal()
        for move in hand.moves:
            game.play(move)
    assert cc.dumps(game) == record


def test_seeds_repeat_and_no_seed_does_not():
    def record(**options):
        game = cc.new_game("booray", **options)
        game.deal()
        return cc.dumps(game)

    assert record(seed=0) == record(seed=0) != record(seed=1)
    assert record(dealer=0) != record(dealer=0)
    assert {cc.new_game("pedro", seed=seed).dealer for seed in range(40)} == {0, 1, 2, 3}


def test_every_card_is_as_likely_in_every_place():
    rng, decks = random.Random(1), 5200
    seen = Counter(pair for _ in range(decks) for pair in enumerate(deck_numbered(shuffle(rng))))
    chi_squared = sum((count - 100) ** 2 / 100 for count in seen.values())
    assert len(seen) == 52 * 52
    assert abs(chi_squared - 52 * 51) < 300  # four standard deviations


@pytest.mark.parametrize(
    "preset",
    [
        pytest.param(preset, marks=() if preset in ("bourre-family", "pedro") else pytest.mark.slow)
        for preset in PRESETS
    ],
)
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_is_equal_and_goes_its_own_way(preset, clone):
    game, rng = cc.new_game(preset, seed=4), random.Random(4)
    game.deal()
    while game.turn is not None:
        twin, views = clone(game), every_view(game)
        assert every_view(twin) == views == [clone(view) for view in views]
        assert hash(clone(views[game.turn])) == hash(views[game.turn])
        finish_hand(twin, rng)
        assert every_view(game) == views
        game.play(clone(rng.choice(game.legal_moves())))
    twin = clone(game)
    game.deal()
    twin.deal()
    assert every_view(twin) == every_view(game)


def test_a_copy_of_a_stopped_game_is_stopped():
    game = cc.new_game("booray")
    game.end()
    assert copy.copy(game).over


def test_views_and_rules_are_frozen():
    game = cc.new_game("pedro")
    with pytest.raises(AttributeError):
        game.view(0).seat = 1
    with pytest.raises(ValueError, match="frozen"):
        game.rules.target = 1


@pytest.mark.parametrize("options", [{"level": "genius"}, {"level": "random", "effort": 0}])
def test_a_bad_bot_is_refused(options):
    with pytest.raises(cc.RulesError):
        cc.bot(**options)


def test_a_seeded_bot_gives_the_same_answer_however_often_it_is_asked():
    game = cc.new_game("pedro", seed=1)
    game.deal()
    view, bot = game.view(game.turn), cc.bot("random", seed=5)
    assert {bot.choose(view) for _ in range(20)} == {cc.bot("random", seed=5).choose(view)}
    assert {cc.bot("random", seed=seed).choose(view) for seed in range(99)} == {*view.legal_moves}
    with pytest.raises(cc.IllegalMoveError, match="not this seat's turn"):
        bot.choose(game.view(None))


def test_the_library_loads_nothing_heavy():
    program = "from cajun_cards import bot, loads; import sys; bot('regular'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "cajun_cards.engine.game" in loaded
    assert not {"numba", "numpy", "fastapi", "sqlalchemy", "uvicorn", "typer"} & set(loaded)


def test_moves_made_by_hand_mean_what_they_say():
    assert NameTrump("h").suit is cc.Suit.HEARTS
    game = cc.new_game("booray", players=2, seed=1)
    game.deal()
    game.play("stay")
    game.play("stay")
    low, high, *_ = game.view(game.turn).hand
    game.play(Draw((high, low)))
    assert f'"draw {low} {high}"' in cc.dumps(game)


@pytest.mark.parametrize("preset", ["booray", "pedro"])
def test_a_copy_of_a_hand_has_every_field_and_shares_no_list(preset):
    game, rng = cc.new_game(preset, seed=4), random.Random(4)
    game.deal()
    while game.turn is not None:
        game.play(rng.choice(game.legal_moves()))
        hand, twin = game._hand, copy.copy(game)._hand
        for name in (
            name for kind in type(hand).__mro__ for name in vars(kind).get("__slots__", ())
        ):
            ours, theirs = getattr(hand, name), getattr(twin, name)
            assert vars(ours) == vars(theirs) if name == "bank" else ours == theirs
            assert ours is not theirs or not isinstance(ours, list)


@pytest.mark.parametrize("first", [0, 1])
def test_a_deal_or_an_undo_in_a_game_or_its_copy_leaves_the_other_alone(first):
    game, rng = cc.new_game("pedro", seed=4), random.Random(4)
    game.deal()
    finish_hand(game, rng)
    game.deal()
    before, pair = cc.dumps(game), (game, copy.copy(game))
    one, other = pair[first], pair[1 - first]
    one.undo()
    assert (cc.dumps(other), other.undone) == (before, None)

    finish_hand(one, rng)
    before, undone, other = cc.dumps(one), one.undone, copy.copy(one)
    one.deal()
    assert (cc.dumps(other), other.undone) == (before, undone)
