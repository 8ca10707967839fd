"""The refusals that a visitor sees as a friendly page."""

from cajun_cards.site.common.alone import is_alone


class PageError(Exception):
    """A request that gets a friendly page instead."""

    def __init__(
        self, status: int, title: str, text: str, offer: tuple[str, str] | None = None
    ) -> None:
        self.status, self.title, self.text = status, title, text
        self.offer = offer
        """A button's words, and its address."""


def damaged(thing: str, record: str | None = None) -> PageError:
    if is_alone():
        text = "Some of what this device saved is missing or cannot be read."
    else:
        text = "Some of what the server saved is missing or cannot be read."
    if record is None:
        return PageError(500, f"This {thing} is damaged", f"{text} {damage_advice()}")
    text += " You can still have the hands that were finished before the damage."
    return PageError(500, f"This {thing} is damaged", text, ("Download the record", record))


def damage_advice() -> str:
    return "Restoring a backup may mend it." if is_alone() else "Tell whoever runs the server."


def host_name() -> str:
    """What keeps the games, to begin a sentence with."""
    return "This device" if is_alone() else "The server"


def busy() -> PageError:
    return PageError(503, f"{host_name()} is busy", "Try again in a moment.")
