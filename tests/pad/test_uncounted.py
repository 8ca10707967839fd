"""What a correction leaves uncounted can still be read."""

import pytest
from pad_support import Night

from cajun_cards.pad import sheet
from cajun_cards.site.pad.views import sheet_page


def uncounted(night):
    return [row.note for row in sheet.rows_of(night.pad) if "not counted" in row.note.lower()]


def test_every_line_of_bourre_is_told_as_it_was_written():
    night = Night(widow=True, hands=9).hand("320").hand("1-4", widow=2)
    night.do("buy", person="Bob", chips=50).do("join", name="Dee", beside="Cy", chips=30)
    night.do("sit out", rest="Ann").hand("----").hand("-32-", culprit=1, fine=7)
    night.do("adjust", gives0=2, getspot=2, note="Short").do("deal", person="Dee")
    night.do("leave", person="Bob").do("stop").do("next").hand("-23")
    night.do("leave", person="Cy", line=2, missed="yes")
    assert uncounted(night) == [
        "Hand 2, not counted: Ann took 1 trick. Cy took 4 tricks. Cy bought the widow.",
        "Not counted: Bob bought 50 chips.",
        "Not counted: Dee joined with 30 chips.",
        "Not counted: Sitting out: Ann.",
        "Hand 3, not counted: Nobody stayed. Ann sat out.",
        "Hand 4, not counted: Bob took 3 tricks. Cy took 2 tricks. Ann sat out. "
        "Bob reneged (Bob −7).",
        "Not counted: Short (Ann −2, pot +2)",
        "Not counted: The deal went to Dee.",
        "Not counted: Bob left.",
        "Not counted: The game was ended.",
        "Not counted: A new game: Bourré.",
        "Hand 1, not counted: Cy took 2 tricks. Dee took 3 tricks. Ann sat out.",
    ]
    assert not uncounted(night.do("undo"))


@pytest.mark.parametrize(("names", "bidder"), [("Ann Bob Cy Di", "Bob"), ("", "Team 2")])
def test_hands_after_the_end_of_a_game_are_on_every_page(names, bidder):
    night = Night(names, "pedro", target=20).do("write", bidder=0, bid=7, taken=8)
    night.do("write", bidder=1, bid=14, taken=9).do("write", bidder=1, bid=6, taken=7)
    night.do("write", line=1, bidder=0, bid=14, taken=14)
    second = f"Hand 2, not counted: {bidder} bid 14-28, and took 9."
    third = f"Hand 3, not counted: {bidder} bid 6, and took 7."
    for page in (
        night.page(),
        night.page(is_scorekeeper=False),
        sheet_page(night.pad, is_scorekeeper=True),
    ):
        assert second in page
        assert third in page
    assert second in night.page(correcting=2)
    assert '/line/3"' not in night.page()
    assert "the last change. If the game should have gone on" in night.page()
