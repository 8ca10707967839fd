"""Keeping a seat, losing it, lending it to a bot, and coming late."""

import random

import pytest
from socket_client import fetch, settled
from support import DECK, bourre_deck

from cajun_cards.table.keys import new_token

THREE = ["Ann", "Bob", "Cy"]


def go_away(browser, witness):
    seat = browser.game["seat"]
    browser.close()
    witness.until(lambda witness: not witness.room["seats"][seat]["online"])


def answer(browser, agree):
    browser.do("answer", vote=browser.sync().room["vote"]["id"], agree=agree)


def test_typing_a_seated_players_name_shows_no_cards(site, visit):
    table = site.stage("booray", THREE, deck=DECK)
    stranger = visit(table.url, name="Ann")
    assert (stranger.room["you"]["name"], stranger.cards) == ("Ann (2)", [])
    assert "with a seat" in stranger.refused("move", moves=["stay"])


def test_a_private_link_moves_a_seat_once_and_locks_the_old_browser_out(site, gather, visit):
    table = site.stage("booray", THREE, deck=DECK)
    ann, bob, _ = gather(table)
    cards, phone = ann.cards, new_token()
    replaced, secret = ann.do("link")["secret"], ann.do("link")["secret"]

    def use(secret, token):
        return fetch(table.url + "/move", form={"secret": secret}, token=token)

    assert [use(wrong, phone).status_code for wrong in ("", replaced)] == [422, 422]
    assert "another seat" in use(secret, bob.token).text
    assert use(secret, phone).status_code == 303
    assert use(secret, new_token()).status_code == 422
    moved = visit(table.url, phone)
    assert (moved.cards, moved.room["host"]) == (cards, moved.id)
    assert (ann.cards, ann.room["you"]) == ([], None)
    assert "Type your name" in ann.refused("move", moves=["stay"])
    assert table.code in fetch(site.url, token=phone).text
    assert table.code not in fetch(site.url, token=ann.token).text


def test_mid_hand_a_hand_over_needs_an_absent_owner_and_another_players_word(site, gather, visit):
    table = site.stage("booray", THREE, deck=DECK)
    ann, bob, cy = gather(table)
    cards, again = bob.cards, visit(table.url, name="Bob")
    assert "Bob is here" in ann.refused("hand_over", seat=1, member=again.id)
    go_away(bob, ann)
    assert "who is watching" in ann.refused("hand_over", seat=1, member=ann.id)
    ann.do("hand_over", seat=1, member=again.id)
    for interested in (ann, again):
        vote = interested.sync().room["vote"]["id"]
        assert "not for you" in interested.refused("answer", vote=vote, agree=True)
    answer(cy, False)
    assert (again.cards, again.room["vote"]) == ([], None)

    ann.do("hand_over", seat=1, member=again.id)
    answer(cy, True)
    again.until(lambda again: again.game["seat"] == 1)
    assert (again.cards, again.names) == (cards, THREE)
    assert "Bob's seat was handed over to Bob (2)." in cy.sync().talk
    old = visit(table.url, bob.token)
    assert (old.cards, old.room["you"]) == ([], None)


@pytest.mark.parametrize(("seats", "moves"), [(THREE, "pass, pass, stay"), (THREE[:2], "")])
def test_between_hands_or_with_nobody_to_ask_it_is_at_once(site, visit, seats, moves):
    table = site.stage("booray", seats, deck=DECK, moves=moves)
    ann, di = visit(table.url, table.tokens["Ann"]), visit(table.url, name="Di")
    ann.do("hand_over", seat=1, member=di.id)
    assert di.sync().game["seat"] == 1


@pytest.mark.parametrize("change", ["the owner returns", "the host leaves"])
def test_a_hand_over_lapses(site, visit, change):
    table = site.stage("booray", THREE, deck=DECK)
    ann, cy = (visit(table.url, table.tokens[name]) for name in ("Ann", "Cy"))
    di = visit(table.url, name="Di")
    ann.do("hand_over", seat=1, member=di.id)
    vote = cy.sync().room["vote"]["id"]
    if change == "the host leaves":
        ann.do("leave")
    else:
        visit(table.url, table.tokens["Bob"])
    assert cy.ask("answer", vote=vote, agree=True)["stale"]
    assert di.sync().game["seat"] is None


@pytest.mark.parametrize("walker", [0, 1], ids=["host", "guest"])
def test_others_can_nudge_or_seat_a_bot_and_the_owner_comes_back(site, gather, visit, walker):
    table = site.stage("booray", ["Ann", "Bob"], deck=DECK, dealer=1 - walker)
    people = gather(table)
    away, other = people[walker], people[1 - walker]
    assert "not waiting" in away.refused("nudge", seat=1 - walker)
    other.do("nudge", seat=walker)
    assert "just been nudged" in other.refused("nudge", seat=walker)
    assert away.sync().room["you"]["nudges"] == 1
    assert "a little longer" in other.refused("stand_in", seat=walker)
    go_away(away, other)
    assert settled(site, table.code).game.turn == walker
    assert "with a seat" in visit(table.url, name="Di").refused("stand_in", seat=walker)
    other.do("stand_in", seat=walker)
    other.until(lambda other: other.game["choice"])
    assert other.room["seats"][walker]["bot"] == "expert"
    back = visit(table.url, away.token)
    back.do("return")
    assert (back.game["seat"], back.room["seats"][walker]["bot"]) == (walker, None)


