"""A person has devices: adding one, saying yes to one, and signing one out."""

import pytest
from crowded_waits import IN_LINE, LONG
from family import (
    add_device,
    asked_about,
    at_table,
    come_back,
    listed,
    new_owner,
    number_of,
    say_yes,
    tap_name,
    type_name,
)
from playwright.sync_api import expect
from staged_games import PAIR, TRIO, booray, own_server
from test_accessibility import audit
from users import CONNECTION_ERRORS, hand_ended, play

from cajun_cards.table.limits import LONGEST_NAME, LONGEST_TABLE_NAME, Timeouts

SMALL = {"viewport": {"width": 360, "height": 640}}
slow = pytest.mark.slow
# Each test has a server of its own, since requests to come back are limited by address.
pytestmark = own_server(timeouts=Timeouts(for_host=0.2, for_absence=0.2, for_reload=0))


def lobby(site, seats=TRIO):
    return site.stage("booray", seats, started=False)


def record_of(users, staged, name="Mémère"):
    return users.new(token=staged.tokens[name]).visit(f"{users.site.url}/me")


def test_typing_a_members_name_asks_if_that_is_you(users, site):
    staged = lobby(site, ["Odile", "Bob"])
    bob, again = users.seated(staged, "Bob"), users.new().visit(staged.url)
    expect(again.advice).to_contain_text("You can have it back")
    audit(type_name(again, "ódile"))
    again.follow("Yes, that's me")
    number = number_of(again)
    expect(asked_about(bob, "Odile")).to_contain_text(number)
    say_yes(bob, "Odile")
    expect(at_table(again).button("Start the game")).to_be_visible()
    assert (again.seat, again.table.names[:2]) == (0, ("Odile", "Bob"))


@slow
def test_a_phone_and_a_tablet_play_one_seat(users, site):
    staged = booray(site, PAIR)
    phone = record_of(users, staged)
    tablet = add_device(phone, users.new()).visit(staged.url)
    assert phone.visit(staged.url).cards() == tablet.cards() != []
    for device in (phone, tablet):
        expect(device.page.locator("#asking")).to_contain_text("on another device too")
        audit(device)
        device.press("OK")
    other = users.connected(staged, "T-Boy")
    phone.make("stay")
    other.make("stay")
    phone.until(lambda: phone.game.turn == 0)
    thrown = tablet.catch_up().cards()[-1]
    tablet.make(f"draw {thrown}")
    assert thrown not in phone.catch_up().cards()
    assert phone.cards() == tablet.catch_up().cards()


@slow
def test_a_device_is_signed_out_while_it_is_at_a_table(users, site):
    staged = booray(site, PAIR)
    phone = record_of(users, staged)
    tablet = add_device(phone, users.new()).visit(staged.url)
    audit(phone)
    assert len(tablet.cards()) == 5
    phone.follow("Back to your record")
    phone.page.locator("#devices").scroll_into_view_if_needed()
    audit(phone)
    phone.follow("Sign it out")
    expect(phone.page.locator("#devices")).to_contain_text("Only this one.")
    expect(tablet.page.locator("#name")).to_be_visible()
    assert (tablet.catch_up().seat, tablet.cards("body")) == (None, [])


@slow
def test_your_own_yes_brings_a_device_into_a_live_hand(users, site):
    staged = booray(site, PAIR)
    phone, other = users.seated(staged, "T-Boy"), users.seated(staged)
    tablet = type_name(users.new().visit(staged.url), "T-Boy")
    tablet.follow("Yes, that's me")
    asked_about(phone, "You")
    audit(phone)
    expect(other.page.locator("#asking")).to_be_hidden()
    say_yes(phone, "You")
    assert at_table(tablet).cards() == phone.cards()


@slow
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_newer_device_waits_when_the_older_comes_back(users, site, answer):
    staged = booray(site, PAIR)
    owner = new_owner(users).visit(site.url)
    newer = come_back(users.new().visit(staged.url), "Mémère")
    say_yes(owner, "Mémère")
    held = at_table(newer).cards()
    older = users.seated(staged)
    expect(newer.page.locator("main")).to_contain_text("Another device of yours")
    assert (len(held), older.cards()) == (5, held)
    audit(newer)
    older.use(asked_about(older, "You").locator(f'[value="{answer}"]'))
    if answer == "yes":
        assert at_table(newer).cards() == held
    else:
        expect(newer.page.get_by_role("alert")).to_contain_text("You were not let in")
        assert newer.visit(staged.url).cards("body") == []


@slow
def test_a_members_yes_shows_no_live_hand(users, site):
    staged = booray(site, PAIR)
    member = users.seated(staged, "T-Boy")
    again = come_back(users.new().visit(staged.url), "Mémère")
    say_yes(member, "Mémère")
    expect(again.page.locator("main")).to_contain_text("finishing this hand for you")
    expect(again.button("Cancel")).to_have_count(0)
    audit(again)
    play([member], hand_ended)
    assert at_table(again).seat == 0


@slow
def test_after_a_members_yes_you_are_told_that_more_is_waiting(users, site):
    staged = lobby(site)
    old = users.new(token=staged.tokens["Jo"]).visit(f"{site.url}/score?preset=pedro")
    old.follow("Start the pad")
    pad = old.page.url
    old.page.goto("about:blank")
    member = users.seated(staged)
    again = come_back(users.new().visit(staged.url), "Jo")
    say_yes(member, "Jo")
    note = at_table(again).page.locator(".more-waiting")
    expect(note).to_contain_text("are waiting")
    audit(again)
    again.press("Not now")
    expect(note).to_be_hidden()
    assert again.visit(pad).page.url == f"{pad}/follow"
    audit(again.visit(site.url))
    again.follow("Ask for them")
    say_yes(new_owner(users).visit(site.url), "Jo")
    again.page.wait_for_url(f"{site.url}/")
    expect(note).to_be_hidden()
    assert again.visit(pad).page.url == pad


