"""A Bourré pad on a phone: the names stay over the sheet, and no button lies over a player."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from scenes import EIGHT
from test_score_pad import SMALL, hand, tap

PHONES = ((360, 640), (390, 844), (844, 390))
COVERED = """() => {
  const covered = new Set();
  for (let y = 0; y < document.body.scrollHeight; y += 40) {
    scrollTo(0, y);
    const save = document.querySelector(".save").getBoundingClientRect();
    for (const row of document.querySelectorAll(".players li")) {
      const { top, bottom } = row.getBoundingClientRect();
      if (top < save.bottom && save.top < bottom) covered.add(row.querySelector("bdi").innerText);
    }
  }
  return [...covered];
}"""
IS_ON_TOP = """(one) => {
  const { x, y, width, height } = one.getBoundingClientRect();
  return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.mark.slow
@pytest.mark.parametrize("players", [4, 8])
def test_names_stay_in_view_and_no_player_is_covered(users, site, players):
    names = {f"player{seat}": name for seat, name in enumerate(EIGHT[:players])}
    keeper = users.new(**SMALL).visit(f"{site.url}/score?preset=booray&{urlencode(names)}")
    tap(keeper, "Start the pad")
    for _ in range(12):
        hand(keeper, "32")
    page, url = keeper.page, keeper.page.url
    last_hand, last_name = page.locator("tr.hand").last, page.locator("thead th").nth(players)
    last_cell = last_hand.locator("td").nth(players - 1)
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        keeper.visit(url)
        assert page.evaluate(COVERED) == []
        page.locator(".lines").evaluate("(sheet) => sheet.scrollIntoView()")
        expect(last_hand.locator("th")).to_be_in_viewport()
        for path in ("", "/sheet"):
            keeper.visit(url + path)
            last_cell.evaluate("(cell) => cell.scrollIntoView({ block: 'end', inline: 'end' })")
            assert last_name.evaluate(IS_ON_TOP)
            assert last_cell.evaluate(IS_ON_TOP)
    page.emulate_media(media="print")
    assert page.locator(".lines").evaluate("(sheet) => sheet.scrollHeight <= sheet.offsetHeight")
