"""What happens in a real evening, with figures that were worked out on paper."""

import pytest
from pad_support import Night, seated

from cajun_cards import CardsError
from cajun_cards.pad import ledger, tally
from cajun_cards.pad.setup import WhoIsThisError
from cajun_cards.site.pad import entry_form as pad_form
from cajun_cards.site.pad.views import LATEST_LINES, sheet_page


def two_hands():
    night = Night().hand("320").hand("1-4")
    assert night.scores == {"Ann": 101, "Bob": 98, "Cy": 101}
    return night


def pedro(**rules):
    return Night("Ann Bob Cy Di", "pedro", **rules)


def teams(night):
    return tuple(night.scores.values())


def test_a_name_typed_where_she_sits_takes_nobodys_chips():
    night = two_hands().save("Ann Dee Bob Cy")
    assert list(night.scores.items()) == [("Ann", 101), ("Dee", 100), ("Bob", 98), ("Cy", 101)]
    assert night.dealer == "Cy"
    assert night.rows[0] == "1,3,3 tricks,102,2 tricks,99,bourré,96,away,,3"


def test_a_name_typed_over_another_is_asked_about():
    with pytest.raises(WhoIsThisError):
        two_hands().save("Ann Rob Cy")
    assert two_hands().save("Ann Rob Cy", is1="1").scores == {"Ann": 101, "Rob": 98, "Cy": 101}
    night = two_hands().save("Ann Rob Cy", is1="new")
    assert night.scores == {"Ann": 101, "Rob": 100, "Cy": 101}
    assert night.payments == ["Bob pays Ann 1 chip", "Bob pays Cy 1 chip"]


def test_whoever_sits_out_is_out_until_dealt_back_in():
    night = Night().do("sit out", rest="Cy").hand("32-").hand("14-")
    assert night.scores == {"Ann": 100, "Bob": 100, "Cy": 100}
    with pytest.raises(CardsError, match="needs two players"):
        night.do("sit out", rest="Bob")
    assert night.do("sit out", back="Cy").hand("5--").scores == {"Ann": 102, "Bob": 99, "Cy": 99}


def test_a_new_ante_counts_from_the_next_hand_unless_the_past_is_corrected():
    night = two_hands().save(rules={"ante": 5})
    assert night.scores == {"Ann": 101, "Bob": 98, "Cy": 101}
    assert night.hand("5--").scores == {"Ann": 111, "Bob": 93, "Cy": 96}
    assert not night.pad.history
    night = two_hands().save(rules={"ante": 5}, past="yes", since="1")
    assert night.scores == {"Ann": 105, "Bob": 90, "Cy": 105}
    assert night.pad.history[-1].effects == ("Ann: 101 → 105", "Bob: 98 → 90", "Cy: 101 → 105")
    night = two_hands().save(rules={"ante": 5}, past="yes", since="2")
    assert night.scores == {"Ann": 97, "Bob": 94, "Cy": 109}


def test_someone_who_is_broke_buys_in_again_and_it_is_not_counted_as_winnings():
    night = Night(chips=3, until="first_broke").hand("320")
    assert (night.pad.now.ending, "Cy</bdi> buys 3 chips" in night.page()) == ("first_broke", True)
    night.do("buy", person="Cy", chips=7).hand("--5")
    assert night.scores == {"Ann": 4, "Bob": 1, "Cy": 11}
    assert night.payments == ["Bob pays Ann 1 chip", "Bob pays Cy 1 chip"]


def test_someone_leaves_is_still_settled_with_and_comes_back_to_their_chips():
    night = two_hands().do("leave", person="Bob").hand("5-")
    assert night.payments == ["Bob pays Ann 2 chips"]
    night.do("join", name="bob", beside="Cy")
    assert list(night.scores.items()) == [("Ann", 102), ("Cy", 100), ("Bob", 98)]
    assert night.payments == ["Bob pays Ann 2 chips"]


