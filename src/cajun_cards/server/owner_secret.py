"""The secret that makes a browser the server's owner.

An address proves nothing, since a tunnel's requests come from loopback too.
"""

import os
from hmac import compare_digest

from cajun_cards.storage.folders import data_folder
from cajun_cards.table.keys import is_token, new_token

OWNER_COOKIE = "cajun-owner"
ENTRANCE = "/owner/enter"


def owner_secret() -> str:
    """This user's secret, which is made the first time and then kept in their data folder."""
    file = data_folder() / "owner-secret"
    secret = new_token()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(file, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as kept:
            if is_token(old := kept.read().decode(errors="replace").strip()):
                return old
            kept.seek(0)
            kept.write(secret.encode())
            kept.truncate()
    except OSError:
        pass  # with nowhere to keep it, it lasts until the server stops
    return secret


def owner_link(origin: str, secret: str) -> str:
    """The owner's link. After the #, the secret is in no request line and no Referer."""
    return f"{origin}{ENTRANCE}#{secret}"


def is_secret(claimed: str, secret: str | None) -> bool:
    return secret is not None and is_token(claimed) and compare_digest(claimed, secret)
