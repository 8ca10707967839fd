"""The refusals that a visitor sees as a friendly page."""


class PageError(Exception):
    """A request that gets a friendly page instead."""

    def __init__(
        self, status: int, title: str, text: str, offer: tuple[str, str] | None = None
    ) -> None:
        self.status, self.title, self.text = status, title, text
        self.offer = offer
        """A button's words, and its address."""


def damaged(thing: str, record: str | None = None) -> PageError:
    text = "Some of what the server saved is missing or cannot be read."
    if record is None:
        return PageError(500, f"This {thing} is damaged", f"{text} Tell whoever runs the server.")
    text += " You can still have the hands that were finished before the damage."
    return PageError(500, f"This {thing} is damaged", text, ("Download the record", record))


def busy() -> PageError:
    return PageError(503, "The server is busy", "Try again in a moment.")
