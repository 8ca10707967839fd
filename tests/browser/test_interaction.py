"""How the table responds: its pace, its signals and its settings."""

import re

import pytest
from playwright.sync_api import expect
from scenes import shuffled
from staged_games import ALONE, PAIR, TO_DRAW, TO_LEAD, TRIO, booray, scene, slow
from staging import HOUSE_HOST
from users import KeyboardUser, MouseUser, always_stay, hand_ended, play

USUAL = {"pace": "usual"}
AT_REST = """async () => {
  while (document.getAnimations().some((one) => one.playState === "running"))
    await Promise.allSettled(document.getAnimations().map((one) => one.finished));
  const cards = [...document.querySelectorAll("playing-card")];
  const isAstray = (card) => {
    const { opacity, transform } = getComputedStyle(card);
    return opacity !== "1" || transform !== "none" || !card.matches(".held > *, .slot > *");
  };
  return cards.filter(isAstray).map((card) => card.dataset.card);
}"""
COUNT_CALLS = """
window.calls = { start: 0, animate: 0 };
for (const [kind, name] of [[OscillatorNode, "start"], [Element, "animate"]]) {
  const real = kind.prototype[name];
  kind.prototype[name] = function (...given) {
    if (name === "start" || given[1].duration) calls[name]++;
    return real.apply(this, given);
  };
}
"""


def watch_calls(person):
    person.page.evaluate(f"() => {{ {COUNT_CALLS} }}")
    return lambda name: person.page.evaluate("calls")[name]


def test_cards_fall_in_order_and_a_full_trick_rests(users, site):
    person = users.seated(booray(site, ALONE, TO_LEAD), settings=USUAL, clock=True)
    person.stop_clock()
    person.make("play Qh")
    person.until(lambda: person.game.turn == 0)
    person.receive()
    person.page.clock.run_for(50)  # the hand holds still until the finger is well clear
    seen = []
    while not person.is_caught_up():
        seen.append(person.trick.count())
        if seen[-1] == 3:
            assert person.cards(".winning") == ["Qh"]
            assert person.cards('[data-seat="0"]') == ["Qh"]
        person.page.clock.run_for(100)
    assert list(dict.fromkeys(seen)) == [1, 2, 3]
    assert 15 <= seen.count(3) <= 20
    expect(person.trick).to_have_count(0)
    spoken = person.page.locator("#announcements p").all_inner_texts()
    person.tool("log")
    assert person.panel.locator("li").all_inner_texts()[-4:] == spoken[-5:-1]
    assert spoken[-1] == "Your turn. Lead a card."


@pytest.mark.parametrize(
    ("preset", "hurried"),
    [("booray", True), slow("pedro", True), slow("booray", False), slow("pedro", False)],
)
@pytest.mark.slow
def test_no_card_is_left_astray(users, site, preset, hurried):
    """When hurried, the page's timers run fast, so that animations are cut short."""
    staged = site.stage(preset, ["Mémère", None, None, None], deck=shuffled(4))
    person = users.seated(staged, settings=USUAL, clock=hurried)
    last = 1 if hurried else 2

    def shown():
        if hurried:
            person.page.clock.run_for(1500)
        return person.game.turn in (0, None) and person.is_caught_up()

    while True:
        person.until(shown)
        game = person.game
        view = game.view(0)
        assert person.page.evaluate(AT_REST) == []
        expect(person.page.locator("#animations > *")).to_have_count(0)
        if game.turn is None:
            assert person.cards("body") == []
            if game.hand_number > last or game.over:
                break
            person.press("Next hand")
            person.until(lambda game=game: person.game.hand_number > game.hand_number)
            continue
        held = [*view.hand, *getattr(view, "pick", ())]
        assert sorted(person.cards()) == sorted(map(str, held))
        assert sorted(person.cards(".slot")) == sorted(str(one.card) for one in view.trick)
        if game.hand_number > last:
            break
        person.make(*always_stay(game))


def test_a_card_is_lifted_then_played_and_stays_one_element(users, site):
    person = users.seated(booray(site, PAIR, TO_LEAD), settings=USUAL)
    element = person.card("Qh").locator("playing-card").element_handle()
    order = person.cards()
    for card in ("2h", "Qh"):
        person.tap_card(card)
        expect(person.page.locator('.held[aria-pressed="true"]')).to_have_attribute(
            "data-key", card
        )
    assert (person.cards(), person.game.turn) == (order, 0)
    person.tap_card("Qh")
    expect(person.trick).to_have_count(1)
    assert person.trick.evaluate("(now, before) => now === before", element)


@pytest.mark.slow
def test_settings_take_hold_and_are_remembered(users, site):
    person = users.seated(booray(site, PAIR, TO_LEAD))
    face = person.card("Qh").locator("playing-card")
    width = face.bounding_box()["width"]
    person.menu("Settings", "quick")
    for name in ("Large cards", "Play a card with one tap"):
        person.use(person.page.get_by_role("switch", name=name))
    person.page.reload()
    person.catch_up().menu("Settings")
    expect(person.button("quick")).to_have_attribute("aria-pressed", "true")
    person.press("Close")
    assert face.bounding_box()["width"] > width
    person.tap_card("Qh")
    expect(person.trick).to_have_count(1)


