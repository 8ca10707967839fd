"""What goes wrong at other card sites: lost connections, wrong taps and people who leave."""

import json
import re

import pytest
from family import add_device, type_name
from playwright.sync_api import expect
from scenes import EIGHT, SCENES, shuffled
from staged_games import ALONE, PAIR, TO_DRAW, TO_LEAD, TRIO, booray, own_server, scene, slow, sweep
from support import bourre_deck
from users import CONNECTION_ERRORS, GAME_OVER, MouseUser, User, hand_ended, next_turn, play

from cajun_cards.table.limits import Timeouts

HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
TAP_TAKE_BACK_TWICE = """async () => {
  const tap = () => document.querySelector('[data-key="undo"]').click();
  tap();
  await new Promise((later) => setTimeout(later, 500));
  tap();
  await (await modules["table/requests"]()).send({ do: "ping" });
}"""


def on_screen(person):
    words = [
        person.page.locator(part).inner_text() for part in ("#status-bar", "#prompt", "#result")
    ]
    return person.seat, person.cards(), person.cards(".slot"), words


@pytest.mark.parametrize("name", sweep(SCENES, "bourre-play"))
def test_reloading_in_every_phase(users, site, name):
    person = users.seated(scene(site, name), settings={"pace": "usual"})
    before, version = on_screen(person), person.table.version
    person.page.reload()
    assert on_screen(person.catch_up()) == before
    assert person.seat == SCENES[name]["seats"].index("Mémère")
    assert person.table.version == version
    assert not re.search(r"deals?\b", person.page.locator("#announcements").inner_text())
    assert person.page.locator("#animations > *").count() == 0


@pytest.mark.parametrize(("name", "moves"), [("Mémère", ""), slow("T-Boy", ", draw")])
def test_going_offline_and_coming_back(users, site, proxy, name, moves):
    users.allow_error(CONNECTION_ERRORS)
    person = users.seated(booray(site, PAIR, TO_DRAW + moves), name, by=proxy.url, clock=True)
    thrown = person.cards()[-1]
    person.tap_card(thrown)
    person.stop_clock()  # so it is back at once, and not when some timer runs out
    proxy.blackhole()
    person.page.context.set_offline(True)
    with person.page.expect_websocket():
        person.page.context.set_offline(False)
    expect(person.page.locator("#connection")).to_be_hidden()
    person.catch_up().press("Throw 1 and draw")
    expect(person.card(thrown)).to_have_count(0)


@pytest.mark.parametrize(("name", "moves"), [("Mémère", ""), slow("T-Boy", "stay")])
@pytest.mark.slow
def test_a_second_tab_while_the_first_hangs(users, site, proxy, name, moves):
    users.allow_error(CONNECTION_ERRORS)
    staged = booray(site, PAIR, moves)
    first = users.seated(staged, name, by=proxy.url, clock=True)
    proxy.blackhole()
    second = User(site, first.page.context.new_page()).visit(staged.url)
    assert on_screen(second) == on_screen(first)
    second.make("stay")
    first.page.clock.run_for(15_000)
    expect(first.page.locator(".place.own .call")).to_have_text("Stay")


def test_a_phone_that_wakes_soon_gives_up_on_a_dead_connection(users, site, proxy):
    users.allow_error(CONNECTION_ERRORS)
    person = users.seated(booray(site, PAIR), by=proxy.url, clock=True)
    person.stop_clock()
    proxy.blackhole()
    person.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with person.page.expect_websocket():
        person.page.clock.run_for(2500)
    person.catch_up().make("stay")


@own_server()
def test_restarting_the_server_mid_trick(users, site):
    users.allow_error(CONNECTION_ERRORS)
    staged = booray(site, PAIR, f"{TO_LEAD}, play Qh")
    people = [users.seated(staged, name) for name in PAIR[:2]]
    before = [on_screen(person) for person in people]
    site.stop()
    for person in people:
        expect(person.page.locator("#connection")).to_contain_text("Your seat is safe")
    site.start()
    assert [on_screen(person.catch_up()) for person in people] == before
    assert people[1].cards(".slot") == ["Qh"]
    expect(people[0].page.locator("#connection")).to_be_hidden()
    play(people, lambda game: game.view(None).tricks)


