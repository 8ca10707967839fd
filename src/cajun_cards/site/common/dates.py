"""Dates. The server cannot know the reader's time zone, so `dates.js` puts them into it."""

from datetime import UTC, datetime

from markupsafe import Markup


def utc_time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M}"


def dated(moment: float) -> Markup:
    day = datetime.fromtimestamp(moment, UTC)
    stamp, words = day.isoformat(timespec="seconds"), f"{day:%b} {day.day}, {day.year}"
    return Markup('<time datetime="{}">{}</time>').format(stamp, words)
