"""The game in a real pseudo-terminal, 80 columns by 24 lines."""

import re
import signal
import sys

import pytest
from terminal_support import moves

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

COLOR = re.compile(r"\x1b\[(?:\d+;)*(?:3|4|9)\d[;m]")


def test_it_asks_which_game_and_how_long(cajun):
    with cajun.terminal("play bouree --save game.json") as terminal:
        assert "bourre-classic" in terminal.screen
        assert "pedro" not in terminal.screen
        assert "not a choice" in terminal.type("7")
        assert "How long" in terminal.type("family")
        assert "Family Bourré · hand 1 of 10" in terminal.type("10")
        assert COLOR.search(terminal.raw)


@pytest.mark.parametrize("game", ["booray --players 8", "pedro --humans 4"])
def test_every_screen_fits_without_color(cajun, game):
    arguments = f"play {game} --rule hands=3 --seed 4 --save game.json"
    with cajun.terminal(arguments, NO_COLOR="1") as terminal:
        screens = [terminal.type(line) for line in ("rules", "", "b", "?", "")]
        while len(cajun.load().sheet) < 2:
            screens.append(terminal.type("stay" if "[2] stay" in screens[-1] else "1"))
        screens += [terminal.type("score"), terminal.type("last")]
        for screen in screens:
            assert len(screen.splitlines()) <= 24
            assert max(map(len, screen.splitlines())) <= 80
        terminal.child.sendline("stop")
        assert "Game over" in terminal.last_words()
        assert not COLOR.search(terminal.raw)


@pytest.mark.parametrize("leave", ["sendintr", "sendeof", "terminate", "kill"])
def test_leaving_in_any_way_loses_nothing(cajun, leave):
    with cajun.terminal("play pedro --seed 3") as terminal:
        terminal.type("1")
        before = terminal.type("1").splitlines()
        (save,) = cajun.saves.iterdir()
        saved = save.read_bytes()
        if leave in ("kill", "terminate"):
            terminal.child.kill(signal.SIGKILL if leave == "kill" else signal.SIGTERM)
        else:
            getattr(terminal.child, leave)()
        words = terminal.last_words()
        if leave != "kill":
            assert "cajun play --resume" in words
            assert "\x1b[?1049l" in terminal.raw
            assert terminal.child.exitstatus == 0
    assert [path.read_bytes() for path in cajun.saves.iterdir()] == [saved]
    if leave == "kill":  # the others left the very same file
        with cajun.terminal("play --resume") as terminal:
            assert terminal.screen.splitlines()[:-2] == before[:-2]


def test_one_persons_cards_are_gone_before_the_next_looks(cajun):
    with cajun.terminal("play pedro --humans 2 --seed 1 --save game.json") as terminal:
        seen = set()
        while not (game := cajun.load()).sheet:
            passing = "Pass the keyboard" in terminal.screen
            for seat in range(4):
                view = game.view(seat)
                shown = [card for card in view.hand if card.symbol in terminal.reachable]
                assert shown == (list(view.hand) if seat == game.turn and not passing else [])
                seen |= {seat} if shown else set()
            if passing:
                assert not re.search("threw in|picked up|kept the", terminal.reachable)
            terminal.type("1")
        assert seen == {0, 1}
        assert len(moves(game)) > 24
