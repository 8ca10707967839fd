"""What goes wrong at other card sites: lost lines, slips of the thumb and people who wander off."""

import json
import re

import pytest
from people import LINE_DOWN, Clicker, Person, hand_over, now, play
from playwright.sync_api import expect
from scenes import EIGHT, SCENES, shuffled
from situations import ALONE, PAIR, TO_DRAW, TO_LEAD, TRIO, booray, scene
from staging import Site, seat_in
from support import bourre_deck

from cajun_cards.table.limits import Timeouts

HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def site(tmp_path):
    """A server whose tables are quick to tire of waiting."""
    site = Site(tmp_path / "tables.db", patience=Timeouts(for_move=0.2))
    yield site
    site.stop()


def on_screen(person):
    words = [person.page.locator(part).inner_text() for part in ("#facts", "#prompt", "#result")]
    return person.seat, person.cards(), person.cards(".slot"), words


def test_reloading_in_every_phase(crowd, site):
    person = crowd.person(settings={"pace": "usual"})
    for name in SCENES:
        staged = scene(site, name)
        seat_in(person.page.context, site, staged.tokens["Mémère"])
        before, version = on_screen(person.visit(staged.url)), person.table.version
        person.page.reload()
        assert on_screen(person.catch_up()) == before, name
        assert person.seat == SCENES[name]["seats"].index("Mémère")
        assert person.table.version == version
        assert "deal" not in person.page.locator("#voice").inner_text()
        assert person.page.locator("#air > *").count() == 0


@pytest.mark.parametrize(("name", "moves"), [("Mémère", ""), ("T-Boy", ", draw")])
def test_going_offline_and_coming_back(crowd, site, bad_line, name, moves):
    crowd.excuse(LINE_DOWN)
    person = crowd.seated(booray(site, PAIR, TO_DRAW + moves), name, by=bad_line.url, clock=True)
    thrown = person.cards()[-1]
    person.tap_card(thrown)
    person.stop_clock()  # so it is back at once, and not when some timer runs out
    bad_line.go_dead()
    person.page.context.set_offline(True)
    with person.page.expect_websocket():
        person.page.context.set_offline(False)
    expect(person.page.locator("#line")).to_be_hidden()
    person.catch_up().press("Throw 1 and draw")
    expect(person.card(thrown)).to_have_count(0)


@pytest.mark.parametrize(("name", "moves"), [("Mémère", ""), ("T-Boy", "stay")])
def test_a_second_tab_while_the_first_hangs(crowd, site, bad_line, name, moves):
    crowd.excuse(LINE_DOWN)
    staged = booray(site, PAIR, moves)
    first = crowd.seated(staged, name, by=bad_line.url, clock=True)
    bad_line.go_dead()
    second = Person(site, first.page.context.new_page()).visit(staged.url)
    assert on_screen(second) == on_screen(first)
    second.make("stay")
    first.page.clock.run_for(15_000)
    expect(first.page.locator(".place.own .said")).to_have_text("Stay")


def test_a_phone_that_wakes_soon_gives_up_on_a_dead_line(crowd, site, bad_line):
    crowd.excuse(LINE_DOWN)
    person = crowd.seated(booray(site, PAIR), by=bad_line.url, clock=True)
    person.stop_clock()
    bad_line.go_dead()
    person.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with person.page.expect_websocket():
        person.page.clock.run_for(2500)
    person.catch_up().make("stay")


def test_restarting_the_server_mid_trick(crowd, site):
    crowd.excuse(LINE_DOWN)
    staged = booray(site, PAIR, f"{TO_LEAD}, play Qh")
    people = [crowd.seated(staged, name) for name in PAIR[:2]]
    before = [on_screen(person) for person in people]
    site.stop()
    for person in people:
        expect(person.page.locator("#line")).to_contain_text("Your seat is safe")
    site.start()
    assert [on_screen(person.catch_up()) for person in people] == before
    assert people[1].cards(".slot") == ["Qh"]
    expect(people[0].page.locator("#line")).to_be_hidden()
    play(people, hand_over)


