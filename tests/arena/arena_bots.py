"""Bots for the arena's tests to name as `arena_bots:factory`."""

import os
import signal
import sys
from pathlib import Path

import cajun_cards as cc


class Timid:
    """Passes if it may, and else makes the first legal move."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return next((m for m in view.legal_moves if m.kind == "pass"), view.legal_moves[0])


class Raises(Timid):
    def choose(self, view):
        if view.hand_number == 2:
            raise KeyError("gumbo")
        return super().choose(view)


class Exits(Timid):
    def choose(self, view):
        sys.exit("gumbo")


class Illegal(Timid):
    def choose(self, view):
        return "stay" if view.phase == "play" else super().choose(view)


class Silent(Timid):
    def choose(self, view):
        return None


class Crashes(Timid):
    def choose(self, view):
        os._exit(3)


class Interrupts(Timid):
    """Presses Ctrl-C once three groups are saved in games/."""

    def choose(self, view):
        if Path("games/group-000003-game-1.json").exists():
            signal.raise_signal(signal.SIGINT)
        return super().choose(view)


def broken(seed):
    raise OSError("no roux")


def nothing(seed):
    return None


def chatty(seed):
    print("cher", flush=True)
    return cc.bot("regular")
