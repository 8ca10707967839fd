"""A night goes from the pocket to a book at a server, in Chromium."""

from pathlib import Path

import pytest
from book_support import Sunday
from playwright.sync_api import expect
from staging import chromium, seat_in

pytestmark = pytest.mark.slow

DOUBLE_TAP = 1000
"""Milliseconds, within which a second press is dropped."""
SEND = "Send to the family's book"
SHARE_SHEET = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    if (window.shareError) throw new DOMException("", window.shareError);
    window.shared = await file.text();
  };
}"""


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return Path(download.value.path()).read_bytes()


def add(page, data):
    if not page.get_by_text("Choose the file").is_visible():
        page.get_by_text("Add a file from a phone").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Choose the file").click()
    chooser.value.set_files({"name": "night.txt", "mimeType": "text/plain", "buffer": data})
    return expect(page.locator("main"))


def test_from_the_phone_to_the_book(files, site):
    with chromium() as browser:
        context = browser.new_context(viewport={"width": 390, "height": 844})
        context.set_default_timeout(90_000)
        phone, book = context.new_page(), context.new_page()
        phone.goto(f"{files.url}#/score?preset=pedro")
        app = phone.frame_locator("iframe")
        for seat, name in enumerate(["Ann", "Bob", "Cy", "Di"], 1):
            app.get_by_label(f"Player {seat}").fill(name)
        app.get_by_role("button", name="Start the pad").click()
        for field, value in {"bidder": 0, "bid": 7, "taken": 9}.items():
            app.locator(f'label:has([name="{field}"][value="{value}"])').click()
        app.get_by_role("button", name="Write it down").click()
        night = downloaded(phone, button := app.get_by_role("button", name=SEND))

        frame = phone.frames[-1]
        frame.evaluate(SHARE_SHEET)
        phone.wait_for_timeout(DOUBLE_TAP)
        button.click()
        assert frame.wait_for_function("() => window.shared").json_value().encode() == night
        frame.evaluate("window.shareError = 'NotAllowedError'")
        phone.wait_for_timeout(DOUBLE_TAP)
        assert downloaded(phone, button) == night

        sunday = Sunday()
        seat_in(context, site, sunday.tokens["Bob"])
        book.goto(f"{sunday.stored_on(site)}/book")
        add(book, night[:-50]).to_contain_text("It is cut short")
        add(book, night).to_contain_text("Added to the book: 1 game and 1 hand.")
        add(book, night).to_contain_text("in the book already")
        expect(book.locator(".games-played > li")).to_have_count(1)
