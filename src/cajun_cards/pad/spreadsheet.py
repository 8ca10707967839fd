"""Cells as CSV.

No cell begins with a player's own text, so no spreadsheet reads a name as a formula or a date.
"""

import csv
import io
import re
from collections.abc import Iterable


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return "\ufeff" + text.getvalue()  # without the mark, Excel garbles accents


def labeled(label: str, name: str) -> str:
    """A cell for a name or a note, behind a label. They go into a cell in no other way."""
    # Where the separator is a semicolon, one in a name would start a new cell.
    return f"{label}: " + re.sub(r""";(?=[\s"]*[-+=@])""", ";'", name)
