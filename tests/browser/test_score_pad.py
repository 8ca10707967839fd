"""Games kept on the score pad, on a small phone."""

import pytest
from playwright.sync_api import expect
from scenes import EIGHT
from test_accessibility import audit

SMALL = {"viewport": {"width": 360, "height": 640}}
FAULTS = """() => [
  ...(document.scrollingElement.scrollWidth > innerWidth ? ["page scrolls sideways"] : []),
  ...[...document.querySelectorAll("#pad :is(input, .button, summary, .lines a)")]
    .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => one.outerHTML),
]"""


def tap(person, then="Write it down", **fields):
    """Choose some options, press what leads to another page, and wait until that has loaded.

    Everything that leaves a page goes through here. Until the new page has loaded, the address may
    be the old one's, and the new one's scripts and styles may be missing.
    """
    for field, value in fields.items():
        choose(person, field, value)
    with person.page.expect_navigation(wait_until="load"):
        person.button(then).tap()


def choose(person, field, value):
    person.page.locator(f'[name="{field}"][value="{value}"]').tap()


def open_setup(users, site, preset, **names):
    keeper = users.new(**SMALL).visit(site.url)
    tap(keeper, "Keep score")
    choose(keeper, "preset", preset)
    for field, name in names.items():
        keeper.page.locator(f'[name="{field}"]').fill(name)
    return keeper


def test_a_hand_of_pedro_reaches_a_follower(users, site):
    keeper = users.new(**SMALL).visit(f"{site.url}/score?preset=pedro")
    tap(keeper, "Start the pad")
    follower = users.new(**SMALL).visit(f"{keeper.page.url}/follow")
    tap(keeper, bidder=1, bid=7, taken=6)
    for person in (keeper, follower):
        expect(person.page.locator(".score")).to_have_text(["8", "−7"])
    assert not keeper.page.evaluate(FAULTS)


def test_eight_long_names_fit_after_a_look_at_the_other_game(users, site):
    keeper = users.new(**SMALL).visit(f"{site.url}/score")
    boxes, ending = keeper.page.locator(".boxes input:visible"), keeper.page.locator("#ending")
    choose(keeper, "length", "10 hands")
    choose(keeper, "preset", "pedro")
    expect(boxes).to_have_count(4 + 2)  # players and teams
    expect(ending).to_be_hidden()
    choose(keeper, "preset", "booray")
    expect(ending).to_contain_text("after 10 hands. Until then, the game ends when someone")
    for box, name in zip(boxes.all(), EIGHT, strict=True):
        box.fill(name)
    tap(keeper, "Start the pad")
    tap(keeper, tricks0=2, tricks3=2, tricks4=0, tricks7=1)
    expect(keeper.page.get_by_text("excused from the ante")).to_have_count(3)
    assert not keeper.page.evaluate(FAULTS)
    audit(keeper)


@pytest.mark.slow
def test_a_whole_game_of_pedro_with_a_follower_and_a_correction(users, site):
    users.allow_error("ERR_INTERNET_DISCONNECTED")
    keeper = open_setup(users, site, "pedro", team0="<i>Gators", team1="Crabs")
    audit(keeper)
    tap(keeper, "Start the pad")
    follower = users.new(**SMALL).visit(f"{keeper.page.url}/follow")
    scores = keeper.page.locator(".score")
    expect(keeper.page.locator(".dealer")).to_have_text("To deal: <i>Gators")
    tap(keeper, bidder=1, bid=7, taken=6)
    expect(scores).to_have_text(["8", "−7"])
    expect(keeper.page.locator(".dealer")).to_have_text("To deal: Crabs")
    tap(keeper, bidder=0, bid=14, taken=14)
    tap(keeper, bidder=0, bid=8, taken=10)
    expect(follower.page.locator(".score")).to_have_text(["46", "−3"])
    assert not keeper.page.evaluate(FAULTS)
    audit(keeper)

    tap(keeper, "Correct hand 1")
    tap(keeper, "Save the correction", taken=7)
    expect(scores).to_have_text(["45", "11"])
    follower.page.context.set_offline(True)
    expect(follower.page.get_by_role("status")).to_be_visible()
    tap(keeper, bidder=1, bid=6, taken=7)
    follower.page.context.set_offline(False)
    for person in (keeper, follower):
        expect(person.page.locator(".verdict")).to_contain_text("<i>Gators won!")
    expect(follower.page.get_by_role("status")).to_be_hidden()
    tap(keeper, "Another game")
    tap(keeper, "Start the pad")
    expect(keeper.page.locator("dt")).to_have_text(["<i>Gators", "Crabs"])


@pytest.mark.slow
def test_a_whole_game_of_bourre_down_to_who_pays_whom(users, site):
    users.allow_error("status of 422")
    keeper = open_setup(
        users, site, "bourre-family", player0="Ann", player1="Bob", player2="Cy", player3="Di"
    )
    audit(keeper)
    tap(keeper, "Start the pad")
    page = keeper.page
    chips, stakes = page.locator(".standing b"), page.locator("dd")
    tap(keeper, tricks0=3, tricks1=3, tricks2=0, widow=1)
    expect(page.get_by_role("alert")).to_have_text("That comes to 6 tricks, and a hand has 5.")
    tap(keeper, tricks1=2)
    expect(chips).to_have_text(["220", "190", "170", "195"])
    expect(stakes).to_have_text(["45", "25"])

    page.get_by_text("Is anyone sitting out?").tap()
    tap(keeper, "Sit out Bob", tricks0=2)
    expect(page.locator(".dealer")).to_have_text("To deal: Cy")
    expect(stakes).to_have_text(["40", "25"])
    audit(keeper)
    tap(keeper, tricks2=2, tricks3=1)
    expect(page.locator(".latest")).to_contain_text("the pot of 40 carries over")
    tap(keeper, "Nobody stayed")
    tap(keeper, tricks3=5)
    tap(keeper, "End the game")
    expect(chips).to_have_text(["205", "180", "155", "260"])
    page.get_by_label("A chip is worth").fill("0.05")
    tap(keeper, "Work it out")
    expect(page.locator(".settlement li")).to_have_text(
        ["Cy pays Di $2.25", "Bob pays Di $0.75", "Bob pays Ann $0.25"]
    )
    expect(page.locator(".standing small").first).to_have_text("up $0.25")
    with page.expect_download() as download:
        keeper.button("Download CSV").tap()
    assert download.value.path().read_text("utf-8").splitlines()[-1] == "End,,,205,,180,,155,,260,0"
    page.emulate_media(media="print")
    expect(page.locator(":is(.button, input):visible")).to_have_count(0)
    expect(page.locator("tbody tr:visible")).to_have_count(4)
