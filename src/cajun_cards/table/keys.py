"""Table codes and secrets."""

import hashlib
import re
from random import Random, SystemRandom

SECURE = SystemRandom()
"""The system's secure randomness, which a server gives its tables."""

SPENT_LINK = "That link has been used or replaced, or is too old. Make a new one, and send that."

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily misread
_CODE_LENGTH = 12  # 59 bits
_TOKEN_BYTES = 32


def new_code(rng: Random = SECURE) -> str:
    return "".join(rng.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def is_code(text: str) -> bool:
    return re.fullmatch(f"[{_LETTERS}]{{{_CODE_LENGTH}}}", text) is not None


def new_token(rng: Random = SECURE) -> str:
    return rng.randbytes(_TOKEN_BYTES).hex()


def is_token(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{2 * _TOKEN_BYTES}}}", text) is not None


def key_of(token: str) -> str:
    """What is stored in place of a token. Tokens are random, so a plain hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
