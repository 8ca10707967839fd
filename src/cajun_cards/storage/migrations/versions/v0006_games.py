"""A row for each game of a table, and a plain name for the fence token."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

# It reads no entry's body, so a damaged log migrates like any other.
_GAMES_SO_FAR = """
INSERT INTO games (code, number, began, ended)
SELECT code, number, min(version), max(CASE WHEN kind = 'cleared' THEN version END)
FROM (
    SELECT code, version, kind, 1 + count(CASE WHEN kind = 'cleared' THEN 1 END) OVER (
        PARTITION BY code ORDER BY version ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
    ) AS number
    FROM entries
    WHERE kind IN ('started', 'dealt', 'erased', 'cleared') AND code IN (SELECT code FROM tables)
) AS numbered
GROUP BY code, number
"""


def upgrade() -> None:
    op.alter_column("tables", "keeper", new_column_name="fence_token")
    op.create_table(
        "games",
        sa.Column("code", sa.String(32), sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("began", sa.Integer, nullable=False),
        sa.Column("ended", sa.Integer),
    )
    op.execute(_GAMES_SO_FAR)
