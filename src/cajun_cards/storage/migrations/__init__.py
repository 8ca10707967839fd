"""Alembic migrations, run when a store opens. A released one is never edited."""

from pathlib import Path

import sqlalchemy as sa

_FOLDER = Path(__file__).parent
REVISIONS = sorted(file.name[1:5] for file in _FOLDER.glob("versions/v*.py"))
"""Oldest first. Each is in its file's name."""
_VERSION = sa.table("alembic_version", sa.column("version_num"))


def revision_of(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table(_VERSION.name):
        return None
    return connection.scalar(_VERSION.select())


def upgrade(connection: sa.Connection, to: str = "head") -> None:
    # Alembic is slow to import, and most openings find the database current.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, to)
