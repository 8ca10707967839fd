"""Make the README's screenshots, from staged games on a real server. Run by `make pictures`."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser
from scenes import played, shuffled
from staging import Site, chromium, seat_in

from cajun_cards import View

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def last_to_play(view: View) -> bool:
    return view.turn == 0 and len(view.trick) == 3


PICTURES = {
    "bourre": (
        (390, 760),
        played(
            "booray",
            ["Mémère", "T-Boy", None, "Odile", None, "Dudley"],
            shuffled(7),
            "stay, stay, pass, stay, stay, pass",
            last_to_play,
            hands=20,
        ),
    ),
    "pedro": (
        (1100, 760),
        played("pedro", ["Mémère", "T-Boy", "Odile", None], shuffled(6), "", last_to_play),
    ),
}


def take(browser: Browser, site: Site, name: str) -> None:
    (width, height), staging = PICTURES[name]
    table = site.stage(**staging)
    with ExitStack() as everyone:
        for token in reversed(table.tokens.values()):
            screen = {"viewport": {"width": width, "height": height}, "device_scale_factor": 1.5}
            context = everyone.enter_context(browser.new_context(**screen))
            seat_in(context, site, token)
            page = context.new_page()
            page.goto(table.url, wait_until="networkidle")
            page.wait_for_selector(".plate")
        page.screenshot(path=FOLDER / f"{name}.jpg", quality=85)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        site = Site(Path(folder) / "tables.db")
        try:
            for name in PICTURES:
                take(browser, site, name)
        finally:
            site.stop()


if __name__ == "__main__":
    main()
