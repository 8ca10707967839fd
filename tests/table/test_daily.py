"""Today's deal: what follows from a date, and what its table refuses."""

import math
from random import Random
from typing import get_args

import pytest
from daily_support import days_of, digest_of, finished, rest_of
from table_driver import Driver

import cajun_cards as cc
from cajun_cards.bots.regular.bourre import odds
from cajun_cards.bots.regular.pedro import bid
from cajun_cards.engine.cards import mask_of
from cajun_cards.records import dumps
from cajun_cards.table import daily
from cajun_cards.table import protocol as ask
from cajun_cards.table.daily_deal import DAILIES, scores_in
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.snapshot import Change

DATE, NEXT = "2027-01-02", "2027-01-03"
each_game = pytest.mark.parametrize("game", DAILIES)


def sit_down(game, name="Ann"):
    token = new_token()
    table = Driver(daily.opening(key_of(token), name, game, DATE), {"Ann": token})
    return table, table.visit(token)


def finish(table):
    table.apply(Change(rest_of(table.table, cc.bot("regular"))))


def deals(game):
    return [(hand.opening.dealer, game.rules.players, hand.deal) for hand in game.history()]


def test_a_date_is_dealt_and_played_as_it_always_was():
    """A change here sets a phone with the last release against one with the next."""
    assert " ".join(sit_down("bourre")[1].cards) == "As 8s Td 6d 4d"
    assert " ".join(sit_down("pedro")[1].cards) == "3s Th 8h Ac Kc Tc 3c 6d 3d"
    assert scores_in(finished("bourre", DATE)) == [-1, -1, -1, 13, 13]
    assert scores_in(finished("pedro", DATE)) == [-19, -33, -45, -35]
    assert digest_of(days_of("2027-01", 10)) == "e736e07e7041e247"


@each_game
def test_the_cards_do_not_depend_on_the_play_and_no_two_hands_are_alike(game):
    decks = set()
    for date in days_of("2027-02", 6):
        usual = deals(finished(game, date))
        assert len(usual) == DAILIES[game].rules.hands
        for seed in range(3):
            assert deals(finished(game, date, cc.bot("random", seed=seed))) == usual
        decks |= {deal[0] for *_, deal in usual}
    assert len(decks) == 6 * len(usual)


def test_nobody_can_go_broke_or_out_before_the_last_hand():
    bourre, pedro = DAILIES["bourre"].rules, DAILIES["pedro"].rules
    assert bourre.hands * (bourre.ante + bourre.pot_limit) < bourre.chips
    assert ((pedro.hands - 1) * 14 < pedro.target, pedro.double_fourteen) == (True, False)


def test_bourre_is_worth_staying_in():
    for date in days_of("2027-03", 10):
        game, trumps = cc.new_game("booray", dealer=finished("bourre", date).first_dealer), []
        for hand in finished("bourre", date).history():
            game.deal(*hand.deal)
            view = game.view(0)
            trumps.append(sum(card.suit == view.trump for card in view.hand))
            while game.turn is not None:
                game.play(game.legal_moves()[0])
        assert min(trumps) >= 1
        assert min(trumps[::2]) >= 2


def test_no_move_hangs_on_how_a_library_rounds(monkeypatch):
    """The error here is a million times that of any device's `exp`, `log` or `sum`."""
    usual, rng = digest_of(days_of("2027-04", 6)), Random(0)
    for name in ("exp", "log"):
        exact = getattr(math, name)
        monkeypatch.setattr(odds, name, lambda x, f=exact: f(x) * (1 + rng.uniform(-1e-9, 1e-9)))
    assert digest_of(days_of("2027-04", 6)) == usual


def test_a_pedro_hand_is_worth_the_same_to_every_python(monkeypatch):
    """From 3.12 on, `sum` is all but exact, which settles ties between suits another way."""
    hearts = [cc.Card.parse(rank + "h") for rank in "234789TJQKA"]
    hands = [mask_of(Random(seed).sample(hearts, 5)) for seed in range(50)]
    usual = [bid.worth(hand, cc.Suit.HEARTS.number) for hand in hands]
    for other in (math.fsum, lambda worths: math.fsum(worths) + 1e-12):
        monkeypatch.setattr(bid, "sum", other, raising=False)
        assert [bid.worth(hand, cc.Suit.HEARTS.number) for hand in hands] == usual


@each_game
def test_a_restart_at_every_turn_changes_nothing(game):
    table, ann = sit_down(game, name="Alcide")
    while not table.game.over:
        if table.game.turn is None:
            ann.do("ready")
        else:
            ann.play(*next(iter(rest_of(table.table, cc.bot("regular")))).moves)
        table.restart()
        ann = table.visit(ann.token)
    assert [*table.game.history()] == [*finished(game, DATE).history()]
    assert len(set(ann.names)) == len(ann.names)
    assert all(entry.rated for entry in table.log if entry.kind == "dealt")


def test_no_hint_or_take_back_is_offered_or_given():
    _, ann = sit_down("pedro")
    ann.play(*ann.some_step(Random(0)))
    assert (ann.room["hints"], ann.room["date"], ann.room["ownLevel"]) == (False, DATE, "")
    assert ann.room["you"]["noTakeBack"] == "Today's deal has no take-backs."
    assert ann.refused("hint") == "Today's deal has no hints."
    assert "one try" in ann.refused("take_back")


def kinds_in(union):
    return [kind for one in get_args(union) for kind in kinds_in(one)] or [union]


def test_all_else_but_playing_on_is_refused():
    table, ann = sit_down("bourre")
    assert not ann.room["you"]["maySitOut"]
    allowed = set()
    for kind in kinds_in(ask.Command):
        if issubclass(kind, tuple):
            command = kind(*[None] * len(kind._fields))
        else:
            command = kind.model_construct(version=table.table.version)
        try:
            daily.require_allowed(table.table, command)
            allowed.add(kind.__name__)
        except cc.CardsError:
            assert "one try" in ann.submit(command)["error"]
    assert allowed == {"Play", "Ready", "Rested", "Deal", "Join", "ChoosePortrait", "PlayDaily"}


def test_nobody_else_can_come_in():
    table, _ = sit_down("pedro")
    with pytest.raises(cc.CardsError, match="closed"):
        table.ask("a stranger", ask.Join(do="join", name="Bob"))


@each_game
def test_the_record_has_no_deck_that_is_still_to_be_played(game):
    table, ann = sit_down(game)
    while table.game.hand_number < 2:
        ann.do("ready") if table.game.turn is None else ann.play(*ann.some_step(Random(0)))
    assert deals(cc.loads(dumps(table.game, finished_only=True))) == deals(finished(game, DATE))[:1]


def test_only_the_first_try_counts_and_a_new_date_puts_the_last_away():
    table, ann = sit_down("bourre")
    assert table.ask(ann.key, ask.PlayDaily(DATE)).entries == ()
    finish(table)
    score = table.game.balances[0] - 100
    assert table.ask(ann.key, ask.PlayDaily(DATE)).entries == ()
    assert "new deal each day" in ann.refused("ready")
    for date in (NEXT, "2027-01-01", DATE, NEXT):  # as over the date line, and back
        table.ask(ann.key, ask.PlayDaily(date))
    assert table.stored().tries == {DATE: score, NEXT: None, "2027-01-01": None}
    assert deals(table.game) == deals(finished("bourre", "2027-01-01"))[:1]


def test_no_other_table_takes_a_date():
    table = Driver.opened()
    (ann,) = table.gather()
    assert "table of its own" in ann.submit(ask.PlayDaily(DATE))["error"]
