"""Standard streams that survive any encoding, and text that cannot steer a terminal."""

import codecs
import io
import os
import sys
import unicodedata

# One letter for one, so that columns stay in line. The pips become the notation's letters.
_PLAIN = dict(
    zip("♣♦♥♠╭╮╰╯─│╔╗╚╝═║−–·…’×●►▁▂▃▄▅▆▇█", "cdhs++++-|####=#---.'x*>_.-=+*%#", strict=True)
)
_FALL_BACK = "cajun_cards.plain"


def prepare_streams() -> None:
    codecs.register_error(_FALL_BACK, _plainly)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if mode == "r" else _FALL_BACK)


def printable(text: str) -> str:
    """Text with its control characters spelled out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_nearest_ascii, error.object[error.start : error.end])), error.end


def _nearest_ascii(char: str) -> str:
    bare = _PLAIN.get(char) or unicodedata.normalize("NFKD", char)[0]
    return bare if bare.isascii() else "?"
