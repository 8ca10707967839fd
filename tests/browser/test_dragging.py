"""A card can be dragged to the felt, by finger or mouse."""

import time

import pytest
from playwright.sync_api import expect
from staged_games import PAIR, TO_DRAW, TO_LEAD, booray, slow
from users import MouseUser, User

ONE_TAP = {"oneTap": True}


class Pointer:
    """A person's finger or mouse, put down on a card's corner."""

    def __init__(self, person, card):
        self.page, self.is_mouse = person.page, isinstance(person, MouseUser)
        self.session = self.page.context.new_cdp_session(self.page)
        box = person.card(card).bounding_box()
        self.start = self.at = (box["x"] + 20, box["y"] + 26)
        if self.is_mouse:
            self.page.mouse.move(*self.at)
            self.page.mouse.down()
        else:
            self.touch("touchStart", self.at)

    def touch(self, kind, *points, **more):
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        self.session.send("Input.dispatchTouchEvent", event | more)

    def move(self, x, y):
        for at in (((self.at[0] + x) / 2, (self.at[1] + y) / 2), (x, y)):
            self.page.mouse.move(*at) if self.is_mouse else self.touch("touchMove", at)
        self.at = (x, y)
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self

    def to_felt(self):
        felt = self.page.locator("#felt").bounding_box()
        return self.move(felt["x"] + felt["width"] / 2, felt["y"] + felt["height"] / 2)

    def let_go(self):
        self.page.mouse.up() if self.is_mouse else self.touch("touchEnd")


def seated(users, site, kind, moves=TO_LEAD, name="Mémère"):
    staged = booray(site, PAIR, moves)
    return users.seated(staged, name, kind, settings=ONE_TAP, reduced_motion="reduce")


@pytest.mark.parametrize("kind", [User, slow(MouseUser)])
def test_a_card_follows_and_is_played_once_only_if_let_go_over_the_felt(users, site, kind):
    person = seated(users, site, kind)
    version, home = person.table.version, person.card("Qh").bounding_box()
    pointer = Pointer(person, "Qh").to_felt()
    there = person.card("Qh").bounding_box()
    for axis, start, at in zip("xy", pointer.start, pointer.at, strict=True):
        assert there[axis] - home[axis] == pytest.approx(at - start, abs=1)
    pointer.move(*pointer.start).let_go()
    assert person.card("Qh").bounding_box() == home
    assert person.catch_up().table.version == version

    Pointer(person, "Qh").to_felt().let_go()
    expect(person.trick).to_have_count(1)
    assert person.catch_up().cards('[data-seat="0"]') == ["Qh"]
    assert person.table.version == version + 1
    expect(person.page.locator(".notice")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("kind", [User, MouseUser])
def test_a_card_that_cannot_be_played_stays_and_says_why(users, site, kind):
    person = seated(users, site, kind, f"{TO_LEAD}, play Qh", "T-Boy")
    Pointer(person, "4s").to_felt().let_go()
    expect(person.page.locator("#advice.notice")).to_contain_text("hearts")
    expect(person.page.locator(".dragged")).to_have_count(0)
    assert person.catch_up().game.turn == 1


@pytest.mark.slow
@pytest.mark.parametrize("kind", [User, MouseUser])
def test_in_the_draw_a_drag_only_marks_a_card(users, site, kind):
    person = seated(users, site, kind, TO_DRAW)
    Pointer(person, "3d").to_felt().let_go()
    assert person.catch_up().cards(".thrown") == ["3d"]
    assert person.game.turn == 0


@pytest.mark.slow
def test_a_drag_that_is_interrupted_or_overtaken_makes_no_move(users, site):
    staged = booray(site, PAIR, TO_LEAD)
    person = users.seated(staged, reduced_motion="reduce")
    Pointer(person, "Qh").to_felt().touch("touchCancel")
    expect(person.page.locator(".dragged")).to_have_count(0)
    assert person.catch_up().game.turn == 0

    pointer, order = Pointer(person, "Qh").to_felt(), person.cards()
    users.connected(staged, "Mémère").make("play As")
    person.receive()
    assert person.cards() == order
    pointer.let_go()
    assert person.catch_up().cards('[data-seat="0"]') == ["As"]
    expect(person.page.locator(".dragged")).to_have_count(0)
    assert "Qh" in person.cards()


@pytest.mark.slow
def test_the_tap_after_a_flick_counts(users, site):
    """Chromium would take it as stopping a fling, though nothing had scrolled."""
    person = seated(users, site, User)
    pointer = Pointer(person, "Qh")
    x, y = pointer.start
    now = time.time()
    # Each has its own time, so that a busy machine flicks as fast.
    for step, up in enumerate((8, 15.5, 50, 100, 150, 200, 250, 300), 1):
        pointer.touch("touchMove", (x, y - up), timestamp=now + step / 100)
    pointer.touch("touchEnd", timestamp=now + 0.085)
    person.tool("menu")
    expect(person.panel).to_be_visible()
    assert person.catch_up().cards('[data-seat="0"]') == ["Qh"]


@pytest.mark.slow
def test_a_tap_that_drifts_further_than_the_browser_allows_counts_once(users, site):
    person = seated(users, site, User, TO_DRAW)
    pointer = Pointer(person, "3d")
    pointer.move(pointer.start[0] + 15.5, pointer.start[1]).let_go()
    assert person.catch_up().cards(".thrown") == ["3d"]