def test_a_name_is_no_key_but_a_private_link_is(crowd, site):
    staged = booray(site, PAIR)
    owner = crowd.seated(staged)
    held = owner.cards()
    other = crowd.person().visit(staged.url).join("Mémère")
    expect(other.advice).to_have_text("You are watching.")
    assert (other.seat, other.cards("body")) == (None, [])

    owner.menu("Move to another device")
    other.visit(owner.page.locator("#link").input_value()).press("Move my seat here")
    other.page.wait_for_url(staged.url)
    assert other.catch_up().cards() == held
    expect(owner.page.locator(".held")).to_have_count(0)


def test_handing_over_a_seat_mid_hand(crowd, site):
    staged = booray(site, TRIO)
    host, owner, witness = (crowd.seated(staged, name) for name in TRIO)
    held = owner.cards()
    heir = crowd.person().visit(staged.url).join("Odile")
    host.use(host.plate(1))
    expect(host.panel).to_contain_text("T-Boy is here")
    expect(host.button("Hand this seat to Odile")).to_have_count(0)
    owner.page.goto("about:blank")
    host.press("Hand this seat to Odile", "Hand it over")
    expect(witness.page.locator("#vote")).to_contain_text("give T-Boy's seat to Odile")
    assert heir.cards() == []
    witness.press("Yes")
    expect(heir.page.locator(".held")).to_have_count(5)
    assert heir.cards() == held
    for person in (host, witness, heir):
        expect(person.page.locator("#voice")).to_contain_text("handed over to Odile")
    assert (owner.visit(staged.url).seat, owner.cards()) == (None, [])


def test_handing_over_a_seat_between_hands(crowd, site):
    staged = booray(site, TRIO, "pass, pass, pass")
    host = crowd.seated(staged)
    heir = crowd.person().visit(staged.url).join("Odile")
    expect(host.result).to_be_visible()
    host.menu("Who is here", "T-Boy (away)", "Hand this seat to Odile", "Hand it over")
    expect(heir.button("Next hand")).to_be_visible()


@pytest.mark.parametrize(("idle", "other", "moves"), [(0, 1, ""), (1, 0, "stay")])
def test_walking_away_on_your_turn(crowd, site, idle, other, moves):
    staged = booray(site, PAIR, moves)
    walker, waiter = (crowd.seated(staged, PAIR[seat]) for seat in (idle, other))
    expect(waiter.advice).to_contain_text("You can wait")
    waiter.press("Nudge")
    expect(walker.advice).to_have_text("The table is waiting for you, cher.")
    assert waiter.game.turn == idle
    waiter.press("Seat a bot")
    expect(waiter.plate(idle)).to_contain_text("bot playing")
    waiter.until(lambda: waiter.game.turn == other)
    walker.press("Take my seat back")
    expect(waiter.plate(idle)).not_to_contain_text("bot playing")


def test_a_host_who_closes_the_page_can_be_stood_in_for(crowd, site):
    staged = booray(site, PAIR)
    guest = crowd.seated(staged, "T-Boy")
    expect(guest.advice).to_contain_text("Mémère is away")
    guest.press("Seat a bot")
    expect(guest.prompt).to_contain_text("Your turn")
    crowd.seated(staged).press("Take my seat back")
    expect(guest.plate(0)).not_to_contain_text("bot playing")


@pytest.mark.parametrize("kind", ["play", "one tap", "draw"])
def test_a_double_tap_and_a_resend_under_lag(crowd, site, bad_line, kind):
    crowd.excuse(LINE_DOWN)
    if kind == "draw":
        moves = "stay, pass, stay, draw"
    else:
        moves = f"{TO_LEAD}, play 3d, play 8d, play 4d, play 9h, play Th"
    staged = booray(site, TRIO, moves)
    name = TRIO[site.table(staged.code).game.turn]
    person = crowd.person(Clicker, token=staged.tokens[name], settings={"oneTap": kind != "play"})
    sent = []
    person.page.on("websocket", lambda socket: socket.on("framesent", lambda m: sent.append(m)))
    steps = len(person.visit(f"{bad_line.url}/t/{staged.code}").table.steps)
    bad_line.lag = 0.4
    bad_line.lose_answers()
    if kind == "draw":
        person.tap_card("4d")
        person.page.locator(".confirm").dblclick()
    else:
        person.card("Qh").click(position={"x": 20, "y": 26}, click_count=3)
    person.until(lambda: len(person.table.steps) > steps)
    bad_line.drop()
    person.catch_up()
    first, again = (text for text in sent if json.loads(text)["do"] == "move")
    assert first == again
    assert len(person.table.steps) == steps + 1
    assert len(person.cards()) == (5 if kind == "draw" else 3)
    expect(person.page.locator(".notice")).to_have_count(0)


