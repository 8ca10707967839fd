"""axe finds nothing serious on any page, in any phase or in any panel."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from scenes import SCENES
from situations import PAIR, TO_LEAD, booray, scene
from staging import HOUSE_HOST
from support import PRESETS

AXE = Axe()


def audit(person):
    faults = [
        (fault["id"], node["target"], node["failureSummary"])
        for fault in AXE.run(person.page).response["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not faults


def audit_panel(person):
    expect(person.panel).to_be_visible()
    audit(person)
    person.press("Close")


def test_the_pages(crowd, site):
    crowd.excuse("status of (404|422)")
    staged = booray(site, PAIR)
    person = crowd.person(token=staged.tokens["Mémère"])
    table = f"/t/{staged.code}"
    for path in ("/", "/nowhere", f"{table}/rules", f"{table}/setup", f"{table}/move#{'a' * 64}"):
        audit(person.visit(site.url + path))
    person.press("Move my seat here")
    expect(person.page.get_by_role("alert")).to_contain_text("used or replaced")
    audit(person)
    person.visit(f"{site.url}/new").page.evaluate(
        "document.querySelectorAll('details').forEach((one) => { one.open = true; })"
    )
    audit(person)


@pytest.mark.parametrize(
    "preset",
    [one if one == "pedro" else pytest.param(one, marks=pytest.mark.slow) for one in PRESETS],
)
def test_how_to_play(crowd, site, preset):
    audit(crowd.person().visit(f"{site.url}/rules/{preset}"))


@pytest.mark.parametrize(
    "name", [one if "pedro" in one else pytest.param(one, marks=pytest.mark.slow) for one in SCENES]
)
def test_each_phase(crowd, site, name):
    audit(crowd.seated(scene(site, name)))


def test_the_panels_of_a_game(crowd, site):
    person = crowd.seated(scene(site, "bourre-result"))
    for tool in ("menu", "last", "log", "sheet", "talk"):
        person.tool(tool)
        audit_panel(person)
    for item in (
        "Invite",
        "Who is here",
        "Settings",
        "Change my name",
        "Move to another device",
        "Leave the table",
    ):
        person.menu(item)
        audit_panel(person)


def test_an_onlooker_a_seat_and_a_vote(crowd, site):
    staged = booray(site, PAIR, f"{TO_LEAD}, play Qh")
    onlooker = crowd.person().visit(f"http://{HOUSE_HOST}:{site.port}/t/{staged.code}")
    audit(onlooker)
    onlooker.join("Odile").press("Ask for a seat")
    audit_panel(onlooker)
    onlooker.menu("Invite")
    audit_panel(onlooker)
    crowd.seated(staged).menu("Take back my move")
    voter = crowd.seated(staged, "T-Boy")
    voter.tap_card("4s")
    expect(voter.button("Yes")).to_be_visible()
    audit(voter)
    voter.use(voter.plate(1))
    audit_panel(voter)
