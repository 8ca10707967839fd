"""A game's figures compare a player with each level. They are worked out again from its book."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.execute(sa.table("player_games").delete())
    op.alter_column("player_games", "losses", new_column_name="compared")