@pytest.mark.slow
def test_a_name_is_no_key_but_a_private_link_is(users, site):
    staged = booray(site, PAIR)
    owner = users.seated(staged)
    held = owner.cards()
    other = type_name(users.new().visit(staged.url), "Mémère")
    other.press("No, I'm new")
    expect(other.button("Ask for a seat")).to_be_visible()
    assert (other.seat, other.cards("body")) == (None, [])

    owner.menu("Our table")
    owner.follow("Add a device of mine")
    assert add_device(owner, users.new()).visit(staged.url).cards() == held


@pytest.mark.slow
@own_server(timeouts=Timeouts(for_absence=0.2))
def test_handing_over_a_seat_mid_hand(users, site):
    staged = booray(site, TRIO)
    host, owner, witness = (users.seated(staged, name) for name in TRIO)
    held = owner.cards()
    newcomer = users.new().visit(staged.url).join("Odile")
    host.use(host.plate(1))
    expect(host.panel).to_contain_text("T-Boy is here")
    expect(host.button("Hand this seat to Odile")).to_have_count(0)
    owner.page.goto("about:blank")
    host.press("Hand this seat to Odile")
    expect(host.panel).to_contain_text("another player must agree")
    host.press("Hand it over")
    expect(witness.page.locator("#vote")).to_contain_text("give T-Boy's seat to Odile")
    assert newcomer.cards() == []
    witness.press("Yes")
    expect(newcomer.page.locator(".held")).to_have_count(5)
    assert newcomer.cards() == held
    for person in (host, witness, newcomer):
        expect(person.page.locator("#announcements")).to_contain_text("handed over to Odile")
    assert (owner.visit(staged.url).seat, owner.cards()) == (None, [])
    owner.press("Ask for it back")
    newcomer.press("Yes")
    expect(owner.page.locator(".held")).to_have_count(5)


@pytest.mark.slow
@own_server(timeouts=Timeouts(for_absence=0))
def test_handing_over_a_seat_between_hands(users, site):
    staged = booray(site, TRIO, "pass, pass, pass")
    host = users.seated(staged)
    newcomer = users.new().visit(staged.url).join("Odile")
    expect(host.result).to_be_visible()
    host.menu("Players", "T-Boy (away)", "Hand this seat to Odile", "Hand it over")
    expect(newcomer.button("Next hand")).to_be_visible()


@own_server(timeouts=Timeouts(for_move=0.2))
@pytest.mark.parametrize(("idle", "other", "moves"), [(0, 1, ""), slow(1, 0, "stay")])
@pytest.mark.slow
def test_walking_away_on_your_turn(users, site, idle, other, moves):
    staged = booray(site, PAIR, moves)
    walker, waiter = (users.seated(staged, PAIR[seat]) for seat in (idle, other))
    expect(waiter.advice).to_contain_text("You can wait")
    waiter.press("Nudge")
    expect(walker.advice).to_have_text("The table is waiting for you, cher.")
    assert waiter.game.turn == idle
    waiter.press("Let the computer play")
    expect(waiter.plate(idle).locator(".standing")).to_have_text("computer")
    waiter.until(lambda: waiter.game.turn == other)
    walker.press("Take my seat back")
    expect(waiter.plate(idle)).not_to_contain_text("computer")


@pytest.mark.slow
def test_a_host_who_closes_the_page_can_be_stood_in_for(users, site):
    staged = booray(site, PAIR)
    guest = users.seated(staged, "T-Boy")
    expect(guest.advice).to_contain_text("Mémère is away")
    guest.press("Let the computer play")
    expect(guest.prompt).to_contain_text("Your turn")
    users.seated(staged).press("Take my seat back")
    expect(guest.plate(0)).not_to_contain_text("computer")


