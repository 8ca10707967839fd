"""The log of a table at any point of a game."""

from support import DECK

from cajun_cards.games.presets import preset_rules
from cajun_cards.games.registry import variant_of
from cajun_cards.table import entries as log
from cajun_cards.table.keys import key_of, new_token
from cajun_cards.table.state import Table
from cajun_cards.text.bot_names import BOT_NAMES


def staged_log(preset, seats, *, deck=None, moves="", dealer=None, started=True, **house):
    """Entries, and each person's cookie by name.

    `seats` has a name for each person, the host first, and None for a bot. The last seat deals
    unless told. `moves` is "stay, pass, keep 2c + keep 3c", and "deal" is the same deck again.
    """
    tokens = {name: new_token() for name in seats if name}
    members = [
        log.Member(id=-1 - at, name=name, key=key_of(tokens[name]))
        for at, name in enumerate(seats)
        if name
    ]
    chairs = [
        log.Seat(member=-1 - at) if name else log.Seat(bot="regular", name=BOT_NAMES[at])
        for at, name in enumerate(seats)
    ]
    rules = preset_rules(preset).changed(house)
    entries = [
        log.Ruled.by(rules),
        log.MembersSet(members=members, host=members[0].id),
        log.Seated(seats=chairs),
    ]
    if started:
        entries.append(log.Started(dealer=len(seats) - 1 if dealer is None else dealer))
        reshuffle = " ".join(DECK) if variant_of(rules).reshuffles else None
        dealt = log.Dealt(deck=" ".join(deck), reshuffle=reshuffle, sitting_out=(), rated=True)
        entries.append(dealt)
    table = Table("").after(entries)
    for step in filter(None, moves.split(",")):
        if step.strip() == "deal":
            entries.append(dealt)
        else:
            mover = chairs[table.game.turn].member
            entries.append(log.Moved(moves=[one.strip() for one in step.split("+")], member=mover))
        table = table.after(entries[-1:])
    return entries, tokens