def test_a_dim_card_says_why(users, site):
    person = users.seated(booray(site, PAIR, f"{TO_LEAD}, play Qh"), "T-Boy")
    assert sorted(person.cards(".dim")) == ["4s", "7d", "8d"]
    person.tap_card("4s")
    person.tap_card("4s")
    expect(person.advice).to_contain_text("hearts")
    expect(person.page.locator("#announcements p").last).to_have_text(person.advice.inner_text())
    assert person.game.turn == 1


def test_nothing_moves_under_a_finger(users, site):
    staged = scene(site, "pedro-trump")
    bidder = users.connected(staged, "Mémère")
    other = users.seated(staged, "T-Boy", MouseUser, clock=True)
    order = other.cards()
    other.stop_clock()
    other.card(order[0]).hover(position={"x": 20, "y": 26}, force=True)
    other.page.mouse.down()
    bidder.make("trump h")
    other.receive()
    assert other.cards() == order
    other.page.mouse.up()
    other.page.clock.run_for(100)
    assert other.catch_up().cards() != order


def test_the_off_pedro_sorts_among_the_trumps(users, site):
    person = users.seated(scene(site, "pedro-bury"))
    order = person.cards()
    assert abs(order.index("5d") - order.index("5h")) == 1
    expect(person.card("5d")).to_have_accessible_name("5 of diamonds, trump, 5 points")
    expect(person.card("5d").locator(".badges")).to_have_text("5")


def test_fourteen_twenty_eight_asks_twice(users, site):
    person = users.seated(scene(site, "pedro-bid"), kind=MouseUser)
    version = person.table.version
    person.button("Bid 14-28").dblclick()
    person.press("No, go back")
    assert person.table.version == version
    person.make("bid 14-28")
    expect(person.page.locator("#status-bar")).to_contain_text("14-28")


@pytest.mark.slow
def test_a_result_stays_until_all_are_ready(users, site):
    staged = booray(site, PAIR, "stay, pass, pass")
    host, guest = (users.seated(staged, name) for name in PAIR[:2])
    expect(host.result.locator("tbody tr").first).to_contain_text("102")
    guest.press("Next hand")
    expect(guest.advice).to_have_text("Waiting for Mémère.")
    expect(guest.button("Deal now")).to_have_count(0)
    expect(host.page).to_have_title(re.compile("^Ready"))
    assert host.game.hand_number == 1
    host.press("Next hand")
    expect(guest.result).to_be_hidden()


@pytest.mark.slow
def test_the_host_may_deal_sooner(users, site):
    staged = booray(site, TRIO, "stay, pass")
    host = users.seated(staged)
    slow = users.seated(staged, "Jo", settings=USUAL, clock=True)
    slow.stop_clock()
    slow.make("pass")
    slow.receive()
    slow.page.clock.run_for(1200)
    expect(slow.button("Next hand")).to_be_visible()
    host.press("Next hand", "Deal now")
    expect(host.result).to_be_hidden()
    expect(slow.advice).to_have_text("The next hand is coming.")
    expect(slow.button("Next hand")).to_have_count(0)
    slow.page.clock.run_for(3000)
    expect(slow.result).to_be_hidden()


def test_the_next_hand_comes_as_soon_as_it_is_asked_for(users, site):
    staged = booray(site, [None, None, "Mémère"], "stay, pass")
    person = users.seated(staged, settings=USUAL, clock=True)
    person.stop_clock()
    person.make("pass")
    person.receive()
    person.page.clock.run_for(1200)
    person.press("Next hand")
    person.receive()
    person.page.clock.run_for(700)  # the deal, and far less than a result rests
    expect(person.page.locator(".held")).to_have_count(5)


@pytest.mark.slow
def test_sitting_out(users, site):
    person = users.seated(booray(site, PAIR))
    person.menu("Sit out the next hand")
    expect(person.advice).to_have_text("You will sit out next hand.")
    person.make("pass")
    person.press("Let the computer play")
    person.press("Next hand")
    person.until(lambda: person.game.hand_number == 2)
    assert 0 not in person.game.view(0).dealt_in
    assert person.catch_up().cards() == []
    expect(person.page.locator("#heading")).to_contain_text("Hand 2")


def test_bots_wait_for_a_seated_person(users, site):
    staged = booray(site, [None, None, "Mémère"])
    onlooker = users.new().visit(staged.url)
    expect(onlooker.prompt).to_contain_text("paused")
    assert onlooker.game.turn == 0
    users.connected(staged, "Mémère")
    expect(onlooker.page.locator('[data-seat="0"] .call')).not_to_be_empty()