@pytest.mark.parametrize("kind", ["play", "one tap", slow("draw")])
def test_a_double_tap_and_a_resend_under_lag(users, site, proxy, kind):
    users.allow_error(CONNECTION_ERRORS)
    if kind == "draw":
        moves = "stay, pass, stay, draw"
    else:
        moves = f"{TO_LEAD}, play 3d, play 8d, play 4d, play 9h, play Th"
    staged = booray(site, TRIO, moves)
    name = TRIO[site.table(staged.code).game.turn]
    person = users.new(MouseUser, token=staged.tokens[name], settings={"oneTap": kind != "play"})
    sent = []
    users.listen(
        person.page, "websocket", lambda one: one.on("framesent", lambda m: sent.append(m))
    )
    steps = person.visit(f"{proxy.url}/t/{staged.code}").table.steps.last.number
    proxy.lag = 0.4
    proxy.drop_replies()
    if kind == "draw":
        person.tap_card("4d")
        person.page.locator(".confirm").dblclick()
    else:
        person.card("Qh").click(position={"x": 20, "y": 26}, click_count=3)
    person.until(lambda: person.table.steps.last.number > steps)
    proxy.drop()
    person.catch_up()
    first, again = (text for text in sent if json.loads(text)["do"] == "move")
    assert first == again
    assert person.table.steps.last.number == steps + 1
    assert len(person.cards()) == (5 if kind == "draw" else 3)
    expect(person.page.locator(".notice")).to_have_count(0)


@pytest.mark.slow
def test_undo_alone_against_bots(users, site):
    person = users.seated(booray(site, ALONE, TO_LEAD))
    before = on_screen(person)
    person.make("play 3d")
    play([person], next_turn)
    version = person.table.version
    person.press("Take back")
    expect(person.card("3d")).to_be_visible()
    assert on_screen(person.catch_up()) == before
    assert person.table.version > version


@pytest.mark.slow
@pytest.mark.parametrize("lag", [0, 0.4])
def test_two_taps_on_take_back_undo_one_move(users, site, proxy, lag):
    moves = f"{TO_LEAD}, play As, play 4s, play 5s, play Ks, play 7d, play 4d"
    person = users.seated(booray(site, ALONE, moves), by=proxy.url)
    proxy.lag = lag
    person.page.evaluate(TAP_TAKE_BACK_TWICE)
    expect(person.card("Ks")).to_be_visible()
    assert len(person.catch_up().cards()) == 4
    expect(person.page.locator(".notice")).to_have_count(0)


@pytest.mark.slow
def test_undoing_the_end_of_a_hand_against_bots(users, site):
    person = users.seated(booray(site, ALONE, TO_LEAD))
    play([person], hand_ended)
    person.menu("Take back my move")
    expect(person.result).to_be_hidden()
    expect(person.page.locator(".held")).to_have_count(1)


def test_a_take_back_among_people(users, site):
    staged = booray(site, PAIR, f"{TO_LEAD}, play 3d")
    asker, other = (users.seated(staged, name) for name in PAIR[:2])
    asker.menu("Take back my move")
    other.press("No")
    expect(asker.page.locator("#announcements")).to_contain_text("T-Boy did not agree")
    assert asker.cards(".slot") == ["3d"]
    asker.menu("Take back my move")
    expect(other.page.locator("#vote")).to_contain_text("Mémère asks to take back a move.")
    other.press("Yes")
    expect(asker.card("3d")).to_be_visible()
    expect(other.trick).to_have_count(0)


@pytest.mark.slow
def test_a_take_back_is_refused_once_cards_are_drawn(users, site):
    person = users.seated(booray(site, PAIR, f"{TO_DRAW}, draw 3d"))
    person.menu("Take back my move")
    expect(person.advice).to_contain_text("too late")


@pytest.mark.parametrize("name", sweep([one for one in SCENES if "lobby" not in one], "pedro-bid"))
def test_arriving_late_in_every_phase(users, site, name):
    staged = scene(site, name)
    users.connected(staged, "Mémère")
    late = users.new().visit(staged.url)
    turn = late.game.turn
    late.join("Odile")
    expect(late.button(re.compile("Ask for a seat|Seat asked for"))).to_be_visible()
    assert (late.seat, late.cards(), late.game.turn) == (None, [], turn)
    assert late.page.locator("[data-move]").count() == 0


