"""A score pad's page, as HTML. Nothing here knows of HTTP."""

from typing import NamedTuple
from urllib.parse import urlencode

from cajun_cards.engine.errors import CardsError
from cajun_cards.pad.ledger import AnyLedger
from cajun_cards.pad.settlement import payments
from cajun_cards.pad.state import Pad
from cajun_cards.server.pages.forms import Form
from cajun_cards.server.pages.pad_form import HAND_FORMS, setup_form
from cajun_cards.server.pages.rendering import render
from cajun_cards.server.pages.rules_form import changed_rules
from cajun_cards.server.ways_in.invites import Invite
from cajun_cards.text.narration import counted, signed
from cajun_cards.text.results import SheetLine, share_out, sheet_line
from cajun_cards.text.rulebook import title_of


class Settlement(NamedTuple):
    """Settling up, in words."""

    notes: list[str]
    """What each player is up or down."""
    payments: list[tuple[str, str, str]]
    """Who pays, whom, and how much."""


def pad_page(
    pad: Pad,
    invite: Invite | None,
    *,
    is_keeper: bool,
    correcting: int | None = None,
    form: Form,
    error: str = "",
) -> str:
    """The whole pad or, when `correcting`, one hand as things stood at its deal."""
    ledger = pad.ledger if correcting is None else pad.ledger_before(correcting)
    hand_form, deal = HAND_FORMS[pad.rules.game], None
    if not (ledger.over or ledger.error):
        try:
            deal = hand_form.deal(ledger, form)
        except CardsError as refusal:
            deal, error = hand_form.deal(ledger, {}), str(refusal)
    return render(
        f"{pad.rules.game}/pad.html",
        pad=pad,
        path=f"/score/{pad.code}",
        title=title_of(pad.rules),
        differences=changed_rules(pad.rules).values(),
        ledger=ledger,
        hand=len(ledger.lines) + 1,
        deal=deal,
        latest=" ".join(map(pad.narrator.tell, ledger.highlights)),
        verdict=ledger.over and pad.narrator.ending(ledger.over, ledger.last_line),
        settlement=_settlement(pad, ledger),
        lines=_sheet(ledger),
        invite=invite,
        again=urlencode(setup_form(pad)),
        is_keeper=is_keeper,
        correcting=correcting,
        form=form,
        error=error,
        signed=signed,
    )


def _sheet(ledger: AnyLedger) -> list[SheetLine]:
    lines = [sheet_line(line, ledger.narrator) for line in ledger.lines]
    end = ledger.last_line and share_out(ledger.last_line, ledger.scores)
    return [*lines, end] if end else lines


def _settlement(pad: Pad, ledger: AnyLedger) -> Settlement | None:
    nets = ledger.nets
    if nets is None or ledger.over is None:
        return None

    def amount(chips: int) -> str:
        return counted(chips, "chip") if pad.chip is None else f"${chips * pad.chip:,.2f}"

    return Settlement(
        [f"{'up' if net > 0 else 'down'} {amount(abs(net))}" if net else "even" for net in nets],
        [
            (pad.players[payer], pad.players[payee], amount(chips))
            for payer, payee, chips in payments(nets)
        ],
    )
