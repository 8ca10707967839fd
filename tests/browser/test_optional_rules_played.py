"""The house rules that no preset uses, played on a small phone."""

import pytest
from playwright.sync_api import expect
from support import bourre_deck, pedro_deck, text
from test_controls import compare
from users import MouseUser, hand_ended, play

pytestmark = pytest.mark.slow

SMALL = {"width": 360, "height": 640}
SEATS = ["Mémère", None, None, None]


def test_twenty_eight_fifty_six_is_bid_and_made(users, site):
    house = {"twenty_eight": True, "ace_and_deuce": True, "going_out": "own_bid"}
    deck = pedro_deck(["As 2s 9h 8h 7h", "Ah Kh Qh Jh Th 2h", "6h 5h 5d", "4h 3h"])
    staged = site.stage("pedro", SEATS, deck=deck, dealer=2, moves="bid 14", **house)
    person = users.seated(staged, viewport=SMALL)
    person.use(person.page.locator('[data-move="bid 28-56"]'))
    expect(person.panel).to_contain_text("score 56, or lose 28")
    person.press("Yes, bid 28-56")
    expect(person.page.locator("#status-bar")).to_contain_text("28-56")
    play([person], hand_ended)
    assert (person.game.scores, person.game.winners) == ((56, 0), (0, 2))
    expect(person.prompt).to_contain_text("The bidders made their bid, and went out.")


def test_a_dealer_who_took_chips_on_credit_names_trump_and_plays_the_hand(users, site):
    house = {"trump_card": "named", "rebuy": True, "chips": 5, "ante": 5, "hands": 2}
    deck = bourre_deck(["Ks Qs Js Ah Kh", "As Ts 9s 8s 7s"])
    moves = "trump h, pass, stay, deal"
    staged = site.stage("booray", SEATS[:2], deck=deck, dealer=1, moves=moves, **house)
    person = users.seated(staged, viewport=SMALL)
    expect(person.plate(0)).to_contain_text("owes 5")
    expect(person.prompt).to_contain_text("Name trump.")
    person.make("trump s")
    expect(person.page.locator("#status-bar")).to_contain_text("spades")
    play([person], hand_ended)
    game = person.game
    assert (game.debts, len(game.view(0).tricks), sum(game.balances)) == ((5, 0), 5, 10)
    totals = person.result.locator(".total b").all_inner_texts()
    assert sorted(map(int, totals)) == sorted(game.balances)


TO_LEAD = "bid 7, pass, pass, pass, trump h"
HEARTS = pedro_deck(["Ah Kh Qh Jh Th", "9h 8h", "7h", "6h 5h 5d 4h 3h 2h"], "As Ad Kd Qd Jd")
RUN = bourre_deck(["As Ks Qs 2h 3h", ""], "2s")
WIDOW = bourre_deck(["", "Ah Kh Qh Jh Th", "? ? ? ? 2s"])
DEUCE = pedro_deck(["Ah 2h As Ks Qs Js Ts 9s 8s", "", "", ""])


@pytest.mark.parametrize(
    ("preset", "house", "seats", "dealer", "deck", "moves", "legal"),
    [
        ("bourre-family", {"widow_for": "dealers_left"}, 3, 1, WIDOW, "pass", "pass"),
        ("booray", {"cinch": "run"}, 2, 1, RUN, "stay, stay, draw, draw, As, 2c", "Ks"),
        ("pedro", {"ace_and_deuce": True}, 4, 3, DEUCE, "bid 14, pass, pass, pass", "trump h"),
        ("pedro", {"first_lead": "trump"}, 4, 3, HEARTS, TO_LEAD, "Th Jh Qh Kh Ah"),
        ("pedro", {"must_trump": True}, 4, 2, HEARTS, f"{TO_LEAD}, As", "8h 9h"),
    ],
    ids=["widow_for", "cinch", "ace_and_deuce", "first_lead", "must_trump"],
)
def test_the_controls_are_the_legal_moves_where_a_rule_binds(
    users, site, preset, house, seats, dealer, deck, moves, legal
):
    people = ["Mémère", "T-Boy", "Jo", "Odile"][:seats]
    staged = site.stage(preset, people, deck=deck, dealer=dealer, moves=moves, **house)
    person = users.seated(staged, kind=MouseUser)
    assert (person.game.turn, text(person.game.legal_moves())) == (0, legal)
    compare(person, person.game)