def test_a_latecomers_chips_can_be_corrected():
    night = two_hands().do("join", name="Dee", beside="Ann", chips=500).hand("-5--")
    form = pad_form.line_form(night.pad, 3)
    assert 'name="chips3" type="text" inputmode="numeric" size="5" value="500"' in night.page(
        form, correcting=3
    )
    assert night.do("stacks", line=3, chips3=50).scores == {
        "Ann": 100, "Dee": 53, "Bob": 97, "Cy": 100
    }  # fmt: skip
    assert night.pad.history[-1].effects == ("Dee: 503 → 53",)
    assert night.payments == ["Bob pays Dee 3 chips"]
    assert night.do("stacks", line=3, chips3="").scores["Dee"] == 103
    for fields, words in [({"line": 3, "chips3": 0}, "from 1 up"), ({"line": 1}, "Nobody joined")]:
        with pytest.raises(CardsError, match=words):
            night.do("stacks", **fields)


def test_latecomers_who_were_typed_in_together_each_have_their_chips_corrected():
    night = two_hands().save("Ann Dee Bob Cy Eve").do("stacks", line=3, chips4=20)
    assert night.scores == {"Ann": 101, "Dee": 100, "Bob": 98, "Cy": 101, "Eve": 20}


def test_forty_can_pass_through_and_no_more():
    night = Night("Ann Bob")
    for guest in range(38):
        night.do("join", name=f"Guest {guest}", beside="Bob").hand("5--")
        night.do("leave", person=f"Guest {guest}")
    assert (len(night.payments), night.scores) == (39, {"Ann": 176, "Bob": 62})
    assert sheet_page(night.pad, is_scorekeeper=True).count('class="hand"') == 38
    with pytest.raises(CardsError, match="holds 40 people"):
        night.do("join", name="One more", beside="Bob")


def test_chairs_and_the_deal():
    night = two_hands().do("move", person="Ann", beside="Cy", swap="yes")
    assert (list(night.scores.items()), night.dealer) == (
        [("Cy", 101), ("Bob", 98), ("Ann", 101)],
        "Cy",
    )
    assert night.do("deal", person="Bob").dealer == "Bob"
    assert night.hand("---").dealer == "Ann"


@pytest.mark.parametrize(
    ("tricks", "fields", "chips", "pot"),
    [
        ("311", {}, (96, 99, 99), 6),  # the others tie, so the pot carries
        ("221", {}, (96, 102, 99), 3),
        ("221", {"fine": "10"}, (89, 102, 99), 10),
        ("221", {"fine": "0"}, (99, 102, 99), 0),
        ("---", {"misdeal": "yes"}, (97, 100, 100), 3),
    ],
)
def test_a_renege_or_misdeal_in_bourre(tricks, fields, chips, pot):
    night = Night().hand(tricks, culprit=0, **fields)
    assert (teams(night), night.pad.now.pot) == (chips, pot)
    assert night.dealer == ("Ann" if "misdeal" in fields else "Bob")


@pytest.mark.parametrize(
    ("fields", "scores"),
    [
        ({"culprit": 3}, (0, -8)),
        ({"culprit": 1, "taken": 10}, (4, -8)),
        ({"culprit": 0}, (0, 8)),
        ({"culprit": 2, "taken": 11}, (0, 11)),
        ({"culprit": 0, "gives0": 5, "gets1": 2}, (-5, 2)),
        ({"culprit": 0, "misdeal": "yes", "bidder": "", "bid": ""}, (0, 0)),
    ],
)
def test_a_renege_or_misdeal_in_pedro(fields, scores):
    assert teams(pedro().do("write", **{"bidder": 1, "bid": 8, **fields})) == scores


def test_an_adjustment_has_to_balance_and_say_why():
    for fields, words in [
        ({"gives0": 3, "gets1": 2, "note": "x"}, "does not balance"),
        ({"gives0": 3, "gets1": 3}, "Add a note"),
        ({"gives0": 101, "gets1": 101, "note": "x"}, "Ann had only 100"),
        ({"givespot": 1, "gets1": 1, "note": "x"}, "pot had only 0"),
    ]:
        with pytest.raises(CardsError, match=words):
            Night().do("adjust", **fields)
    night = Night().do("adjust", gives0=3, gets1=2, getspot=1, note="<i>Beer")
    assert (teams(night), night.pad.now.pot) == ((97, 102, 100), 1)
    assert "&lt;i&gt;Beer (Ann −3, Bob +2, pot +1)" in night.page()


