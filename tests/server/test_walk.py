"""Several people ask for anything at all, in any order."""

import dataclasses
import json
import random
from typing import get_args

import pytest
from socket_client import eventually, fetch, open_table, settled, stored
from support import DECK, PRESETS

from cajun_cards.records import dumps
from cajun_cards.table import playing
from cajun_cards.table.frames.feed import Feed
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.protocol import Request

KINDS = [get_args(request.model_fields["do"].annotation)[0] for request in get_args(Request)]
NAMES = ["Ann", "Bob", "ann", "Alcide", "Mémère", "<b>T-Boy</b>", "", "x" * 21]


def any_request(rng, browser):
    room, seat = browser.room, rng.randrange(rng.choice([4, 8]))
    member = rng.choice([one["member"] or 0 for one in room["seats"] + 3 * room["watchers"]])
    details = {
        "join": {"name": rng.choice(NAMES)},
        "say": {"text": rng.choice(NAMES)},
        "sit": {"seat": rng.choice([seat, seat, None]), "member": rng.choice([member, None])},
        "bot": {"seat": seat, "level": rng.choice(["random", "regular", None, "?"])},
        "team": {"team": seat % 2, "name": rng.choice(NAMES)},
        "claim": {"seat": rng.choice([seat, seat, "next_game", None])},
        "stand_in": {"seat": seat},
        "nudge": {"seat": seat},
        "hand_over": {"seat": seat, "member": member},
        "hints": {"on": rng.random() < 0.5},
        "sit_out": {"out": rng.random() < 0.5},
        "move": {"moves": [rng.choice([*DECK, "pass", "stay", "draw", "bid 9", "keep", "é"])]},
        "answer": {"vote": room["vote"]["id"] if room["vote"] else 0, "agree": rng.random() < 0.8},
    }
    likely = ["join"] * 20 * (not room["you"]) + ["answer"] * 20 * bool(room["vote"])
    kind = rng.choice(KINDS + likely)
    return kind, details.get(kind, {})


def comparable(table):
    return dataclasses.replace(table, game=table.game and dumps(table.game))


def check(table):
    assert len(set(table.people)) == len(table.people)
    assert len({member.key for member in table.members.values()}) == len(table.members)
    assert len({member.name for member in table.members.values()}) == len(table.members)
    assert table.host in table.members or not table.members
    assert not any(table.members[member].claim is not None for member in table.people)
    if table.stage == "playing":
        assert not any(seat.empty for seat in table.seats)
        if table.rules.game == "bourre":
            assert sum(table.game.scores) + table.game.pot == table.rules.chips * len(table.seats)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))]
)
def test_nothing_goes_wrong_but_a_clear_refusal(make_site, visit, monkeypatch, seed):
    rng = random.Random(seed)
    # Decks, dealers and bots are seeded too, and no wait ever runs out part-way.
    monkeypatch.setattr("cajun_cards.engine.game._SECURE", random.Random(seed))
    real_bot = playing.bot
    monkeypatch.setattr(playing, "bot", lambda level, effort: real_bot(level, seed=seed))
    site = make_site(for_host=0, for_move=0, for_reload=0, between_nudges=0)
    url, token = open_table(site.url, ["booray", "pedro"][seed % 2])
    code = url.rsplit("/", 1)[1]
    browsers = [visit(url, token), *(visit(url) for _ in range(2 + seed % 4))]
    room, version, granted = site.run(site.registry.find(code)), 0, set()

    async def afresh(browser):
        return Feed(key_of(browser.token)).frame(room)

    for _ in range(350):
        movers = [one for one in browsers if one.sync().game["choice"]]
        at, luck = rng.randrange(len(browsers)), rng.random()
        browser = browsers[at]
        if movers and luck < 0.4:
            movers[0].play(*movers[0].some_step(rng))
        elif luck < 0.93:
            kind, details = any_request(rng, browser)
            answer = browser.ask(kind, **details)
            if "error" in answer:
                assert answer["id"] is not None
                assert answer["error"].endswith((".", "?")), answer
            else:
                granted.add(kind)
            if secret := answer.get("secret"):
                mover = rng.choice(browsers)
                assert mover.page("/move", form={"secret": secret}).status_code in (303, 422)
        elif luck < 0.96:
            preset = rng.choice(PRESETS)
            form = {"preset": preset, "bourre.hands": "2", "pedro.hands": "1"}
            assert browser.page("/setup", form=form).status_code in (303, 422)
        else:
            browser.close()
            eventually(lambda: len(room.guests) < len(browsers))
            settled(site, code)
            browsers[at] = visit(url, rng.choice([browser.token, browser.token, new_token()]))
        table = settled(site, code)
        check(table)
        assert table.version >= version
        if table.version > version:
            assert comparable(stored(site, code)) == comparable(table)
        version = table.version
        # What a page has pieced together from changes is what a reload would give it.
        browser = browsers[at].sync()
        whole = json.loads(json.dumps(site.run(afresh(browser))))
        assert (browser.room, browser.game) == (whole["room"], whole["game"])
    assert {"join", "start"} <= granted
    assert fetch(url).status_code == 200
