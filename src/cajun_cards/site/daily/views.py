"""The pages of today's deal, as HTML. Only the player's own ending shows a card."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from cajun_cards.engine.cards import Card
from cajun_cards.engine.game import Game
from cajun_cards.engine.variant import Variant
from cajun_cards.site.common.game_order import GAMES_IN_ORDER
from cajun_cards.site.common.rendering import render
from cajun_cards.site.daily.calendar import in_words
from cajun_cards.site.daily.endings import Ending
from cajun_cards.storage.daily import Tried
from cajun_cards.storage.listing import Listed
from cajun_cards.table.daily_deal import DAILIES, scores_in
from cajun_cards.text.illustrations import Shown
from cajun_cards.text.narration import counted, signed


class Offer(NamedTuple):
    """How one game's deal stands for the reader."""

    variant: Variant
    hands: int | None
    is_tried: bool = False
    outcome: str = ""
    table: Listed | None = None
    """Where her try is, while it is the latest."""
    left_over: tuple[str, str] | None = None
    """The date and the path of another try that is unfinished."""

    @property
    def is_open(self) -> bool:
        return not self.is_tried or (self.table is not None and self.table.stage == "playing")


def outcome(variant: Variant, score: int | None) -> str:
    """A try, to follow a name: "won by 12 points"."""
    if score is None:
        return "started"
    if not score:
        return "tied" if variant.teams else "broke even"
    by = " by" * bool(variant.teams)
    return f"{'won' if score > 0 else 'lost'}{by} {counted(abs(score), variant.unit)}"


def _offer(variant: Variant, table: Listed | None, date: str) -> Offer:
    offer = Offer(variant, DAILIES[variant.name].rules.hands)
    if table is None:
        return offer
    *_, latest = tries = table.summary.tries
    if date not in tries:
        is_unfinished = table.stage == "playing"
        return offer._replace(left_over=(in_words(latest), table.path) if is_unfinished else None)
    is_there = latest == date and table.stage != "lobby"
    words = outcome(variant, tries[date])
    return offer._replace(is_tried=True, outcome=words, table=table if is_there else None)


def family_lines(family: Iterable[Tried]) -> list[tuple[Tried, list[str]]]:
    """Those who have played, each with a line for each game. The rest are not pointed out."""

    def lines(one: Tried) -> list[str]:
        tried = (game for game in GAMES_IN_ORDER if game.name in one.scores)
        return [f"{game.title}: {outcome(game, one.scores[game.name])}" for game in tried]

    return [(one, lines(one)) for one in family if one.scores]


def today_page(date: str, claimed: str, own: Mapping[str, Listed], family: Sequence[Tried]) -> str:
    offers = [_offer(variant, own.get(variant.name), date) for variant in GAMES_IN_ORDER]
    return render(
        "daily/today.html",
        date=date,
        day=in_words(date, weekday=True),
        is_clock_off=claimed not in ("", date),
        offers=offers,
        first_open=next((one for one in offers if one.is_open), None),
        family=family_lines(family),
    )


def ending_page(date: str, game: Game, ending: Ending | None, link: str) -> str:
    """With no `ending`, it has the player's own score and waits for the rest."""
    variant, scores = game.variant, scores_in(game)
    own = outcome(variant, scores[-1])
    experts = outcome(variant, ending.experts_scores[-1]) if ending else ""
    line = f"Cajun Cards, {variant.title} for {in_words(date)}: I {own}."
    if ending:
        line += " So did the expert." if experts == own else f" The expert {experts}."
    rows = [("You", scores), ("Expert", ending.experts_scores if ending else ())]
    return render(
        "daily/ending.html",
        variant=variant,
        day=in_words(date, weekday=True),
        own=own,
        experts=experts,
        lead=scores[-1] - ending.experts_scores[-1] if ending else None,
        hands=len(scores),
        rows=[(who, [signed(b - a) for a, b in pairwise([0, *one])]) for who, one in rows],
        ending=ending,
        line=f"{line} {link}".rstrip(),
        spoken=lambda card: Shown(Card.parse(card)).spoken,
    )
