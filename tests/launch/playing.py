"""What a person does first at a server that has just started."""

from contextlib import closing

import httpx
from socket_client import PATIENCE, Browser, fetch, open_table

from cajun_cards.server.owner_secret import ENTRANCE, OWNER_COOKIE


def enter_as_owner(link):
    """Follow the owner's link as its page does, and give the site's address."""
    entrance, secret = link.split("#")
    assert OWNER_COOKIE in str(fetch(entrance, form={"secret": secret}).headers)
    return entrance.removesuffix(ENTRANCE)


def as_owner(link, path, **body):
    """Post from one of the owner's pages."""
    entrance, secret = link.split("#")
    site = entrance.removesuffix(ENTRANCE)
    headers = {"Cookie": f"{OWNER_COOKIE}={secret}", "Origin": site}
    answer = httpx.post(site + path, headers=headers, timeout=PATIENCE, trust_env=False, **body)
    assert answer.is_success, answer.text
    return answer


def dealt_hand(site, table=None, token=None):
    """Sit down at Pedro against computer players, or go back to that table, and see nine cards."""
    if table is None:
        table, token = open_table(site, "pedro", path="/play")
    assert fetch(table, token=token).status_code == 200
    with closing(Browser(table, token)) as ann:
        cards = ann.until(lambda ann: ann.game and ann.cards).cards
    assert len(cards) == 9
    return table, token, cards
