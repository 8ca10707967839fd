"""What only the host may do, and who is host."""

from services import sql
from socket_client import open_table
from support import DECK

ONLY = "Only the host can do that."


def test_only_the_host_does_host_things(site, gather, visit):
    lobby = site.stage("booray", ["Ann", "Bob"], started=False)
    ann, bob = gather(lobby)
    before = ann.version
    assert bob.refused("start") == ONLY
    assert bob.refused("bot", seat=1, level="random") == ONLY
    assert bob.refused("sit", seat=None, member=ann.id) == ONLY
    assert ONLY in bob.page("/setup", form={"preset": "pedro"}).text
    assert "Type your name" in visit(lobby.url).refused("start")
    assert site.table(lobby.code).version == before

    ann, bob = gather(site.stage("booray", ["Ann", "Bob"], deck=DECK, moves="pass, stay"))
    for request in ("deal", "stop", "lobby", "start"):
        assert bob.refused(request) == ONLY
    assert bob.refused("hand_over", seat=0, member=bob.id) == ONLY


def test_hosting_passes_to_a_seated_person_until_the_host_returns(make_site, gather, visit):
    site = make_site(for_host=0.05)
    table = site.stage("booray", ["Ann", "Bob", "Cy"], started=False)
    ann, bob, cy = gather(table)
    bob.do("sit", seat=None)
    ann.close()
    cy.until(lambda cy: cy.room["host"] == cy.id)
    cy.do("bot", seat=2, level="random")
    assert bob.refused("start") == ONLY
    ann = visit(table.url, ann.token)
    assert cy.refused("start") == ONLY
    assert cy.room["host"] == ann.id


def test_a_short_absence_does_not_pass_it(site, gather):
    ann, bob = gather(site.stage("booray", ["Ann", "Bob"], started=False))
    ann.close()
    bob.until(lambda bob: not bob.room["seats"][0]["online"])
    assert bob.refused("start") == ONLY


def test_a_restart_does_not_depose_a_host_who_was_only_quiet(site, visit):
    table = site.stage("booray", ["Ann", "Bob"], started=False)
    sql(site.settings.database, "UPDATE tables SET used_at = used_at - 600")
    assert visit(table.url, table.tokens["Bob"]).refused("start") == ONLY


def test_a_host_who_leaves_is_succeeded_even_at_an_empty_table(site, visit):
    url, token = open_table(site.url)
    ann, bob = visit(url, token), visit(url, name="Bob")
    ann.do("leave")
    assert bob.sync().room["host"] == bob.id
    bob.do("leave")
    cy = visit(url, name="Cy")
    cy.do("start")
    assert cy.game["stage"] == "playing"