def test_undo_alone_against_bots(crowd, site):
    person = crowd.seated(booray(site, ALONE, TO_LEAD))
    before = on_screen(person)
    person.make("play 3d")
    play([person], now)
    version = person.table.version
    person.press("Take back")
    expect(person.card("3d")).to_be_visible()
    assert on_screen(person.catch_up()) == before
    assert person.table.version > version
    play([person], hand_over)
    person.menu("Take back my move")
    expect(person.result).to_be_hidden()
    expect(person.page.locator(".held")).to_have_count(1)


def test_a_take_back_among_people(crowd, site):
    staged = booray(site, PAIR, f"{TO_LEAD}, play 3d")
    asker, other = (crowd.seated(staged, name) for name in PAIR[:2])
    asker.menu("Take back my move")
    other.press("No")
    expect(asker.page.locator("#voice")).to_contain_text("T-Boy did not agree")
    assert asker.cards(".slot") == ["3d"]
    asker.menu("Take back my move")
    expect(other.page.locator("#vote")).to_contain_text("Mémère asks to take back a move.")
    other.press("Yes")
    expect(asker.card("3d")).to_be_visible()
    expect(other.trick).to_have_count(0)


def test_a_take_back_is_refused_once_cards_are_drawn(crowd, site):
    person = crowd.seated(booray(site, PAIR, f"{TO_DRAW}, draw 3d"))
    person.menu("Take back my move")
    expect(person.advice).to_contain_text("too late")


def test_arriving_late_in_every_phase(crowd, site):
    late = crowd.person()
    for name in (name for name in SCENES if "lobby" not in name):
        late.visit(scene(site, name).url)
        turn = late.game.turn
        late.join("Odile")
        expect(late.button(re.compile("Ask for a seat|Seat asked for"))).to_be_visible()
        assert (late.seat, late.cards(), late.game.turn) == (None, [], turn), name
        assert late.page.locator("[data-move]").count() == 0


def test_latecomers_get_seats_while_a_hidden_tab_holds_nothing_up(crowd, site):
    staged = booray(site, ALONE, TO_LEAD, hands=2)
    host = crowd.seated(staged, settings={"pace": "relaxed"}, clock=True)
    host.page.evaluate(HIDE_TAB)
    soon, later = (crowd.person().visit(staged.url).join(name) for name in ("Odile", "Jo"))
    soon.press("Ask for a seat", f"Take {host.table.names[1]}'s seat at the next deal")
    later.press("Ask for a seat", "A seat in the next game")
    expect(soon.advice).to_contain_text("at the next deal")
    play([host], hand_over)
    host.press("Next hand")
    expect(soon.page.locator(".held")).to_have_count(5)
    assert (soon.seat, later.seat) == (1, None)
    play([host, soon], hand_over, lambda game: [str(game.legal_moves()[0])])
    host.press("Play again")
    expect(later.page.locator(".held")).to_have_count(5)
    expect(later.page.locator(".place")).to_have_count(4)


def chips_shown(person):
    totals = person.result.locator(".total b").all_inner_texts()
    pot = person.page.locator(".fact", has_text="pot").locator("dd").all_inner_texts()
    return sum(map(int, totals + pot))  # a game that is over has no pot


@pytest.mark.parametrize("moves", ["pass, pass, pass", "stay, pass, pass"])
def test_a_hand_that_is_never_played(crowd, site, moves):
    person = crowd.seated(booray(site, TRIO, moves))
    assert chips_shown(person) == 300
    person.press("Next hand")
    expect(person.page.locator("#heading")).to_contain_text("Hand 2")