@pytest.mark.slow
def test_a_latecomer_takes_a_bots_seat_while_a_hidden_tab_holds_nothing_up(users, site):
    staged = booray(site, [None, None, "Mémère"], "stay, pass")
    host = users.seated(staged, settings={"pace": "relaxed"}, clock=True)
    host.stop_clock()
    host.page.evaluate(HIDE_TAB)
    late = users.new().visit(staged.url).join("Odile")
    late.press("Ask for a seat", f"Take {host.table.names[1]}'s seat at the next deal")
    expect(late.advice).to_contain_text("at the next deal")
    host.make("pass")
    host.press("Next hand")
    expect(late.page.locator(".held")).to_have_count(5)
    assert late.seat == 1


@pytest.mark.slow
def test_latecomers_get_seats_while_a_hidden_tab_holds_nothing_up(users, site):
    staged = booray(site, ALONE, TO_LEAD, hands=2)
    host = users.seated(staged, settings={"pace": "relaxed"}, clock=True)
    host.page.evaluate(HIDE_TAB)
    soon, later = (users.new().visit(staged.url).join(name) for name in ("Odile", "Jo"))
    soon.press("Ask for a seat", f"Take {host.table.names[1]}'s seat at the next deal")
    later.press("Ask for a seat", "A seat in the next game")
    expect(soon.advice).to_contain_text("at the next deal")
    play([host], hand_ended)
    host.press("Next hand")
    expect(soon.page.locator(".held")).to_have_count(5)
    assert (soon.seat, later.seat) == (1, None)
    play([host, soon], hand_ended, lambda game: [str(game.legal_moves()[0])])
    host.press("Play again")
    expect(later.page.locator(".held")).to_have_count(5)
    expect(later.page.locator(".place")).to_have_count(4)


def chips_shown(person):
    totals = person.result.locator(".total b").all_inner_texts()
    pot = person.page.locator(".fact", has_text="pot").locator("dd").all_inner_texts()
    return sum(map(int, totals + pot))  # a game that is over has no pot


@pytest.mark.parametrize("moves", ["pass, pass, pass", slow("stay, pass, pass")])
@pytest.mark.slow
def test_a_hand_that_is_never_played(users, site, moves):
    person = users.seated(booray(site, TRIO, moves))
    assert chips_shown(person) == 300
    person.press("Next hand")
    expect(person.page.locator("#heading")).to_contain_text("Hand 2")


@pytest.mark.slow
def test_the_next_dealer_goes_broke(users, site):
    deck = bourre_deck(["", "As Ks Qs Js Ts", ""], "9s")
    moves = "stay, stay, pass, draw, draw"
    staged = site.stage("booray", ALONE, deck=deck, moves=moves, chips=2, until="last_standing")
    person = users.seated(staged)
    play([person], hand_ended)
    assert (person.game.broke, chips_shown(person)) == ({0}, 6)
    expect(person.advice).to_have_text("Every person at the table is broke.")
    person.press("Watch the rest")
    expect(person.result.locator("h2")).not_to_have_text("Hand 1")
    person.until(lambda: person.game.hand_number == 2 and person.game.turn is None)
    assert chips_shown(person.catch_up()) == 6
    if not person.game.over:
        person.press("Stop the game", "Stop it")
    expect(person.result.locator("h2")).to_have_text(GAME_OVER)


@pytest.mark.slow
def test_eight_draw_five_each(users, site):
    deck = shuffled(3)
    draws = [" ".join(["draw", *deck[seat:40:8]]) for seat in range(7)]
    seats = [None] * 7 + EIGHT[:1]
    staged = site.stage("booray", seats, deck=deck, moves=",".join(["stay"] * 8 + draws))
    person = users.seated(staged)
    person.make(" ".join(["draw", *person.cards()]))
    play([person], next_turn)
    expect(person.page.locator(".plate", has_text="drew 5")).to_have_count(8)
    play([person], hand_ended)
    assert chips_shown(person) == 800


