"""Mistakes and drills, with no server."""

from types import SimpleNamespace

import pytest
from book_support import Sunday
from support import bourre_deck
from table_logs import staged_log

import cajun_cards as cc
from cajun_cards.coach.grades import grade_move
from cajun_cards.games.presets import preset_rules
from cajun_cards.practice import drills
from cajun_cards.practice.kinds import kind_of
from cajun_cards.practice.mistakes import mistakes_in
from cajun_cards.practice.schedule import COMES_BACK_AFTER, next_of
from cajun_cards.site.practice import views as pages
from cajun_cards.table.state import Table
from cajun_cards.text.named_games import NamedGame

SURE_THING = bourre_deck(["3c 4c 5d 6h 7h", "As Ks Qs Js Ts"], "2s")


def test_a_blunder_is_its_makers_alone():
    entries, _ = staged_log("booray", ["Jo", "Ann"], deck=SURE_THING, moves="stay, pass")
    table = Table("").after(entries)
    (mistake,) = mistakes_in(table, 1, table.people[1])
    assert (mistake.moves, mistake.last_view().seat) == (("stay", "pass"), 1)
    assert all(one.last_view().seat == 0 for one in mistakes_in(table, 1, table.people[0]))


def test_a_missed_position_comes_back():
    new, missed, later = (SimpleNamespace(missed_at=at) for at in (None, 100, 101))
    assert next_of([missed, new], 101) is new
    assert next_of([later, missed], 101) is missed
    assert next_of([new, missed], 100 + COMES_BACK_AFTER) is missed


@pytest.mark.parametrize(
    ("preset", "kind"),
    [("pedro", "bidding"), ("pedro", "leading"), ("booray", "staying"), ("booray", "leading")],
)
@pytest.mark.parametrize("count", [1, pytest.param(6, marks=pytest.mark.slow)])
def test_a_drill_has_one_right_answer(preset, kind, count):
    game = NamedGame(preset_rules(preset))
    for first in range(0, 1000 * count, 1000):
        view = drills.position(game, kind, drills.clear_seed(game, kind, first)).last_view()
        right = [move for move in view.legal_moves if not grade_move(view, move, 1, 1.0).is_blamed]
        assert (kind_of(view), right) == (kind, [cc.advise(view).move])


@pytest.mark.parametrize("preset", ["pedro", "pedro-houma", "bourre-family", "booray"])
def test_every_position_offers_its_legal_moves_and_shows_no_hidden_card(preset):
    game = Sunday(preset, hands=1).games(1, cc.bot("strong")).table.game
    whole = drills.StoredHand.of(NamedGame(game.rules), game.names, game.latest)
    for moves in range(1, len(whole.moves) + 1):
        position = whole.but(moves=whole.moves[:moves])
        view, hand = position.last_view(), position.after(moves - len(position.last_step()))
        html = pages.question_page(pages.Asked(position, "/", {}, {}))
        others = (hand.view(seat).hand for seat in range(4) if seat != view.seat)
        shown = {getattr(view, "turned", None), *view.on_offer}
        for card in {card for held in others for card in held} - shown:
            assert f"#{card}" not in html
            assert f'"{card}"' not in html
        if view.on_offer:
            form = html[html.index("<form class=") :]
            assert form.count("gathered") == len(view.hand)
            with pytest.raises(cc.CardsError, match=f"Lift {view.to_keep} card"):
                pages.step_in({}, view)
        for move in view.legal_moves:
            form, step = {"move": str(move)}, (move,)
            if move.kind == "draw":
                form = {"move": "draw"} | {f"lift {card}": "on" for card in move.cards}
            if move.kind == "keep":
                step = tuple(dict.fromkeys([move, *view.legal_moves]))[: view.to_keep]
                form = {f"lift {one.card}": "on" for one in step}
            assert "move" not in form or f'value="{form["move"]}"' in html
            assert all(f'name="{field}"' in html for field in form)
            assert set(pages.step_in(form, view)) == set(step)
            assert pages.step_in({"move": ",".join(map(str, step))}, view) == step