@pytest.mark.slow
def test_looking_back(users, site):
    person = users.seated(booray(site, ALONE, f"{TO_LEAD}, play Qh, play 9h, play 6h"))
    person.tool("last")
    expect(person.panel.locator(".winner").get_by_role("img")).to_have_accessible_name(
        "queen of hearts"
    )
    expect(person.panel.get_by_role("img")).to_have_count(3)
    person.press("Close")
    person.tool("log")
    expect(person.panel.locator("li").first).to_contain_text("Hand 1")
    person.press("Close")
    play([person], hand_ended)
    person.tool("sheet")
    cells = [re.compile(f"^{score}") for score in person.game.scores]
    expect(person.panel.locator("tbody td")).to_have_text(cells)


@pytest.mark.slow
def test_table_talk(users, site):
    staged = booray(site, PAIR)
    mover, talker = users.seated(staged, clock=True), users.seated(staged, "T-Boy")
    mover.stop_clock()  # so that a remark does not fade before it is read
    talker.tool("talk")
    talker.press("Allons!")
    expect(mover.page.locator('.bubble[data-speaker="1"] .words')).to_have_text("Allons!")
    expect(mover.page.locator("#unread")).to_have_text("1")
    talker.tool("talk")
    talker.type("Say something", "Who dealt this?")
    mover.make("stay")
    expect(talker.panel.get_by_role("log")).to_contain_text("Your turn.")
    expect(talker.page.locator("#say")).to_be_focused()
    talker.press("Send")
    expect(talker.page.locator("#say")).to_be_empty()
    mover.tool("talk")
    expect(mover.panel.locator("li")).to_have_text(["T-Boy: Allons!", "T-Boy: Who dealt this?"])
    expect(mover.page.locator("#unread")).to_be_empty()


@pytest.mark.slow
def test_your_turn_is_signaled(users, site):
    staged = booray(site, PAIR)
    first, second = (users.seated(staged, name) for name in PAIR[:2])
    quiet, tones = watch_calls(first), watch_calls(second)
    second.menu("Settings")
    second.use(second.page.get_by_role("switch", name="Chime on my turn"))
    sample = tones("start")
    assert sample
    second.press("Close")
    expect(second.page).to_have_title("Bourré · Cajun Cards")
    first.make("stay")
    expect(second.page).to_have_title("Your turn! Bourré · Cajun Cards")
    expect(second.prompt).to_contain_text("Your turn")
    expect(second.page.locator(".place.own")).to_have_class(re.compile(r"\bturn\b"))
    expect(second.page.locator("#announcements p").last).to_have_text("Your turn. Stay or pass?")
    assert tones("start") == 2 * sample
    second.make("stay")
    expect(first.prompt).to_contain_text("Your turn")
    assert quiet("start") == 0


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
@pytest.mark.slow
def test_reduced_motion(users, site, motion, moves):
    staged = booray(site, TRIO, f"{TO_LEAD}, play Qh, play 9h")
    person = users.seated(staged, "Jo", settings={"pace": "quick"}, reduced_motion=motion)
    calls = watch_calls(person)
    person.make("play 6h")
    person.catch_up()
    assert bool(calls("animate")) == moves


def test_arrows_and_escape_and_a_key_held_down(users, site):
    person = users.seated(booray(site, PAIR, TO_LEAD), kind=KeyboardUser)
    first, second, *_ = map(person.card, person.cards())
    keys = person.page.keyboard
    person.reach(first)
    keys.press("ArrowRight")
    for _ in range(4):
        keys.down("Enter")
    keys.up("Enter")
    expect(second).to_have_attribute("aria-pressed", "true")
    keys.press("Escape")
    expect(second).to_have_attribute("aria-pressed", "false")
    assert person.catch_up().game.turn == 0


def test_a_result_does_not_interrupt_someone_typing(users, site):
    staged = booray(site, TRIO, "stay, pass")
    late = users.new(KeyboardUser).visit(staged.url)
    late.type("Your name", "Odi")
    users.connected(staged, "Jo").make("pass")
    expect(late.result).to_be_visible()
    expect(late.page.locator("#name")).to_be_focused()
    expect(late.page.locator("#name")).to_have_value("Odi")


def test_cards_are_drawn_without_asking_the_server_again(users, site):
    person = users.seated(booray(site, ALONE, TO_LEAD))
    asked = []
    users.listen(person.page, "request", lambda request: asked.append(request.url))
    person.make("play Qh")
    art = person.catch_up().page.locator("#hand use").first
    assert art.evaluate("(use) => use.getBBox().width") > 90
    assert not [url for url in asked if "cards.svg" in url]


@pytest.mark.slow
def test_plain_http_on_a_home_network(users, site):
    code = booray(site, PAIR, TO_DRAW).code
    url = f"http://{HOUSE_HOST}:{site.port}/t/{code}"
    person = users.new(MouseUser).visit(url)
    withheld = "[isSecureContext, navigator.clipboard, navigator.share, crypto.randomUUID]"
    assert not any(person.page.evaluate(withheld))
    person.join("Odile").menu("Invite", "Copy the link")
    expect(person.panel).to_contain_text("Copied.")
    person.press("Close")
    expect(person.advice).not_to_contain_text("Copied.")
    person.tool("talk")
    person.page.locator("#say").press("ControlOrMeta+v")
    expect(person.page.locator("#say")).to_have_value(url)
