"""A score pad's games, as a book has them."""

from collections import defaultdict
from collections.abc import Sequence

from cajun_cards.book.people import on_pad
from cajun_cards.book.summary import Line, Player, Side, Summary, counts_in, peak_in
from cajun_cards.pad.lines import Played
from cajun_cards.pad.standing import AnyStanding, Names
from cajun_cards.pad.state import Pad
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.rules_link import query_of


def games_on(pad: Pad, at: float) -> list[Summary]:
    """Those with a hand in them. A pad is one evening, so they all have its date."""
    at, levels = (pad.received.began, pad.received.computers) if pad.received else (at, {})
    people = [on_pad(name, levels.get(person)) for person, name in enumerate(pad.names)]
    lines = defaultdict[int, list[Line]](list)
    for line, after in zip(pad.lines, pad.standings, strict=False):
        is_hand = isinstance(line, Played) and not line.result.is_misdeal
        if is_hand and after.seats and (last := after.last_line()):
            lines[after.number].append((last[0], [people[one] for one in last[1]]))
    return [
        Summary(
            pad=pad.code,
            number=game.number,
            at=at + game.number / 1000,
            game=game.rules.game,
            title=game.title,
            rules=query_of(NamedGame(game.rules, game.name)),
            over=bool(game.ended),
            damaged=bool(pad.damage) and game.number == pad.now.number,
            hands=game.hands,
            sides=tuple(_sides(game, pad.names, people)),
            verdict=game.verdict(pad.names) if game.ended else "",
            counts=counts_in(game.rules.game, lines[game.number]),
            peak=peak_in(game.rules.game, lines[game.number]),
        )
        for game in pad.games
        if game.hands
    ]


def _sides(game: AnyStanding, names: Names, people: Sequence[Player]) -> list[Side]:
    """With chips, a score is a starting stack and what was won, as it is at a table."""
    winners = game.winners() if game.ended else ()
    if game.has_chips:
        stack = next(iter(game.started().scores.values()))
        members = {person: [person] for person in game.accounts}
        scores = {person: stack + account.net for person, account in game.accounts.items()}
    else:
        seats = game.variant.sides(len(game.players))
        members = {side: [game.players[seat] for seat in own] for side, own in enumerate(seats)}
        scores = dict(game.scores)
    return [
        Side(
            name=game.side_name(side, names),
            players=tuple(people[one] for one in own if game.seats),
            score=scores[side],
            won=own[0] in winners,
        )
        for side, own in members.items()
    ]
