"""The programs that a server runs beside, started for real on loopback: PostgreSQL and nginx."""

import os
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg
import pytest
import sqlalchemy as sa
from programs import program
from socket_client import PATIENCE, eventually

SHIPPED = Path(__file__).parents[2] / "docs" / "nginx.conf"

sqlite_only = pytest.mark.parametrize("kind", ["sqlite"], indirect=True)
postgres_only = pytest.mark.parametrize("kind", ["postgres"], indirect=True)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def answers(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True


def sql(address, statement, **values):
    """Run a statement on either kind of database, from outside the server."""
    url = address.replace("postgresql:", "postgresql+psycopg:") if "://" in address else None
    engine = sa.create_engine(url or f"sqlite:///{address}", poolclass=sa.NullPool)
    with engine.begin() as database:
        result = database.execute(sa.text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None


@contextmanager
def full_disk(address, code=None, log="entries"):
    """Writes fail in the database itself, part-way through, for one table or for all."""
    when = f"WHEN (NEW.code = '{code}')" if code else ""
    trigger = f"CREATE TRIGGER no_room BEFORE INSERT ON {log} FOR EACH ROW {when}"
    if "://" in address:
        # As with a real constraint, the error's later lines quote the row.
        fail = "BEGIN RAISE EXCEPTION 'disk full' USING DETAIL = NEW.body; END"
        function = f"fail() RETURNS trigger AS $${fail}$$ LANGUAGE plpgsql"
        sql(address, f"CREATE OR REPLACE FUNCTION {function}; {trigger} EXECUTE FUNCTION fail()")
    else:
        sql(address, f"{trigger} BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    try:
        yield
    finally:
        sql(address, "DROP TRIGGER no_room" + f" ON {log}" * ("://" in address))


class Postgres:
    """A throwaway cluster."""

    def __init__(self):
        self._programs = program("initdb", "PostgreSQL").parent
        self._folder, self._names = Path(tempfile.mkdtemp(prefix="cajun-postgres-")), count()
        self._as = {"cwd": self._folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # it refuses to run as root
            self._as["user"] = "nobody"
            shutil.chown(self._folder, "nobody")
        flags = ["-D", "data", "-U", "cajun", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run(
            [self._programs / "initdb", *flags], check=True, capture_output=True, **self._as
        )
        self.port = free_port()
        self.start()

    def start(self):
        # The machine never loses power in these tests, so the system's cache is as good as a disk.
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]
        self._process = subprocess.Popen(
            [self._programs / "postgres", *flags], stderr=subprocess.DEVNULL, **self._as
        )
        eventually(lambda: self._try("SELECT 1"))

    def crash(self):
        """Stop at once, with no goodbye and no checkpoint."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(PATIENCE)

    def close(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        name = f"cards{next(self._names)}"
        assert self._try(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://cajun@127.0.0.1:{self.port}/{name}"

    def _try(self, statement):
        with (
            suppress(psycopg.OperationalError),
            psycopg.connect(self._url("postgres"), autocommit=True) as database,
        ):
            return database.execute(statement)


class Nginx:
    """nginx with TLS, set up by the config that the docs ship."""

    def __init__(self, folder):
        self._program, self._folder, self.port = program("nginx"), folder, free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        certify = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj "
            "/CN=test -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        command = [program("openssl"), *certify.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    @contextmanager
    def in_front_of(self, first, second=None):
        folder, config = self._folder, SHIPPED.read_text()
        for shipped, ours in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "127.0.0.1:8052": f"127.0.0.1:{first}",
            "# server 127.0.0.1:8053": f"server 127.0.0.1:{second}" if second else "#",
            "/etc/ssl/cards": str(folder),
        }.items():
            assert shipped in config
            config = config.replace(shipped, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
            f"http {{ access_log off; {scratch}\n{config} }}"
        )
        command = [self._program, "-e", "stderr", "-p", folder, "-c", "nginx.conf"]
        with subprocess.Popen(command) as process:
            try:
                eventually(lambda: answers(self.port) or process.poll() is not None)
                yield self
            finally:
                process.terminate()
