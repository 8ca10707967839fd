"""Under a pot limit, the pad says beforehand what the winner will get."""

import re

import pytest
from pad_support import Night


def figures(night):
    return dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", night.page()))


@pytest.mark.parametrize(("limit", "won"), [(8, 8), (50, 15)])
def test_the_winner_gets_what_was_shown(limit, won):
    night = Night(ante=5, penalty=2, pot_limit=limit)
    assert figures(night) == {"Pot": "15", "Winner gets": str(won), "A bourré costs": "2"}
    assert night.hand("32-").scores["Ann"] == 100 - 5 + won


def test_with_no_limit_the_pot_says_it_all():
    assert figures(Night()) == {"Pot": "3", "A bourré costs": "3"}
