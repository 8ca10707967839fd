"""The pocket in each engine: loaded once, and then used with its server gone."""

from functools import partial

import pytest
from drivers import chromium, firefox, webkit
from pocket_player import Player

pytestmark = pytest.mark.slow


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def player(request, files, tmp_path):
    def load(driver):
        Player(driver, files.url).open().is_told("now plays with no signal")
        files.stop()

    if request.param == "webkit":  # under automation it stores nothing past its own exit
        start = webkit
    else:
        start = partial({"chromium": chromium, "firefox": firefox}[request.param], tmp_path)
        with start() as driver:
            load(driver)
    with start() as driver:
        if request.param == "webkit":
            load(driver)
        yield Player(driver, files.url)


def test_smoke(player):
    player.open().start("pedro")
    assert player.take_turn().startswith("Hint: ")
    assert player.faults == []


def test_a_hand_of_each_game_with_hints_and_a_review_and_a_pad(player):
    for preset in ("pedro", "booray"):
        player.open().start(preset)
        while not player.play_hand():  # everyone else passed
            player.tap('[data-key="ready"]')
            player.until(lambda: not player.all("#result")[0].is_displayed())
        player.tap("#coach .button", "Review")
        player.see("#review footer p", "Move ")
        assert player.faults == []

    pad = player.start_pad()
    player.write_down(bidder=1, bid=7, taken=6)
    player.has_scores("8", "−7")
    player.open(pad).has_scores("8", "−7")
