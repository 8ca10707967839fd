"""A score pad's pages, as HTML. Nothing here knows of HTTP."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cajun_cards.ask.question import Question
from cajun_cards.engine.errors import CardsError, listed
from cajun_cards.pad import commands, sheet, tally
from cajun_cards.pad.lines import Played
from cajun_cards.pad.standing import AnyStanding, Row
from cajun_cards.pad.state import Pad
from cajun_cards.site.ask.views import path_for
from cajun_cards.site.common.forms import Form
from cajun_cards.site.common.invites import Invite
from cajun_cards.site.common.rendering import render
from cajun_cards.site.host import Way
from cajun_cards.site.pad.fields import Deal
from cajun_cards.site.pad.per_game import HAND_FORMS
from cajun_cards.storage.listing import Family
from cajun_cards.table.limits import LONGEST_NAME
from cajun_cards.table.state import rules_for
from cajun_cards.text.named_games import NamedGame
from cajun_cards.text.narration import counted, figure, signed

LATEST_LINES = 24
LATEST_CORRECTIONS = 5
"""A pad's own page shows so many of each, so that it costs the same however long the night."""


@dataclass
class Block:
    """Rows of one game that share a table, which has no more columns than the game has seats."""

    game: AnyStanding
    sides: dict[int, None] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    is_last: bool = True
    """Of its game."""


def _blocks(pad: Pad, rows: Iterable[Row]) -> list[Block]:
    blocks, games = list[Block](), pad.games
    for row in rows:
        game, sides = games[row.after.number - 1], dict.fromkeys(row.cells or row.after.scores)
        if not blocks or blocks[-1].game is not game:
            blocks.append(Block(game))
        elif len(blocks[-1].sides | sides) > max(game.variant.seats):
            blocks[-1].is_last = False
            blocks.append(Block(game))
        blocks[-1].sides |= sides
        blocks[-1].rows.append(row)
    return blocks


def _render(template: str, pad: Pad, first: int, **context: object) -> str:
    return render(
        template,
        pad=pad,
        names=pad.names,
        path=f"/score/{pad.code}",
        blocks=_blocks(pad, sheet.rows_of(pad, first)),
        uncounted=pad.error and commands.label_of(pad, len(pad.standings)),
        is_playing_for_chips=pad.now.has_chips and not pad.now.ending,
        debts=tally.debts(pad) if tally.can_settle(pad) else [],
        games_won=tally.games_won(pad),
        listed=listed,
        figure=figure,
        signed=signed,
        counted=counted,
        **context,
    )


def _goes_on(pad: Pad, deal: Deal | None) -> set[str]:
    """The commands that others can wait behind, with no signal to draw the page again.

    After any other, someone may be in the next hand who has no keys on this page.
    """
    if deal is None:
        return {"value"}
    found = {"write", "leave", "move", "deal", "value"}
    if len(deal.dealt_in) == len({*pad.now.players}):
        found |= {"buy", "adjust", "sit out"}
        is_only_a_line = pad.undo and [edit.drop for edit in pad.undo.edits] == [1]
        if is_only_a_line and isinstance(pad.lines[-1], Played):
            found.add("undo")
    return found


def _ask_path(pad: Pad, now: AnyStanding, deal: Deal | None) -> str:
    """Where to ask about the hand that is being written or, once the game is over, its last."""
    if deal is None:
        last = now.number, now.hands - 1
        earlier = (one for one in reversed(pad.standings) if (one.number, one.hands) == last)
        if not now.ending or (before := next(earlier, None)) is None:
            return ""
        now = before
        try:
            deal = HAND_FORMS[now.rules.game].deal(now, pad.names, {})
        except CardsError:  # too few were sitting in, until that hand's own line said otherwise
            return ""
    rules = rules_for(now.rules, max(len(deal.scores), min(now.variant.seats)))
    if rules.hands:
        rules = rules.changed({"hands": max(1, rules.hands - now.hands)})
    return path_for(Question(NamedGame(rules, now.name), scores=deal.scores, pot=deal.pot))


def pad_page(
    pad: Pad,
    invite: Invite | None,
    *,
    is_scorekeeper: bool,
    correcting: int | None = None,
    form: Form,
    error: str = "",
    way: Way = Way.HERE,
    address_lasts: bool = False,
    family: Family | None = None,
) -> str:
    """The pad as it stands or, when `correcting`, as it stood above that line."""
    now = pad.now if correcting is None else commands.standing_before(pad, correcting)
    tapped = form if form.get("do", "write") == "write" else {}
    hand_form, deal, no_deal = HAND_FORMS[now.rules.game], None, ""
    if not (now.ending or pad.damage) and (correcting is not None or not pad.error):
        try:
            deal = hand_form.deal(now, pad.names, tapped)
        except CardsError as refusal:
            try:
                deal, error = hand_form.deal(now, pad.names, {}), str(refusal)
            except CardsError as cause:
                no_deal = str(cause)
    players = list(dict.fromkeys(now.players))
    culprits = {
        seat: now.who(players[seat], pad.names) for seat in sorted(deal.dealt_in if deal else ())
    }
    first = max(0, len(pad.standings) - LATEST_LINES)
    return _render(
        f"pad/{now.rules.game}.html",
        pad,
        first,
        way=way,
        address_lasts=address_lasts,
        family=family,
        now=now.shown,
        was_ended=now.ended is not None,
        deal=deal,
        no_deal=no_deal,
        ask_path=_ask_path(pad, now, deal),
        goes_on=() if correcting else _goes_on(pad, deal),
        culprits={"": "Nobody"} | {str(seat): name for seat, name in culprits.items()},
        latest=now.latest(pad.names),
        unusual=sheet.unusual_rules(now.rules),
        result_of=tally.result_of,
        correcting=correcting,
        label=correcting and commands.label_of(pad, correcting),
        said=correcting and commands.said_at(pad, correcting),
        history=pad.history[-LATEST_CORRECTIONS:],
        is_scored=len(pad.lines) > 1,
        is_cut=first > 0 or len(pad.history) > LATEST_CORRECTIONS,
        invite=invite,
        is_scorekeeper=is_scorekeeper and not pad.damage,
        form=form,
        tapped=tapped,
        error=error,
        longest_name=LONGEST_NAME,
        longest_note=commands.LONGEST_NOTE,
    )


def sheet_page(pad: Pad, *, is_scorekeeper: bool) -> str:
    """Every line and correction of the night."""
    is_scorekeeper = is_scorekeeper and not pad.damage
    return _render(
        "pad/sheet.html",
        pad,
        0,
        is_scorekeeper=is_scorekeeper,
        history=pad.history,
        correcting=None,
    )
