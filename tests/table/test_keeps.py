"""Making six is one step, so that nobody learns how many cards a player chose."""

import random

from support import pedro_deck
from table_driver import Driver

FOUR = ["Ann", "Bob", "Cy", "Di"]


def dealer_keeping(keeps):
    """The dealer will have `keeps` to choose. The spades that Di lacks are among Bob's draw."""
    spades = ["6s", "7s", "8s"]
    hands = [
        "As Ks Qs Js Ts 9s 2h 3h 4h",
        "2s 3s 4s 5h 6h 7h 8h 9h Th",
        "5s 5c 2c 3c 4c 6c 7c 8c 9c",
        " ".join(spades[: 6 - keeps]),
    ]
    bobs = [*spades[6 - keeps :], "Jh", "Qh", "Kh"][:3]
    deck = pedro_deck(hands, " ".join([*bobs, "2d 3d 4d 5d"]))
    return Driver.staged("pedro", FOUR, deck=deck, moves="bid 7, pass, pass, pass")


def test_keeps_are_one_step_applied_all_or_none():
    table = dealer_keeping(3)
    ann, _, _, di = table.gather()
    ann.play("trump s")
    keeps = [offer["move"] for offer in di.game["choice"]["cards"].values()]
    version = di.version
    for wrong in (keeps[:2], keeps[:4], [*keeps[:2], keeps[0]], [*keeps[:2], "keep As"]):
        assert di.refused("move", moves=wrong)
        assert di.game["choice"]["most"] == table.game.view(3).to_keep == 3
    di.play(*keeps[:3])
    assert (table.stored().version, len(di.cards)) == (version + 1, 6)


def test_what_others_are_sent_does_not_depend_on_the_number_kept():
    def overheard(keeps):
        table = dealer_keeping(keeps)
        ann, _, cy, di = table.gather()
        others = [ann, cy, table.visit()]
        ann.play("trump s")
        others.append(table.visit())
        step = di.some_step(random.Random(0))
        assert len(step) == keeps
        di.play(*step)
        return [browser.heard for browser in [*others, table.visit()]]

    assert overheard(3) == overheard(4) == overheard(6)
