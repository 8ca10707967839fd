"""The codes that tables had before a new link. Logs hold new kinds of entry from here on, too."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "old_codes",
        sa.Column("old", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(32), sa.ForeignKey("tables.code"), nullable=False),
    )
    op.create_index("ix_old_codes_code", "old_codes", ["code"])
