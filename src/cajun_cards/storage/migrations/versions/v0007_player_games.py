"""A row of figures for each game in a browser's record. They are made when it is next opened."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    game = ["code", "pad", "number"]
    counts = ("first_version", "last_version", "won", "graded", "ungraded", "unsolved", "solved")
    op.create_table(
        "player_games",
        sa.Column("code", sa.String(32), primary_key=True),
        sa.Column("pad", sa.String(32), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("is_own", sa.Boolean, nullable=False),
        sa.Column("rival", sa.String(32)),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
        sa.Column("has_new_mistake", sa.Boolean, nullable=False),
        sa.Column("missed_at", sa.Double),
        sa.Column("losses", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            game, [f"book_games.{name}" for name in game], ondelete="CASCADE", onupdate="CASCADE"
        ),
        sa.Index("ix_player_games_newest", "key", "at", "number"),
    )
