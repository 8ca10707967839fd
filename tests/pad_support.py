"""A pad that is kept through its forms, by name, with no server."""

import re

from cajun_cards.games.presets import preset_rules
from cajun_cards.pad import setup, sheet, tally
from cajun_cards.pad.entries import read_entry
from cajun_cards.pad.state import Pad
from cajun_cards.site.pad import entry_form as pad_form
from cajun_cards.site.pad import setup_form as pad_setup
from cajun_cards.site.pad.views import pad_page
from cajun_cards.site.rules.form import fields_of


def seated(names):
    return {f"player{seat}": name for seat, name in enumerate(names)}


class Night:
    def __init__(self, names="Ann Bob Cy", preset="booray", **rules):
        form = fields_of(type(preset_rules(preset)), rules)
        self.pad, self.log = Pad("code"), []
        self.begin({"preset": preset, **seated(names.split()), **form})

    def store(self, entry):
        if entry is not None:
            self.log.append(entry.model_dump_json())
            self.pad = self.pad.after([read_entry(self.log[-1])])
        return self

    def begin(self, form):
        return self.store(setup.begin(self.pad, pad_setup.read_setup(form)))

    def do(self, command, **fields):
        """A field that names someone may be given their name."""
        for field in fields.keys() & {"person", "beside", "rest", "back"}:
            fields[field] = self.pad.names.index(fields[field])
        form = {"do": command} | {field: str(value) for field, value in fields.items()}
        return self.store(pad_form.read_entry(self.pad, form))

    def hand(self, tricks, **fields):
        """A character for each seat, with "-" for a pass."""
        marks = {f"tricks{seat}": won for seat, won in enumerate(tricks) if won != "-"}
        return self.do("write", **(marks or {"nobody": ""}), **fields)

    def save(self, names=None, rules=(), **fields):
        """Names and rules, with some changes."""
        form = pad_setup.setup_form(self.pad)
        if names is not None:
            form = {field: text for field, text in form.items() if not field.startswith("player")}
            form |= seated(names.split())
        form |= fields_of(type(self.pad.now.rules), dict(rules))
        return self.store(pad_setup.read_change(self.pad, form | fields))

    def page(self, form=(), **options):
        return pad_page(self.pad, None, form=dict(form), **{"is_scorekeeper": True, **options})

    @property
    def scores(self):
        now = self.pad.now.shown
        return {now.side_name(side, self.pad.names): score for side, score in now.scores.items()}

    @property
    def dealer(self):
        return self.page().partition("To deal: <bdi>")[2].partition("<")[0]

    @property
    def rows(self):
        return sheet.csv_of(self.pad, self.pad.now.number).splitlines()[1:]

    @property
    def payments(self):
        names = self.pad.names
        return [
            f"{names[payer]} pays {names[payee]} {part.amount(amount)}"
            for part in tally.debts(self.pad)
            for payer, payee, amount in part.payments
        ]


def with_doubles(csv):
    """A CSV from 0.1.0 of a game with 14-28, which it wrote as a bid of 14."""
    return re.sub(r",14(,\d+,(?:made|set),)", r",14-28\1", csv)
