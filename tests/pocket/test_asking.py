"""The pages of a question, and the pad's way to them. The pocket's host needs no sockets."""

import re
from html import unescape

import pytest
from pad_support import Night
from phone import ROOT

from cajun_cards.ask import link
from cajun_cards.bots.expert import Expert
from cajun_cards.site.common.rate_limits import Quota

PEDRO, NINE = "preset=pedro&v=1", "cards=3c5d2hJhQhKhAh4s8s"
BID = f"/ask/1?{NINE}&said=pass.bid7&{PEDRO}"
LEAD = f"/ask/1?cards=Kc5d2hKhAh9s&said=bid7.pass.pass.pass.trumph&{PEDRO}"


def path_under(words, html):
    found = re.search(rf'<a [^>]*href="(?:{ROOT})?([^"]*)"[^>]*>\s*(<strong>)*{words}', html)
    return unescape(found[1])


def tap(phone, page, *labels):
    for label in labels:
        page = phone.get(path_under(label, page.text))
    return page


def verdict(phone, path):
    return phone.get(path.replace("?", "/verdict?"))


def test_a_preview_gives_the_question_and_takes_no_search(phone, monkeypatch):
    monkeypatch.setattr(Expert, "search", None)
    html = phone.get(BID.replace("&preset", "&did=bid9&name=%3Cb%3E%22&preset")).text
    assert 'og:title" content="&lt;b&gt;&#34;: Should I have bid 9?"' in html
    assert re.search(r'og:description" content="You held .*A♥.* The second player bid 7\."', html)


def test_a_page_shows_no_card_that_was_not_given(phone):
    html = phone.get(LEAD).text + verdict(phone, LEAD).text
    assert set(re.findall(r"svg#(\w\w)\"", html)) == {"Kc", "5d", "2h", "Kh", "Ah", "9s"}
    assert re.search(r"Assumed:.*You drew 2\. The second player drew 4\.", html)
    assert "<span>drew" not in html


def test_calls_with_no_choice_are_not_asked_and_the_next_question_keeps_the_answers(phone):
    page = tap(phone, phone.get(f"/ask?about=bid&{NINE}&{PEDRO}"), "Third", "Pass", "7")
    assert page.path == BID
    page = tap(phone, verdict(phone, BID), "Bid 9", "Next: Which suit")
    assert page.path == BID.replace("bid7", "bid7.bid9.pass")
    assert "Tap the 6 cards you held after the draw" in tap(phone, page, "Next: What").text


def test_whoever_bought_the_widow_is_asked_for_its_cards_and_a_passer_for_nothing(phone):
    path = "/ask/1?cards=2c3c4c5d6d&turned=4s&preset=bourre-family&v=1"
    page = tap(phone, verdict(phone, path), "Buy the widow", "Next: Should I stay")
    assert ("said=widow" in page.path, " checked" in page.text) == (True, False)
    assert "Next:" not in tap(phone, verdict(phone, path), "Pass").text


def test_what_does_not_fit_is_named_and_can_be_changed(phone):
    page = phone.get("/ask?about=declare&seat=0&cards=AsKs9sAd3c&turned=As&preset=booray&v=1")
    assert (page.status, "You cannot hold the A♠" in page.text) == (422, True)
    assert "Which card was turned up?" in tap(phone, page, "Turned card").text
    assert tap(phone, page, "Cards").text.count(" checked") == 5
    for path in (BID.replace("bid7", "bid5"), verdict(phone, BID.replace("bid7", "bid5")).path):
        assert "cannot have bid 5" in phone.get(path).text


def test_a_search_counts_against_the_limit_on_reviews(phone):
    phone.adapter._app.state.app_state.quotas.reviews = Quota(1, 0)
    assert [verdict(phone, BID).status for _ in range(2)] == [200, 202]


def test_a_game_of_ones_own_comes_first(phone):
    phone.post("/games/edit", preset="pedro-houma", game_name="Camp")
    assert "name=Camp&preset=pedro-houma" in path_under("What should I bid", phone.get("/ask").text)


def asked_from(night, **options):
    return link.read_query(path_under("Ask the coach", night.page(**options)).partition("?")[2])


def test_the_pad_fills_in_the_score_and_each_team_keeps_its_own(phone):
    night = Night("Ann Bob Cy Di", "pedro", target=20).do("write", bidder=0, bid=7, taken=10)
    assert night.pad.now.due == 1
    question = asked_from(night)
    assert (question.scores, question.game.rules.target) == ((10, 4), 20)
    seats = phone.get(f"/ask?about=bid&{NINE}&score=10.4&{PEDRO}")
    assert "score=4.10&" in tap(phone, seats, "Second", "Pass").path
    assert "score=4.10&" in tap(phone, seats, "The score was", "First").path
    night.do("write", bidder=0, bid=7, taken=12)
    assert asked_from(night) == question, "once the game is over, the question is of its last hand"
    assert asked_from(night, correcting=1).scores == (0, 0)


@pytest.mark.parametrize("is_scorekeeper", [True, False])
def test_the_pad_fills_in_the_pot_the_chips_and_the_hands_left(is_scorekeeper):
    night = Night("Ann Bob Cy Di", hands=3).hand("50--").do("sit out", rest="Di")
    question = asked_from(night, is_scorekeeper=is_scorekeeper)
    assert (question.pot, question.scores) == (6, (98, 102, 95))
    assert (question.game.rules.players, question.game.rules.hands) == (3, 2)