def test_the_next_dealer_goes_broke(crowd, site):
    deck = bourre_deck(["", "As Ks Qs Js Ts", ""], "9s")
    moves = "stay, stay, pass, draw, draw"
    staged = site.stage("booray", ALONE, deck=deck, moves=moves, chips=2, until="last_standing")
    person = crowd.seated(staged)
    play([person], hand_over)
    assert (person.game.broke, chips_shown(person)) == ({0}, 6)
    expect(person.advice).to_have_text("Every person at the table is broke.")
    person.press("Watch the bots")
    expect(person.result.locator("h2")).not_to_have_text("Hand 1")
    person.until(lambda: person.game.hand_number == 2 and person.game.turn is None)
    assert chips_shown(person.catch_up()) == 6
    if not person.game.over:
        person.press("Stop the game", "Stop it")
    expect(person.result.locator("h2")).to_have_text("Game over")


def test_eight_draw_five_each(crowd, site):
    deck = shuffled(3)
    draws = [" ".join(["draw", *deck[seat:40:8]]) for seat in range(7)]
    seats = [None] * 7 + EIGHT[:1]
    staged = site.stage("booray", seats, deck=deck, moves=",".join(["stay"] * 8 + draws))
    person = crowd.seated(staged)
    person.make(" ".join(["draw", *person.cards()]))
    play([person], now)
    expect(person.page.locator(".plate", has_text="drew 5")).to_have_count(8)
    play([person], hand_over)
    assert chips_shown(person) == 800


@pytest.mark.parametrize("name", ["<b>T-Boy</b>", "Mémère"])
def test_a_name_stays_text(crowd, site, name):
    staged = site.stage("booray", ["Jo", None], started=False)
    host = crowd.seated(staged, "Jo")
    guest = crowd.person().visit(staged.url).join(name)
    expect(host.plate(guest.catch_up().seat).locator("bdi")).to_have_text(name)
    guest.tool("talk")
    guest.type("Say something", "<img src=x> & co")
    guest.press("Send")
    host.tool("talk")
    expect(host.panel.locator("li").last).to_have_text(f"{name}: <img src=x> & co")
    assert host.page.locator("bdi *, img").count() == 0


@pytest.mark.parametrize("name", ["a" * 500, "é" * 1500, "a" * 5000], ids=len)
def test_a_name_that_is_too_long_is_refused_in_words(crowd, site, name):
    guest = crowd.person().visit(site.stage("booray", ALONE, started=False).url)
    guest.type("Your name", name)
    guest.press("Join")
    expect(guest.advice).to_contain_text("too long")
    guest.join("Al")
    expect(guest.advice).not_to_contain_text("too long")


def test_leaving_asks_first(crowd, site):
    staged = booray(site, PAIR)
    person = crowd.seated(staged, kind=Clicker)
    person.tool("menu")
    person.button("Leave the table").dblclick()
    expect(person.panel).to_contain_text("Leave the table?")
    person.press("No, go back")
    assert len(person.table.people) == 2
    person.menu("Leave the table")
    person.button("Leave").click()
    person.page.wait_for_url(f"{site.url}/")
    assert len(site.table(staged.code).people) == 1


def test_a_link_to_no_table(crowd, site):
    crowd.excuse("status of 404")
    person = crowd.person()
    person.page.goto(f"{site.url}/t/nosuchtable")
    expect(person.page.locator("h1")).to_have_text("There is no table here")
    person.press("Start a new table")
    expect(person.page.locator("h1")).to_have_text("Start a table")


def test_a_link_to_a_table_that_has_ended(crowd, site):
    staged = booray(site, ALONE, "stay, pass, pass", hands=1)
    late = crowd.person().visit(staged.url)
    expect(late.result).to_contain_text("Game over")
    expect(late.advice).to_have_text("Type your name to join the next game.")
    late.join("Odile")
    expect(late.button("Seat asked for")).to_be_visible()
    expect(late.button("Start your own table")).to_be_visible()
    crowd.seated(staged).press("Play again")
    expect(late.page.locator(".held")).to_have_count(5)
