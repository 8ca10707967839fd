"""The database's tables, as the latest migration leaves them."""

import sqlalchemy as sa

metadata = sa.MetaData()

RESTORING = "restoring"
"""A table's stage while a long log is being put back, a part at a time."""

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("code", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    # When it was last changed or looked at.
    sa.Column("used_at", sa.Double, nullable=False),
    # Set anew by each load. Only the room that holds it may write.
    sa.Column("fence_token", sa.String(32), nullable=False, server_default=""),
    # These three follow from the log. They are here so that tables can be listed without it.
    # Only a family's table has a name.
    sa.Column("name", sa.Text, nullable=False, server_default=""),
    sa.Column("stage", sa.String(16), nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("code", sa.String(32), sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("kind", sa.String(32), nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
    # Its migration keeps it to members and books, whose latest entry may lie far back.
    sa.Index("ix_entries_latest", "code", "kind", "version"),
)

members = sa.Table(
    "members",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("code", sa.String(32), sa.ForeignKey("tables.code"), primary_key=True, index=True),
)

old_codes = sa.Table(
    "old_codes",
    metadata,
    sa.Column("old", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(32), sa.ForeignKey("tables.code"), nullable=False, index=True),
)


def _code() -> sa.Column[str]:
    return sa.Column("code", sa.String(32), sa.ForeignKey("tables.code"), primary_key=True)


# Written with the entries that start a game and put it away, whose versions these are.
games = sa.Table(
    "games",
    metadata,
    _code(),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("began", sa.Integer, nullable=False),
    sa.Column("ended", sa.Integer),
)

# These two follow from the logs of a table and of its pads, and are made again if they are lost.
books = sa.Table(
    "books",
    metadata,
    _code(),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

book_games = sa.Table(
    "book_games",
    metadata,
    _code(),
    sa.Column("pad", sa.String(32), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("removed", sa.Boolean, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Index("ix_book_games_newest", "code", "removed", "at", "number"),
)

# Everyone who has ever been a member, since their games are still theirs after they leave.
players = sa.Table(
    "players",
    metadata,
    _code(),
    sa.Column("member", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("key", sa.String(64), nullable=False, index=True),
    # The version up to which they have removed their record.
    sa.Column("since", sa.Integer, nullable=False, server_default="0"),
    sa.Column("played_at", sa.Double),
)

# What a game adds to a person's record. It follows from the book's row and goes with it, so
# nothing that moves, erases or restores a table need know of it.
_BOOK_GAME = ["code", "pad", "number"]
_COUNTS = ("first_version", "last_version", "won", "graded", "ungraded", "unsolved", "solved")
player_games = sa.Table(
    "player_games",
    metadata,
    sa.Column("code", sa.String(32), primary_key=True),
    sa.Column("pad", sa.String(32), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("game", sa.String(32), nullable=False),
    # False if it only looked on, or has since removed its record.
    sa.Column("is_own", sa.Boolean, nullable=False),
    # Null if the game is no result.
    sa.Column("rival", sa.String(32)),
    *(sa.Column(name, sa.Integer, nullable=False) for name in _COUNTS),
    # Of its unsolved mistakes: whether one was never missed, and when the first was.
    sa.Column("has_new_mistake", sa.Boolean, nullable=False),
    sa.Column("missed_at", sa.Double),
    # How its own moves compare with each level's.
    sa.Column("compared", sa.Text, nullable=False),
    # The size and the number of its own greatest hand, or 0.
    sa.Column("peak", sa.Integer, nullable=False, server_default="0"),
    sa.Column("peak_hand", sa.Integer, nullable=False, server_default="0"),
    sa.ForeignKeyConstraint(
        _BOOK_GAME, [book_games.c[n] for n in _BOOK_GAME], ondelete="CASCADE", onupdate="CASCADE"
    ),
    sa.Index("ix_player_games_newest", "key", "at", "number"),
)

# In these three, a hand goes by the version of the entry that finished it.
shared_hands = sa.Table(
    "shared_hands",
    metadata,
    _code(),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("token", sa.String(32), nullable=False, index=True),
    sa.Column("game", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

graded_hands = sa.Table(
    "graded_hands",
    metadata,
    _code(),
    sa.Column("member", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.Text, nullable=False),
)

mistakes = sa.Table(
    "mistakes",
    metadata,
    _code(),
    sa.Column("member", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("token", sa.String(32), primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("missed_at", sa.Double),
    sa.Column("solved", sa.Boolean, nullable=False),
)

HAND_PARTS = (shared_hands, graded_hands, mistakes)
TABLE_PARTS = (entries, games, members, old_codes, books, book_games, players, *HAND_PARTS)
"""All that hangs from a row of `tables`."""

# Wherever else there is a key, it is a person's. See `table/devices.py`.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("person", sa.String(64), primary_key=True, index=True),
    sa.Column("code", sa.String(32), primary_key=True, index=True),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("since", sa.Double),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("asked", sa.Double, nullable=False, index=True),
    sa.Column("after", sa.Integer, nullable=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("label", "name", "about")),
)

# The hash of a link's secret, and the browser that made it. Up to 0.2.0, one could be for a table.
links = sa.Table(
    "links",
    metadata,
    sa.Column("link", sa.String(64), primary_key=True),
    sa.Column("key", sa.String(64), nullable=False, index=True),
    sa.Column("code", sa.String(32), nullable=False, index=True),
)

FOR_A_TABLE = (devices, links)
"""Some of their rows are for one table, and follow its code."""

pads = sa.Table(
    "pads",
    metadata,
    sa.Column("code", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("used_at", sa.Double, nullable=False),
    # These three follow from the log.
    sa.Column("key", sa.String(64), nullable=False, index=True),
    sa.Column("stage", sa.String(16), nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
)

pad_entries = sa.Table(
    "pad_entries",
    metadata,
    sa.Column("code", sa.String(32), sa.ForeignKey("pads.code"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

named_games = sa.Table(
    "named_games",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    # Folded, for telling games apart. The body, which is a link's query, has it as it was typed.
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("saved_at", sa.Double, nullable=False),
)