def test_undo_takes_back_whatever_was_last_and_followers_see_it():
    night = two_hands().save("Ann Dee Bob Cy", {"ante": 2}).do("strike", line=1)
    assert night.do("undo").scores == {"Ann": 101, "Dee": 100, "Bob": 98, "Cy": 101}
    assert (night.do("undo").pad.names, night.pad.now.rules.ante) == (("Ann", "Bob", "Cy"), 1)
    page = night.page(is_scorekeeper=False)
    assert ("Struck out hand 1." in page, page.count("Undone: ")) == (True, 2)
    with pytest.raises(CardsError, match="nothing to undo"):
        night.do("undo").do("undo").do("undo")


def test_a_missed_buy_in_goes_in_where_it_happened():
    night = Night(chips=3, until="last_standing").hand("32-").hand("023")
    assert teams(night) == (1, 1, 4)
    night.hand("320", line=1)
    assert night.pad.error == "Cy was broke, and so was not dealt in."
    night.do("buy", person="Cy", chips=5, line=2, missed="yes")
    assert (night.pad.error, teams(night)) == ("", (0, 1, 9))


def test_the_night_is_settled_at_each_games_own_chip_value():
    night = two_hands().do("stop").do("value", chip="0.05").do("next")
    assert (teams(night), night.dealer) == ((100, 100, 100), "Cy")
    night.hand("-5-").do("stop").do("value", chip="25c")
    assert night.payments == ["Ann pays Bob $0.20", "Cy pays Bob $0.20"]
    night.do("value", chip1="")
    assert night.payments == [
        *("Ann pays Bob $0.25", "Cy pays Bob $0.25"),
        *("Bob pays Ann 1 chip", "Bob pays Cy 1 chip"),
    ]


def test_partners_change_between_games_and_wins_go_by_person():
    night = pedro(target=20).do("write", bidder=1, bid=7, taken=7)
    with pytest.raises(CardsError, match="Partners can change between games"):
        night.do("move", person="Ann", beside="Bob", swap="yes")
    night.do("write", bidder=0, bid=14, taken=14)
    night.begin({"preset": "pedro", "pedro.target": "20", **seated(["Ann", "Cy", "Bob", "Di"])})
    night.do("write", bidder=2, bid=14, taken=14).do("next")
    assert tally.games_won(night.pad) == {"Ann": 2, "Bob": 1, "Cy": 1, "Di": 0}
    assert "Who pays whom" not in night.page()


def test_house_rules_that_bear_on_the_score():
    night = Night(dealer_antes=True).do("deal", person="Cy").hand("5--")
    assert teams(night) == (103, 100, 97)
    night = Night(chips=3, rebuy=True).hand("320")
    assert "buys 3, antes 1" in night.page()
    assert night.hand("5--").rows[1:] == [
        "Buy-in,,,5,,2,bought in,3,2",
        "2,5,stayed alone,9,passed,1,passed,2,0",
    ]
    assert night.payments == ["Cy pays Ann 4 chips", "Bob pays Ann 2 chips"]
    night = pedro(twenty_eight=True, target=104)
    assert "<bdi>28-56</bdi>" in night.page()
    assert teams(night.do("write", bidder=2, bid=28, taken=14)) == (56, 0)


def test_a_view_counts_no_line_again_and_an_unchanged_save_stores_nothing(monkeypatch):
    night = Night()
    for _ in range(20):
        night.hand("5--").hand("-5-").hand("--5").save()
    assert night.pad.version == 61
    counted, after = [], ledger.after
    monkeypatch.setattr(ledger, "after", lambda *line: counted.append(line) or after(*line))
    assert (night.page().count('class="hand"'), counted) == (LATEST_LINES, [])
    night.hand("5--")
    assert len(counted) == 2  # once to try it, and once to keep it
