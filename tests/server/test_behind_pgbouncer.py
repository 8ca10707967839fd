"""PostgreSQL behind a real PgBouncer, which gives each transaction any of its connections."""

import os
import subprocess
from contextlib import closing

import pytest
import sqlalchemy as sa
from services import answers, free_port, postgres_only, program, sql
from socket_client import eventually

from cajun_cards.storage.database import Database
from cajun_cards.storage.health import takes_writes


@pytest.fixture
def pooled(address, tmp_path):
    direct, port = sa.make_url(address), free_port()
    (tmp_path / "pgbouncer.ini").write_text(
        f"[databases]\ncards = host=127.0.0.1 port={direct.port} dbname={direct.database} "
        f"user=cajun\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
        "unix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
    )
    as_whom = ["-u", "nobody"] if os.geteuid() == 0 else []  # it refuses to run as root
    command = [program("pgbouncer", "PgBouncer"), "-q", *as_whom, "pgbouncer.ini"]
    with subprocess.Popen(command, cwd=tmp_path) as process:
        try:
            eventually(lambda: answers(port))
            yield f"postgresql://cajun@127.0.0.1:{port}/cards"
        finally:
            process.kill()


@pytest.mark.slow
@postgres_only
def test_servers_share_a_connection_and_leave_nothing_on_it(pooled):
    def limit(connection):
        return connection.exec_driver_sql("SHOW lock_timeout").scalar()

    with closing(Database(pooled)) as first, closing(Database(pooled)) as second:
        assert all(takes_writes(one) for one in [first, second] * 10)
        assert sql(pooled, "SHOW lock_timeout") == [("0",)]
        sql(pooled, "SET lock_timeout = '1h'")
        assert first.read(limit) == second.write(limit) == "250ms"