@pytest.mark.parametrize("name", ["<b>T-Boy</b>", slow("Mémère")])
def test_a_name_stays_text(users, site, name):
    staged = site.stage("booray", ["Jo", None], started=False)
    host = users.seated(staged, "Jo")
    guest = users.new().visit(staged.url).join(name)
    expect(host.plate(guest.catch_up().seat).locator("bdi")).to_have_text(name)
    guest.tool("talk")
    guest.type("Say something", "<img src=x> & co")
    guest.press("Send")
    host.tool("talk")
    expect(host.panel.locator("li").last).to_have_text(f"{name}: <img src=x> & co")
    assert host.page.locator("bdi *, img").count() == 0


@pytest.mark.slow
def test_a_name_that_is_too_long_is_refused_in_words(users, site):
    guest = users.new().visit(site.stage("booray", ALONE, started=False).url)
    for name in ("a" * 500, "é" * 1500, "a" * 5000):
        guest.type("Your name", name)
        guest.press("Join")
        expect(guest.advice).to_contain_text("too long")
        guest.catch_up().tool("menu")  # which clears the notice
        guest.press("Close")
        expect(guest.advice).not_to_contain_text("too long")
    guest.press("Join")
    guest.join("Al")
    expect(guest.advice).not_to_contain_text("too long")


def test_leaving_asks_first(users, site):
    staged = booray(site, PAIR)
    person = users.seated(staged, kind=MouseUser)
    person.menu("Players")
    person.button("Leave the table").dblclick()
    expect(person.panel).to_contain_text("Leave the table?")
    person.press("No, go back")
    assert len(person.table.people) == 2
    person.menu("Leave the table")
    person.button("Leave").click()
    person.page.wait_for_url(f"{site.url}/")
    assert len(site.table(staged.code).people) == 1


def test_a_link_to_no_table(users, site):
    users.allow_error("status of 404")
    person = users.new()
    person.page.goto(f"{site.url}/t/nosuchtable")
    expect(person.page.locator("h1")).to_have_text("There is no table here")
    person.press("Start a new table")
    expect(person.page.locator("h1")).to_have_text("Start a table")


def test_a_link_to_a_table_that_has_ended(users, site):
    staged = booray(site, ALONE, "stay, pass, pass", hands=1)
    late = users.new().visit(staged.url)
    expect(late.result).to_contain_text("Game over")
    expect(late.advice).to_contain_text("Type your name to join the next game.")
    late.join("Odile")
    expect(late.button("Seat asked for")).to_be_visible()
    expect(late.button("Start your own table")).to_be_visible()
    users.connected(staged, "Mémère").send("start", version=late.table.version)
    expect(late.page.locator(".held")).to_have_count(5)


def test_an_open_panel_acts_on_whoever_is_in_the_seat_now(users, site):
    staged = site.stage("booray", ["Jo", "Ann", "Bob", None], started=False)
    host = users.seated(staged, "Jo")
    host.use(host.plate(1))
    expect(host.button("Let Ann watch")).to_be_visible()
    ann, bob = (seat.member for seat in host.table.seats[1:3])
    # A swap, from the host's other tab: the seat is never empty, so the button is not remade.
    users.connected(staged, "Jo").send("sit", seat=1, member=bob)
    host.press("Let Bob watch")
    host.until(lambda: len(host.table.people) == 2)
    assert set(host.table.people) & {ann, bob} == {ann}


def test_a_menu_opened_mid_hand_can_stop_the_game_once_the_hand_ends(users, site):
    staged = booray(site, TRIO, "stay, pass")
    host, last = users.seated(staged), users.connected(staged, "Jo")
    host.tool("menu")
    last.make("pass")
    expect(host.result).to_be_visible()
    host.press("New game")
    expect(host.panel).to_contain_text("Stop the game?")
    host.press("Stop it")
    expect(host.result.locator("h2")).to_have_text(GAME_OVER)
