"""What a person does first at a server that has just started."""

from contextlib import closing

from socket_client import Browser, fetch, open_table

from cajun_cards.server.owner import ENTRANCE, OWNER_COOKIE


def enter_as_owner(link):
    """Follow the owner's link as its page does, and give the site's address."""
    entrance, secret = link.split("#")
    assert OWNER_COOKIE in str(fetch(entrance, form={"secret": secret}).headers)
    return entrance.removesuffix(ENTRANCE)


def switch_far(link, on):
    """Tap "Family far away", or its "Switch off", in the owner's browser."""
    entrance, secret = link.split("#")
    url, owner = entrance.removesuffix(ENTRANCE), {"Cookie": f"{OWNER_COOKIE}={secret}"}
    assert fetch(f"{url}/invite/ways", form={"way": "far", "on": on}, headers=owner).is_success


def dealt_hand(site, table=None, token=None):
    """Sit down at Pedro against computer players, or go back to that table, and see nine cards."""
    if table is None:
        table, token = open_table(site, "pedro", path="/play")
    assert fetch(table, token=token).status_code == 200
    with closing(Browser(table, token)) as ann:
        cards = ann.until(lambda ann: ann.game and ann.cards).cards
    assert len(cards) == 9
    return table, token, cards
