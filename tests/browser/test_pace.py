"""What plays itself: the rest of a decided hand, and a player's only legal card."""

import pytest
from endgames import DECK, TO_CATCH, TO_DECIDE
from playwright.sync_api import expect
from staged_games import own_server

from cajun_cards.table.limits import Timeouts

ALONE = [None, None, None, "Mémère"]
PAIR = ["T-Boy", None, None, "Mémère"]
PATIENT = Timeouts(for_rest=3600, for_move=3600)


def pedro(site, seats, moves=TO_DECIDE):
    return site.stage("pedro", seats, deck=DECK, moves=moves)


def with_clock_stopped(users, staged, **settings):
    person = users.seated(staged, settings=settings, clock=True)
    person.stop_clock()
    return person


def run_until(person, condition):
    """How many milliseconds of the page's own time it takes."""
    elapsed = 0
    while not condition():
        assert elapsed < 30_000
        person.page.clock.run_for(100)
        elapsed += 100
    return elapsed


def test_the_deciding_trick_rests_and_then_the_rest_is_shown_a_trick_at_a_time(users, site):
    person = with_clock_stopped(users, pedro(site, ALONE), pace="usual")
    person.make("play 3h")
    person.receive().page.clock.run_for(50)
    person.page.clock.run_for(1500)
    expect(person.prompt).to_have_text("Nothing is left to play for.")
    expect(person.button("Take back")).to_be_visible()
    assert (sorted(person.cards("#felt")), person.table.decided) == (["2h", "3h", "5d", "Kh"], True)
    person.page.clock.run_for(1500)
    person.until(lambda: person.game.turn is None)
    person.receive()
    shown = set()
    while not person.is_caught_up():
        shown.add(frozenset(person.cards("#seating")))
        person.page.clock.run_for(300)
    tricks = person.game.view(None).tricks[1:]
    assert shown - {frozenset()} == {frozenset(str(p.card) for p in one.plays) for one in tricks}
    expect(person.result).to_be_visible()


@pytest.mark.slow
@own_server(timeouts=PATIENT)
def test_a_slower_page_is_waited_for_and_can_take_the_trick_back(users, site):
    staged = pedro(site, PAIR)
    quick = users.seated(staged, "T-Boy")
    slow = with_clock_stopped(users, staged, pace="relaxed")
    slow.make("play 3h")
    expect(quick.prompt).to_have_text("Nothing is left to play for.")
    slow.receive().page.clock.run_for(50)
    slow.page.clock.run_for(3000)
    slow.press("Take back")
    quick.press("Yes")
    expect(slow.card("3h")).to_be_visible()
    slow.make("play 3h")
    slow.receive()
    run_until(slow, slow.is_caught_up)
    expect(quick.result).to_be_visible()


@pytest.mark.slow
@own_server(timeouts=PATIENT)
def test_a_page_that_opens_on_a_decided_hand_moves_it_on(users, site):
    person = users.seated(pedro(site, ALONE, f"{TO_DECIDE}, 3h, Qh"))
    expect(person.result).to_be_visible()
    assert person.game.scores == (13, 1)


def is_sent(person):
    return person.page.evaluate("state.sending || !state.game.choice")


@pytest.mark.slow
def test_an_only_card_waits_as_long_as_a_choice_would_whatever_the_pace(users, site):
    person = with_clock_stopped(users, pedro(site, PAIR), pace="instant")
    person.page.clock.run_for(10_000)
    assert not is_sent(person)
    person.menu("Settings")
    person.use(person.page.get_by_role("switch", name="Play my only legal card for me"))
    expect(person.advice).to_contain_text("only one card")
    assert 1200 <= run_until(person, lambda: is_sent(person)) <= 5100
    person.until(lambda: len(person.game.view(None).tricks) >= 2)


@pytest.mark.slow
def test_a_real_choice_and_a_card_taken_back_are_left_to_the_player(users, site):
    chooser = with_clock_stopped(users, pedro(site, ALONE, TO_CATCH), onlyCard=True)
    chooser.page.clock.run_for(10_000)
    assert not is_sent(chooser)

    person = users.seated(pedro(site, ALONE), settings={"onlyCard": True}, clock=True)
    expect(person.result).to_be_visible()
    person.menu("Take back my move")
    expect(person.card("3h")).to_be_visible()
    person.stop_clock()
    assert not is_sent(person)
    assert person.game.turn == 3
