"""A score pad's pages, as HTML. Nothing here knows of HTTP."""

from collections.abc import Mapping
from urllib.parse import urlencode

from cajun_cards.engine.errors import CardsError
from cajun_cards.games.bourre import events as bourre
from cajun_cards.games.bourre.bank import has_widow
from cajun_cards.games.pedro import sheet
from cajun_cards.games.pedro.events import Scored
from cajun_cards.games.pedro.scoring import ALL_POINTS
from cajun_cards.pad.ledger import BourreReckoning, PedroReckoning, Reckoning
from cajun_cards.pad.settlement import payments
from cajun_cards.pad.state import Pad
from cajun_cards.server.addresses import Invite
from cajun_cards.server.pages.pad_form import set_up_form, sitting_out
from cajun_cards.server.pages.rendering import render
from cajun_cards.table.frames import game
from cajun_cards.table.frames.choice import Json
from cajun_cards.text.narration import counted, signed
from cajun_cards.text.rulebook import differences, title_of

_WORTH_TELLING = (bourre.TookPot, bourre.PotCarried, bourre.WentBourre, bourre.SharedPot, Scored)


def pad_page(
    pad: Pad,
    invite: Invite | None,
    *,
    keeping: bool,
    correcting: int | None = None,
    form: Mapping[str, str],
    error: str = "",
) -> str:
    """The whole pad or, when `correcting`, one hand as things stood at its deal."""
    reckoning = pad.reckoning if correcting is None else pad.before(correcting)
    is_open = not (reckoning.over or reckoning.trouble)
    deal = None
    if isinstance(reckoning, BourreReckoning) and is_open:
        try:
            deal = _bourre_deal(reckoning, sitting_out(pad, form))
        except CardsError as refusal:
            deal, error = _bourre_deal(reckoning, ()), str(refusal)
    elif isinstance(reckoning, PedroReckoning) and is_open:
        deal = _pedro_deal(reckoning)
    changed = differences(pad.rules)
    changed.pop("players", None)
    told = (event for event in reckoning.latest if isinstance(event, _WORTH_TELLING))
    return render(
        "pad.html",
        pad=pad,
        path=f"/score/{pad.code}",
        title=title_of(pad.rules),
        differences=changed.values(),
        reckoning=reckoning,
        hand=len(reckoning.lines) + 1,
        deal=deal,
        latest=" ".join(map(pad.narrator.tell, told)),
        verdict=reckoning.over and pad.narrator.tell(reckoning.over),
        settling=_settling(pad, reckoning),
        lines=game.sheet(reckoning.lines, pad.narrator),
        invite=invite,
        again=urlencode(set_up_form(pad)),
        keeping=keeping,
        correcting=correcting,
        form=form,
        error=error,
        signed=signed,
    )


def _bourre_deal(reckoning: BourreReckoning, out: tuple[int, ...]) -> Json:
    bank, rules = reckoning.anted(out), reckoning.rules
    antes = {one.seat: f"antes {one.chips:,}" for one in bank.log if isinstance(one, bourre.Anted)}
    notes = dict.fromkeys(range(rules.players), "broke") | dict.fromkeys(out, "sitting out")
    notes |= dict.fromkeys(bank.seats, "excused from the ante") | antes
    buyers = {str(seat): reckoning.narrator.who(seat) for seat in sorted(bank.seats)}
    able = [seat for seat in range(rules.players) if seat not in reckoning.bank.broke]
    return {
        "dealer": bank.opening.dealer,
        "seats": sorted(bank.seats),
        "notes": notes,
        "pot": bank.pot,
        "penalty": bank.penalty,
        "rising": rules.penalty == "pot"
        and bool(rules.stay_fee or has_widow(rules, len(bank.seats))),
        "tricks": {"": "Pass"} | {str(count): count for count in range(rules.hand_size + 1)},
        "buyers": has_widow(rules, len(bank.seats)) and {"": "Nobody", **buyers},
        "out": " ".join(map(str, out)),
        "toggles": {seat: (seat in out, " ".join(map(str, {seat} ^ {*out}))) for seat in able},
    }


def _pedro_deal(reckoning: PedroReckoning) -> Json:
    bidders = range(2 if reckoning.by_team else reckoning.rules.players)
    bids = range(min(map(reckoning.lowest_bid, bidders)), ALL_POINTS + 1)
    return {
        "dealer": reckoning.opening.dealer,
        "bidders": {seat: reckoning.narrator.who(seat) for seat in bidders},
        "bids": {bid: sheet.bid_of(bid, reckoning.rules.double_fourteen).label for bid in bids},
        "points": {points: points for points in range(ALL_POINTS + 1)},
    }


def _settling(pad: Pad, reckoning: Reckoning) -> Json | None:
    if not (isinstance(reckoning, BourreReckoning) and reckoning.over):
        return None

    def amount(chips: int) -> str:
        return counted(chips, "chip") if pad.chip is None else f"${chips * pad.chip:,.2f}"

    nets = [chips - reckoning.rules.chips for chips in reckoning.scores]
    return {
        "notes": [
            f"{'up' if net > 0 else 'down'} {amount(abs(net))}" if net else "even" for net in nets
        ],
        "payments": [
            (pad.players[payer], pad.players[payee], amount(chips))
            for payer, payee, chips in payments(nets)
        ],
    }
