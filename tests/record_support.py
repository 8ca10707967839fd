"""What a stored record should look like once it has been read and written again."""

import json

from cajun_cards.games.registry import VARIANTS


def in_current_format(text):
    """The same record as data, in format 2, with the default of each rule that it lacks."""
    record = json.loads(text)
    fields = VARIANTS[record["game"]].rules.model_fields
    defaults = {name: field.default for name, field in fields.items() if not field.is_required()}
    return record | {"format": 2, "rules": defaults | record["rules"]}
