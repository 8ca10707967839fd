"""Every byte that a seat or an onlooker is sent, checked against the true cards."""

import random
from pathlib import Path

import pytest
from services import sqlite_only
from socket_client import link_from
from support import DECK, PRESETS
from table_client import cards_in

from cajun_cards.engine.cards import CARDS, cards_of
from cajun_cards.storage.devices import _dated
from cajun_cards.table.keys import key_of

pytestmark = [sqlite_only, pytest.mark.usefixtures("kind")]

FOUR = ["Ann", "Bob", "Cy", "Di"]
PAGES = ["", "/rules", "/setup", "/move", "/record.json"]


def seen_by(seat, game):
    """The cards face up, and those in a seat's hand, from the engine's state and not its views."""
    hand = game._hand
    own = 0 if seat is None else hand.held[seat] | getattr(hand, "picks", [0] * 8)[seat]
    played = [play.card for trick in hand.tricks for play in trick.plays]
    shown = [*cards_of(own | getattr(hand, "buried", 0) | hand.on_table), *played]
    if game.rules.game == "bourre":
        shown.append(CARDS[hand.turned])
    elif seat is not None and hand.drawn[seat]:
        # A dealer with six trumps draws the rest and throws it away in the same step.
        start = 36 + sum(hand.drawn[one] for one in hand.seats[: hand.seats.index(seat)])
        shown += [CARDS[card] for card in hand.decks.deck[start : start + hand.drawn[seat]]]
    return set(map(str, shown))


def test_the_detector_knows_every_way_that_a_card_is_written():
    assert cards_in('["Qh","draw 2c"] the A♠, 10♦. Ask 2cs') == {"Qh", "2c", "As", "Td"}


@pytest.mark.parametrize(
    ("preset", "seed"),
    [
        ("bourre-family", 0),
        ("pedro", 0),
        *(pytest.param(p, n, marks=pytest.mark.slow) for p in PRESETS for n in range(1, 5)),
    ],
)
def test_no_unseen_card_or_secret_is_ever_sent(site, gather, visit, preset, seed):
    rng = random.Random(seed)
    table = site.stage(preset, FOUR, deck=rng.sample(DECK, 52))
    browsers = dict(enumerate(gather(table))) | {None: visit(table.url)}
    # The cases share a server, which lets one address make only so many links.
    link = link_from(site.url, browsers[0].token, f"127.0.0.{2 + PRESETS.index(preset)}")
    secrets = [*table.tokens.values(), link]
    secrets += [*map(key_of, secrets)]
    known = {seat: set() for seat in browsers}
    heard_of = {seat: set() for seat in browsers}
    # Pages draw example cards, so they are compared with those of a table dealt otherwise.
    twin = site.stage(preset, FOUR, deck=DECK)
    plain = {path: visit(twin.url).page(path).text for path in PAGES}
    phases = set()

    def check(seat, text):
        heard_of[seat] |= cards_in(text)
        assert heard_of[seat] <= known[seat]
        assert not any(secret in text for secret in secrets)

    while True:
        game = site.table(table.code).game
        new_phase = (phase := game.view(None).phase) not in phases and game.turn is not None
        phases.add(phase)
        for seat, browser in browsers.items():
            known[seat] |= seen_by(seat, game)
            if new_phase or rng.random() < 0.05:
                check(seat, "".join(browser.sync().heard))
                browser.close()
                browser = browsers[seat] = visit(table.url, browser.token)
            if game.turn not in (seat, None) and rng.random() < 0.1:
                assert "error" in browser.sync().ask("move", moves=[rng.choice(DECK)])
            check(seat, "".join(browser.sync().heard))
            browser.heard.clear()
            for path in PAGES if new_phase and seat in (game.turn, None) else ():
                page = browser.page(path)
                assert page.text.replace(table.code, twin.code) == plain[path]
                others = [secret for secret in secrets if secret != browser.token]
                assert not any(secret in str(page.headers.raw) for secret in others)
        if game.turn is None:
            break
        if game.decided:
            for seat in range(len(FOUR)):
                browsers[seat].do("rested")
            browsers[0].until(lambda ann: ann.game["result"])
        else:
            browsers[game.turn].play(*browsers[game.turn].some_step(rng))
    assert heard_of == known
    assert seed or "play" in phases

    browsers[0].do("deal")
    finished, live = site.table(table.code).game.history()
    (recorded,) = browsers[None].page("/record.json").json()["hands"]
    assert recorded["moves"] == [str(move) for move in finished.moves]
    assert live.result is None


def test_tokens_and_links_are_stored_only_hashed(make_site, visit):
    site = make_site()
    table = site.stage("booray", ["Ann"], started=False)
    bob = visit(table.url, name="Bob")
    link = link_from(site.url, bob.token)
    on_disk = b"".join(file.read_bytes() for file in Path(site.settings.database).parent.iterdir())
    for secret, stored in ((bob.token, key_of(bob.token)), (link, _dated(link))):
        assert secret.encode() not in on_disk
        assert stored.encode() in on_disk
    assert visit(table.url, key_of(bob.token)).room["you"] is None