@slow
def test_four_ask_at_once_and_one_is_left_out(users, site):
    names = [LONG, *IN_LINE]
    staged = lobby(site, ["Mémère", *names])
    host = users.seated(staged, **SMALL)
    host.menu("Our table")
    audit(host)
    first = users.new(**SMALL).visit(staged.url)
    audit(first)
    first.follow("I've played here before")
    audit(first)
    audit(tap_name(first, LONG))
    *others, last = (come_back(users.new().visit(staged.url), name) for name in IN_LINE)
    question = asked_about(host, *names)
    for part in question.locator("label, button").all():
        expect(part).to_be_in_viewport(ratio=1)
    expect(question.locator('[value="yes"]')).to_be_enabled()
    audit(host)
    host.use(question.locator("label").last)
    say_yes(host, *names)
    assert [at_table(one).seat for one in (first, *others)] == [1, 2, 3]
    expect(last.page.get_by_role("alert")).to_contain_text("You were not let in")
    audit(last)


@slow
def test_a_choice_between_two_who_ask_as_one_person_is_kept(users, site):
    staged = lobby(site)
    host = users.seated(staged)
    _, real = (come_back(users.new().visit(staged.url), "Jo") for _ in range(2))
    question = asked_about(host, "Jo", "Jo")
    expect(question.locator(":checked")).to_have_count(0)
    audit(host)
    host.use(question.locator("label", has_text=number_of(real)))
    come_back(users.new().visit(staged.url), "T-Boy")
    say_yes(host, "Jo", "Jo", "T-Boy")
    assert at_table(real).seat == 2


@slow
def test_a_yes_to_others_lets_nobody_in_as_you(users, site):
    staged = lobby(site)
    host = users.seated(staged)
    stranger, jo = (come_back(users.new().visit(staged.url), name) for name in ("Mémère", "Jo"))
    expect(asked_about(host, "You", "Jo")).to_contain_text("sees your cards")
    audit(host)
    say_yes(host, "You", "Jo")
    assert at_table(jo).seat == 2
    expect(stranger.page.get_by_role("alert")).to_contain_text("You were not let in")


@slow
def test_the_wait_for_a_yes_outlasts_a_lost_signal(users, site):
    users.allow_error(CONNECTION_ERRORS)
    staged = lobby(site)
    again = come_back(users.new().visit(staged.url), "Jo")
    with again.page.expect_event("requestfailed"):
        again.page.context.set_offline(True)
    expect(again.button("Cancel")).to_be_visible()
    say_yes(users.seated(staged), "Jo")
    again.page.context.set_offline(False)
    assert at_table(again).seat == 2


@slow
def test_with_no_link_a_name_is_typed_and_the_owner_picks_herself(users, site):
    staged = lobby(site)
    again = users.new().visit(f"{site.url}/return")
    expect(again.page.locator("main")).not_to_contain_text("T-Boy")
    audit(again)
    again.type("The name that you played under", "t-boy")
    again.follow("Ask to come back")
    owner = new_owner(users).visit(f"{site.url}/return")
    audit(owner)
    with owner.page.expect_navigation():
        owner.use(listed(owner, "Mémère"))
    say_yes(owner, "T-Boy")
    again.page.wait_for_url(f"{site.url}/")
    assert [one.visit(staged.url).seat for one in (owner, again)] == [0, 1]


@slow
def test_the_founder_passes_the_table_on_and_takes_her_name_off(users, site):
    staged = lobby(site, ["Mémère", LONG])
    founder, heir = (users.seated(staged, name) for name in staged.tokens)
    founder.menu("Our table")
    expect(founder.panel).not_to_contain_text("Take my name off")
    founder.press(LONG)
    audit(founder)
    founder.press(f"Pass the table on to {LONG}", "Pass it on")
    heir.menu("Our table")
    expect(heir.button("Name the table")).to_be_visible()
    founder.menu("Our table")
    audit(founder)
    founder.press("Take my name off this table")
    founder.follow("Take it off")
    expect(heir.panel.locator(".roster")).not_to_contain_text("Mémère")


@slow
def test_the_host_may_take_her_time_over_change_game(users, site):
    staged = lobby(site)
    host, guest = (users.seated(staged, name) for name in TRIO[:2])
    host.follow("Change game")
    expect(guest.button("Start the game")).to_be_visible()  # hosting has passed
    host.use(host.page.locator('[name="preset"][value="pedro"]'))
    host.follow("Play by these rules")
    expect(guest.page.locator("#heading")).to_contain_text("Pedro")
    assert host.page.url == staged.url


@slow
def test_the_longest_names_fit_a_small_phone(users, site):
    name = "W" * LONGEST_NAME
    staged = lobby(site, [name, "Bob"])
    users.connected(staged, name).send("name_table", name="W" * LONGEST_TABLE_NAME)
    member = users.new(token=staged.tokens[name], **SMALL)
    owner = new_owner(users, **SMALL).visit(f"{site.url}/return")
    stranger = come_back(users.new(**SMALL).visit(staged.url), name)

    def overflow(person):
        expect(person.page.locator("main")).to_contain_text(name)
        return person.page.evaluate("document.scrollingElement.scrollWidth") - 360

    found = [overflow(one) for one in (owner, stranger, member.visit(site.url))]
    member.visit(f"{site.url}/score?preset=pedro").follow("Start the pad")
    assert [*found, overflow(member)] == [0] * 4
