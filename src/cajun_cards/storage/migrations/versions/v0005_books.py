"""Each table's book, and each player's record. Earlier games are read when first wanted."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _code() -> sa.Column[str]:
    return sa.Column("code", sa.String(32), sa.ForeignKey("tables.code"), primary_key=True)


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def _body() -> sa.Column[str]:
    return sa.Column("body", sa.Text, nullable=False)


def upgrade() -> None:
    op.create_table("books", _code(), sa.Column("version", sa.Integer, nullable=False), _body())
    op.create_table(
        "book_games",
        _code(),
        sa.Column("pad", sa.String(32), primary_key=True),
        _number("number"),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        _body(),
        sa.Index("ix_book_games_newest", "code", "removed", "at", "number"),
    )
    op.create_table(
        "players",
        _code(),
        _number("member"),
        sa.Column("key", sa.String(64), nullable=False, index=True),
        sa.Column("since", sa.Integer, nullable=False, server_default="0"),
    )
    op.create_table(
        "shared_hands",
        _code(),
        _number("version"),
        sa.Column("token", sa.String(32), nullable=False, index=True),
        sa.Column("game", sa.Integer, nullable=False),
        _body(),
    )
    op.create_table("graded_hands", _code(), _number("member"), _number("version"), _body())
    op.create_table(
        "mistakes",
        _code(),
        _number("member"),
        _number("version"),
        sa.Column("token", sa.String(32), primary_key=True),
        _body(),
        sa.Column("missed_at", sa.Double),
        sa.Column("solved", sa.Boolean, nullable=False),
    )
    op.create_table(
        "record_links",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("link", sa.String(64), nullable=False, index=True),
    )