def test_a_connected_player_who_dawdles_can_be_stood_in_for(make_site, gather):
    site = make_site(for_move=0.05)
    _, bob = gather(site.stage("booray", ["Ann", "Bob"], deck=DECK))
    bob.until(lambda bob: bob.room["holdingUp"])
    assert bob.room["holdingUp"] == [0]
    bob.do("stand_in", seat=0)
    bob.until(lambda bob: bob.game["choice"])


def test_bots_pause_until_a_seated_person_is_here(site, visit):
    table = site.stage("booray", [None, None, "Ann"], deck=DECK)
    watcher = visit(table.url, name="Di")
    assert watcher.room["paused"]
    assert settled(site, table.code).steps == ()
    visit(table.url, table.tokens["Ann"]).until(lambda ann: ann.game["choice"])
    assert not watcher.sync().room["paused"]


@pytest.mark.parametrize("preset", ["booray", "pedro"])
def test_latecomers_in_every_phase_watch_and_one_sits_at_the_next_deal(site, gather, visit, preset):
    deck = DECK if preset == "pedro" else bourre_deck(["", "As Ks Qs Js Ts", "", ""], "2s")
    table = site.stage(preset, ["Ann", None, None, "Bob"], deck=deck)
    people = dict(zip((0, 3), gather(table), strict=True))
    late, rng = {}, random.Random(1)
    while (game := settled(site, table.code).game).turn is not None:
        phase, mover = game.view(None).phase, people[game.turn].sync()
        if phase not in late:
            late[phase] = visit(table.url, name=phase)
            assert (late[phase].cards, late[phase].game["hand"]["phase"]) == ([], phase)
        keen = {"declare": ["stay"], "bid": ["pass" if game.turn else "bid 14"]}
        mover.play(*keen.get(phase) or mover.some_step(rng))
    assert len(late) == {"booray": 3, "pedro": 4}[preset]
    first, second, *_ = late.values()
    assert "Ann has that seat" in first.refused("claim", seat=0)
    first.do("claim", seat=1)
    assert "Someone else" in second.refused("claim", seat=1)
    assert first.sync().game["seat"] is None
    people[0].do("deal")
    assert first.cards
    assert (first.game["seat"], first.room["seats"][1]["bot"]) == (1, None)


def test_a_latecomer_can_have_a_new_seat_in_the_next_game(site, gather, visit):
    table = site.stage("booray", ["Ann", "Bob"], deck=DECK, moves="pass, stay")
    (ann, _), cy = gather(table), visit(table.url, name="Cy")
    cy.do("claim", seat="next_game")
    ann.do("stop")
    ann.do("start")
    assert (cy.names, len(cy.cards)) == (THREE, 5)


@pytest.mark.parametrize("claims_first", [True, False])
def test_a_game_that_everyone_left_mid_hand_can_be_taken_up(site, gather, visit, claims_first):
    table = site.stage("booray", ["Ann", None, None], deck=DECK)
    (ann,), di = gather(table), visit(table.url, name="Di")
    steps = [lambda: ann.do("leave"), lambda: di.do("claim", seat=1)]
    for step in reversed(steps) if claims_first else steps:
        step()
    assert di.sync().game["seat"] == 1
    di.until(lambda di: di.game["choice"])


def test_the_next_dealer_may_go_bust(site, gather):
    deck = bourre_deck(["2c 3c 4c 5c 6c", "As Ks Qs Js Ts", ""], turned="2s")
    moves = "stay, stay, pass, draw, draw, 2c, As, Ks, 3c, Qs, 4c, Js, 5c, Ts, 6c"
    house = {"chips": 2, "ante": 1, "until": "last_standing"}
    people = gather(site.stage("booray", THREE, deck=deck, moves=moves, **house))
    for person in people:
        person.do("ready")
    hand = people[0].until(lambda ann: ann.game["hand"]["number"] == 2).game["hand"]
    assert (hand["dealer"], hand["places"][0]["status"]) == (1, "broke")
    assert sum(hand["scores"]) + hand["pot"] == 6


@pytest.mark.parametrize("stayers", [0, 1, 8])
def test_all_pass_one_stays_or_eight_draw_five_and_the_chips_add_up(site, gather, stayers):
    table = site.stage("booray", list("ABCDEFGH"), deck=DECK, chips=100, max_draw=None)
    people, rng = gather(table), random.Random(0)
    while (turn := site.table(table.code).game.turn) is not None:
        mover = people[turn].sync()
        kind = mover.game["choice"]["kind"]
        if kind == "declare":
            mover.play("stay" if turn < stayers else "pass")
        else:
            mover.play(
                *["draw " + " ".join(mover.cards)] if kind == "draw" else mover.some_step(rng)
            )
    hand = people[0].sync().game["hand"]
    assert [place["drawn"] for place in hand["places"]] == [5 if stayers == 8 else None] * 8
    assert sum(hand["scores"]) + hand["pot"] == 800
    people[0].do("deal")
    assert people[0].game["hand"]["number"] == 2
