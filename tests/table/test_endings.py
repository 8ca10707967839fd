"""What a table says of the way that its game ended."""

from itertools import islice

from endings import ANY_DEAL, BOTH_OUT, LONE_ACE, NAMES, both_teams_out
from table_driver import TIMEOUTS, Driver


def totals(tab):
    return [
        (one["number"], sum(cell["score"] for cell in one["cells"])) for one in tab.game["sheet"]
    ]


def test_a_stopped_games_sheet_ends_on_the_share_out():
    table = Driver.staged("booray", NAMES[:3], deck=ANY_DEAL, moves="pass, pass, pass")
    ann, bob, _ = table.gather()
    assert totals(bob) == [(1, 297)]
    ann.do("stop")
    ann.do("join", name="Annie")
    for tab in (ann, bob, table.visit()):
        assert totals(tab) == [(1, 297), (None, 300)]
    assert bob.game["sheet"][-1]["note"] == "Pot 3 shared"
    assert bob.game["result"]["lines"][-1] == "The last pot was shared out."
    assert [cell["change"] for cell in bob.game["sheet"][-1]["cells"]] == [1, 1, 1]


def test_the_share_out_after_a_last_hand_goes_with_a_take_back():
    table = Driver.staged("booray", [None, None, "Ann"], deck=ANY_DEAL, moves="pass, pass", hands=1)
    (ann,) = table.gather()
    ann.play("pass")
    assert totals(ann) == [(1, 297), (None, 300)]
    table.wait(TIMEOUTS.between_take_backs)
    ann.do("take_back")
    assert totals(ann) == []
    ann.play("stay")
    assert totals(ann) == [(1, 300)]


def test_when_both_teams_go_out_everyone_is_told_why_the_bidders_win():
    moves = map(str, both_teams_out().latest.moves)
    table = Driver.staged("pedro", NAMES, deck=LONE_ACE, min_bid=1, target=1)
    tabs = table.gather()
    while not table.game.over:
        tabs[table.game.turn].play(*islice(moves, table.game.moves_in_step))
    for tab, winners in ((tabs[0], "You and Cy"), (table.visit(), "Ann and Cy")):
        assert tab.game["result"]["over"]["text"] == f"{BOTH_OUT} {winners} won!"
        assert "reaches the winning score" not in "".join(tab.heard)
