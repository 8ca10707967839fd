"""Score pads over real posts, on both databases."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from html import unescape

import pytest
from services import full_disk
from socket_client import PATIENCE, Browser, fetch

from cajun_cards.table.keys import new_token

BOURRE = {"preset": "booray", "player0": "<b>Ann", "player1": "Bob", "player5": "bob"}
HAND = {"do": "write", "version": "2", "tricks0": "3", "tricks1": "2", "tricks2": "0"}


class Keeper:
    def __init__(self, site, form=BOURRE):
        self.token = new_token()
        self.url = (
            site.url + fetch(site.url + "/score", form=form, token=self.token).headers["location"]
        )

    def get(self, path=""):
        return fetch(self.url + path, token=self.token)

    def post(self, form, path=""):
        return fetch(self.url + path, form=form, token=self.token)

    @property
    def rows(self):
        return self.get("/sheet.csv").text.splitlines()[1:]


def problem(page):
    return unescape(re.search(r'role="alert">(.*?)</p>', page.text)[1])


def test_a_pad_outlasts_the_server_and_is_among_your_games(make_site):
    site = make_site()
    ann = Keeper(site)
    assert ann.post(HAND).status_code == 303
    site.stop()
    site.start()
    assert ann.rows == ["1,3,3 tricks,102,2 tricks,99,bourré,96,3"]
    page = ann.get().text
    assert "<b>Ann" not in page
    assert "<bdi>bob (2)</bdi> <small>excused from the ante" in page
    assert ann.url.removeprefix(site.url) in fetch(site.url, token=ann.token).text
    assert "/score/" not in fetch(site.url).text


def test_others_can_follow_and_nothing_more(site):
    ann, other = Keeper(site), new_token()
    assert fetch(ann.url, token=other).headers["location"].endswith("/follow")
    assert "<form" not in ann.get("/follow").text
    for path in ("", "/setup", "/link"):
        assert fetch(ann.url + path, form=HAND | BOURRE, token=other).status_code == 403
    assert fetch(ann.url + "/move", form={"secret": ""}, token=other).status_code == 422
    elsewhere = {"Origin": "https://other.test"}
    assert fetch(ann.url, form=HAND, token=ann.token, headers=elsewhere).status_code == 403
    assert fetch(ann.url + "/follow?seen=2").status_code == 204
    ann.post(HAND)
    assert 'data-version="3"' in fetch(ann.url + "/follow?seen=2").text
    assert fetch(site.url + "/score/%00/follow?seen=2").status_code == 404


def test_a_double_tap_writes_one_hand_and_an_old_page_none(site):
    ann = Keeper(site)
    with ThreadPoolExecutor(4) as taps:
        assert {page.status_code for page in taps.map(ann.post, [HAND] * 4)} == {303}
    for changes in ({"tricks0": "2", "tricks1": "3"}, {"tricks0": "?"}):
        old = ann.post(HAND | changes)
        assert (old.status_code, "nothing was done" in problem(old)) == (409, True)
    assert ann.rows == ["1,3,3 tricks,102,2 tricks,99,bourré,96,3"]


def test_a_tap_counts_once_however_late_it_comes_again(site):
    ann, tap = Keeper(site), {"do": "write", "nobody": "", "version": "2", "tap": "one"}
    ann.post(tap)
    ann.post({"do": "undo", "version": "3"})
    assert [ann.post(tap | {"version": n}).status_code for n in "24"] == [303, 303]
    assert ann.rows == []


def test_followers_are_told_of_a_change_and_of_a_pad_that_is_not_there(site):
    ann = Keeper(site)
    with closing(Browser(ann.url)) as follower:
        assert follower.socket.recv(PATIENCE) == "2"
        ann.post(HAND)
        assert follower.socket.recv(PATIENCE) == "3"
    with closing(Browser(site.url + "/score/nosuchpad234")) as lost:
        assert lost.closing() == (4000, "This score pad is no longer here.")


def test_rules_that_were_named_at_a_pad_can_be_picked_at_the_next(site):
    ann = Keeper(site, BOURRE | {"bourre.ante": "4", "game_name": "Camp Booray"})
    assert "<bdi>Camp Booray</bdi>" in ann.get().text
    offered = fetch(site.url + "/score", token=ann.token).text
    preset = unescape(re.search(r'name="preset" value="([^"]+)"', offered)[1])
    bob = Keeper(site, BOURRE | {"preset": preset})
    bob.post(HAND)
    assert bob.rows == ["1,12,3 tricks,108,2 tricks,96,bourré,84,12"]
    bob.post(BOURRE | {"preset": preset, "player7": "Di", "version": "3"}, "/next")
    assert "Game 2: <bdi>Camp Booray</bdi>" in bob.get("/sheet").text
    assert bob.get("/sheet.csv?game=1").text.endswith("End,,,112,,100,,88,0\r\n")


def test_a_refusal_keeps_what_was_tapped(site):
    ann = Keeper(site)
    page = ann.post(HAND | {"tricks2": "1"})
    assert (page.status_code, ann.rows) == (422, [])
    assert problem(page) == "That comes to 6 tricks, and a hand has 5."
    assert 'name="tricks0" value="3" checked' in page.text


def test_a_failing_write_is_told_and_can_be_sent_again(site, faults):
    ann = Keeper(site)
    with full_disk(site.settings.database, log="pad_entries"):
        page = ann.post(HAND)
    assert (page.status_code, "trouble saving" in problem(page)) == (503, True)
    assert "disk full" in faults.text
    assert (ann.post(HAND).status_code, len(ann.rows)) == (303, 1)


def test_names_and_rules_can_change(site):
    ann = Keeper(site)
    ann.post(HAND)
    form = BOURRE | {"player5": "Cy", "bourre.ante": "2"}
    assert "New person, or new name?" in ann.post(form | {"version": "3"}, "/setup").text
    for version in "34":
        assert ann.post(form | {"version": version, "is2": "2"}, "/setup").status_code == 303
    assert 'data-version="4"' in ann.get().text  # the second save changed nothing
    assert ann.rows == ["1,3,3 tricks,102,2 tricks,99,bourré,96,3"]
    form |= {"past": "yes", "since": "1", "version": "4"}
    assert "<li>Cy: 96 → 92</li>" in ann.post(form, "/setup").text
    assert ann.rows == ["1,3,3 tricks,102,2 tricks,99,bourré,96,3"]
    ann.post(form | {"confirmed": "yes"}, "/setup")
    assert ann.rows == ["1,6,3 tricks,104,2 tricks,98,bourré,92,6"]
    assert "Corrected the rules from hand 1" in ann.get("/follow").text
    assert 'name="player2" type="text" value="Cy"' in ann.get("/setup").text


@pytest.mark.parametrize(("answer", "is_new"), [("0", False), ("new", True)])
def test_the_next_game_asks_about_a_name_typed_over_another(site, answer, is_new):
    form = {"preset": "booray", "player0": "Odlie", "player1": "Bob", "player2": "Cy"}
    keeper = Keeper(site, form)
    keeper.post(HAND)
    form |= {"player0": "Odile", "version": "3", "game_name": "Camp Booray"}
    question = keeper.post(form, "/next").text
    assert "A new name for <bdi>Odlie</bdi>" in question
    assert f'action="{keeper.url.removeprefix(site.url)}/next"' in question
    assert keeper.post(form | {"is0": answer}, "/next").status_code == 303
    keeper.post({"do": "write", "version": "4", "tricks0": "0", "tricks1": "5"})
    page = keeper.get().text
    nets = dict(re.findall(r"<bdi>(Od\w+)</bdi> is (.*?)\.</span>", page))
    two = {"Odlie": "up 3 chips", "Odile": "down 3 chips"}
    assert nets == (two if is_new else {"Odile": "even"})
    assert ("Odlie is now called Odile." in keeper.get("/follow").text) != is_new


@pytest.mark.parametrize("path", ["/setup", "/next"])
def test_names_typed_while_the_pad_changed_are_still_on_the_form(site, path):
    ann = Keeper(site)
    ann.post(HAND)
    page = ann.post(BOURRE | {"player7": "Di", "version": "2"}, path)
    assert (page.status_code, "nothing was saved" in page.text) == (409, True)
    assert 'name="player7" type="text" value="Di"' in page.text
    assert 'name="version" value="3"' in page.text


def test_a_form_has_to_say_which_version_it_saw(site):
    ann = Keeper(site)
    ann.post(HAND)
    for path in ("", "/setup", "/next"):
        assert ann.post(BOURRE | {"do": "stop", "player7": "Di"}, path).status_code == 409
    assert 'data-version="3"' in ann.get().text
    assert (ann.get("/line/1").status_code, ann.get("/hand/1").status_code) == (200, 404)


@pytest.mark.parametrize("path", ["/score", "/new"])
def test_a_refused_setup_says_why_beside_the_rule_too(site, path):
    page = fetch(site.url + path, form=BOURRE | {"name": "Ann", "bourre.ante": "0"})
    assert (page.status_code, "For “Ante”" in problem(page)) == (422, True)
    assert page.text.count("For “Ante”") == 2


def test_a_tap_whose_answer_was_lost_is_known_to_be_written_after_a_hand_over(site):
    ann = Keeper(site)
    ann.post(HAND | {"tap": "one"})
    form = {"secret": re.search(r"/move#(\w+)", ann.post({}, "/link").text)[1]}
    fetch(ann.url + "/move", form=form, token=new_token())
    assert [ann.post(HAND | {"tap": tap}).status_code for tap in ("one", "two")] == [303, 403]


def test_handing_a_pad_over_works_once_and_locks_the_old_browser_out(site):
    ann, new = Keeper(site), new_token()
    form = {"secret": re.search(r"/move#(\w+)", ann.post({}, "/link").text)[1]}
    assert fetch(ann.url + "/move", form=form, token=new).status_code == 303
    assert "used or replaced" in problem(ann.post(form, "/move"))
    assert ann.post(HAND | {"version": "4"}).status_code == 403
    assert fetch(ann.url, form=HAND | {"version": "4"}, token=new).status_code == 303


def test_a_stopped_pads_sheet_ends_on_the_share_out(site):
    ann = Keeper(site)
    ann.post(HAND)
    assert "shared" not in ann.get().text
    ann.post({"do": "stop", "version": "3"})
    last_row = ann.get().text.partition("Pot 3 shared")[2].partition("</table>")[0]
    assert re.findall(r"<td>(\d+)", last_row) == ["103", "100", "97"]
    assert "<a " not in last_row


def test_a_pad_says_why_the_bidders_win_when_both_teams_go_out(site):
    ann = Keeper(site, {"preset": "pedro", "pedro.target": "6", "team0": "Us", "team1": "Them"})
    ann.post({"do": "write", "version": "2", "bidder": "0", "bid": "6", "taken": "6"})
    assert "Both teams went out, so the bidders win. Us won!" in ann.get().text
