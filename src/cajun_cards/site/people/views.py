"""The page of a player's own record."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from cajun_cards.games.registry import VARIANTS
from cajun_cards.practice.levels import Standing, stretches
from cajun_cards.site.book.feats import Feat, great_hand, streak
from cajun_cards.site.book.views import render_with_games
from cajun_cards.site.common.paging import A_PAGE
from cajun_cards.site.people.queries import RecordPage
from cajun_cards.site.people.statistics import Finished, Result, longest_streak, results_of
from cajun_cards.table.devices import Person
from cajun_cards.text.levels import LADDER, LEVEL_WORDS


class _Coached(NamedTuple):
    """What the coach has found in one card game."""

    title: str
    standing: Standing
    stretches: list[Standing]


class _Section(NamedTuple):
    """How the player has done at one card game."""

    game: str
    title: str
    results: list[Result]
    feats: list[Feat]


def _coached(record: RecordPage) -> dict[str, object]:
    coached = [
        _Coached(VARIANTS[game].title, Standing.after(own), [*stretches(own)])
        for game, own in record.compared.items()
        if own
    ]
    ladder = [LEVEL_WORDS[level] for level in LADDER]
    return {"coached": coached, "ladder": ladder, "ungraded": record.counts.ungraded}


def coach_part(record: RecordPage) -> str:
    return render_with_games("people/record_coach.html", **_coached(record))


def _section(game: str, finished: Sequence[Finished], joined: Container[str]) -> _Section:
    def path(one: Finished) -> str:
        return f"/t/{one.code}/book/{one.number}" if one.code in joined else ""

    feats, best = [], max(reversed(finished), key=lambda one: one.peak)
    if best.peak:
        feats.append(great_hand(game, best.peak, path(best), best.peak_hand))
    length, last = longest_streak(finished)
    if last and length > 1:
        feats.append(streak(length, path(last)))
    return _Section(game, VARIANTS[game].title, results_of(finished), feats)


def record_page(record: RecordPage, person: Person, unread: int, number: int) -> str:
    sections = [
        _section(game, own, record.joined)
        for game in VARIANTS
        if (own := [one for one in record.finished if one.game == game])
    ]
    return render_with_games(
        "people/record.html",
        sections=sections,
        face=next((one.summary.faces[one.name] for one in record.games if one.name), ""),
        levels=LEVEL_WORDS,
        games=record.games,
        has_any=record.counts.games > 0,
        number=number,
        has_older=record.counts.games > A_PAGE * number,
        unread=unread,
        person=person,
        has_more=person.known_in_part() is not None,
        **_coached(record),
    )
