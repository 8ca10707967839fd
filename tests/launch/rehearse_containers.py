"""The files in deploy/, with no container engine. Run by `make rehearse`.

Compose reads its file, and each stage of the Dockerfile is carried out in a folder of its own, with
conda-forge's Python and Caddy for the base images. So it needs micromamba, and root to change user.
What differs is paths, addresses and ports, and that Caddy signs the certificate itself.
"""

import json
import os
import re
import shlex
import shutil
import ssl
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from downloads import ROOT
from services import answers, free_port, program
from socket_client import PATIENCE, Browser, eventually, fetch, open_table

pytestmark = pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs root")

OWN_PATHS = re.compile(r"(?<![\w./])/(project|data|compiled|certificates|srv|etc/caddy)\b")


def from_conda(folder, *packages):
    command = [program("micromamba"), "create", "-qy", "-p", folder, "-c", "conda-forge", *packages]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return folder / "bin"


class Container:
    """A service of compose.yaml, built by its stage of the Dockerfile."""

    def __init__(self, service, root):
        self.root, self.user, self.group, self.log = root, 0, 0, root / "log"
        for_pip = ("PIP_INDEX", "PIP_CERT", "SSL_CERT_", "HTTPS_PROXY", "NODE_EXTRA_CA")
        self._service = service
        self.variables = {k: v for k, v in os.environ.items() if k.startswith(for_pip)}
        self._context = Path(service["build"]["context"])
        text = (self._context / service["build"]["dockerfile"]).read_text().replace("\\\n", " ")
        stages = re.split(r"^(?=FROM)", text, flags=re.MULTILINE)
        (stage,) = (one for one in stages if f" AS {service['build']['target']}\n" in one)
        for instruction, rest in re.findall(r"^([A-Z]+) (.*)", stage, re.MULTILINE):
            self._carry_out(instruction, OWN_PATHS.sub(rf"{root}/\1", rest))
        self.variables |= service["environment"]

    def _carry_out(self, instruction, rest):
        match instruction, shlex.split(rest):
            case "FROM", [image, *_]:
                programs = from_conda(self.root / "usr", image.split("-")[0].replace(":", "="))
                self.variables["PATH"] = f"{programs}:/usr/bin:/bin"
            case "COPY", [stage, source, to] if stage.startswith("--from="):
                self._copy_from(stage.removeprefix("--from="), Path(source), to)
            case "COPY", [*sources, to]:
                Path(to if to.endswith("/") else Path(to).parent).mkdir(parents=True, exist_ok=True)
                subprocess.run(["cp", "-r", *sources, to], cwd=self._context, check=True)
            case "RUN", _:
                assert self.run(["sh", "-c", rest]).wait() == 0, self.log.read_text()
            case "USER", [user]:
                self.user, self.group = map(int, user.split(":"))
            case "ENV", pairs:
                self.variables |= dict(pair.split("=", 1) for pair in pairs)
            case "HEALTHCHECK", _:
                self.health_check = json.loads(rest.partition(" CMD ")[2])
            case "CMD", _:
                self.command = json.loads(rest)
            case _:
                assert instruction in ("EXPOSE", "VOLUME")

    def _copy_from(self, stage, source, to):
        if stage.startswith("node:"):  # this machine's stands in for the image's
            self.variables["PATH"] += f":{program('node').parent}"
            return
        service = self._service | {"build": self._service["build"] | {"target": stage}}
        other = Container(service, self.root.with_name(stage))
        shutil.copytree(other.root / source.relative_to(self.root), to)

    def run(self, command):
        with self.log.open("ab") as log:
            how = {"user": self.user, "group": self.group, "extra_groups": [], "cwd": self.root}
            return subprocess.Popen(command, env=self.variables, stdout=log, stderr=log, **how)

    def is_healthy(self):
        return self.run(self.health_check).wait() == 0

    @contextmanager
    def up(self):
        assert self.user != 0
        process = self.run(self.command)
        try:
            yield
        finally:
            process.terminate()
            assert process.wait(PATIENCE) == 0, self.log.read_text()


@pytest.fixture(scope="module")
def folder():
    with tempfile.TemporaryDirectory() as name:  # pytest's own are closed to other users
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture(scope="module")
def compose(folder):
    tool = from_conda(folder / "compose", "docker-compose") / "docker-compose"
    command = [tool, "--env-file", os.devnull, "config", "--format=json"]
    return lambda **variables: subprocess.run(
        command, cwd=ROOT / "deploy", env=variables, capture_output=True, text=True, check=False
    )


def test_the_domain_is_asked_for_and_only_caddy_is_published(compose):
    assert "put CAJUN_DOMAIN=" in compose().stderr
    services = json.loads(compose(CAJUN_DOMAIN="cards.example.org").stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert {port["host_ip"] for port in services["proxy"]["ports"]} == {"0.0.0.0"}


def on_loopback(cards, proxy, port):
    cards.variables |= {"CAJUN_HOST": "127.0.0.1", "CAJUN_PORT": str(upstream := free_port())}
    cards.variables["CAJUN_TRUSTED_PROXY"] += " 127.0.0.1"
    file = proxy.root / "etc/caddy/Caddyfile"
    here = f"default_bind 127.0.0.1\nhttp_port {free_port()}\nhttps_port {port}\nskip_install_trust"
    text = file.read_text().replace("admin off", f"admin off\n{here}")
    text = text.replace("/srv/", f"{proxy.root}/srv/")
    file.write_text(text.replace("cards:8052", f"127.0.0.1:{upstream}"))


def test_a_game_over_https_outlasts_a_stop_and_a_restore(compose, folder):
    port = free_port()
    services = json.loads(compose(CAJUN_DOMAIN=f"localhost:{port}").stdout)["services"]
    cards, proxy = (Container(services[name], folder / name) for name in ("cards", "proxy"))
    on_loopback(cards, proxy, port)
    site, backup = f"https://localhost:{port}", cards.root / "data/june.db"

    def compiled():
        return {file: file.stat().st_mtime_ns for file in cards.root.rglob("*.nb[ic]")}

    frozen = [cards.root / "usr/bin/pip", "freeze", "--exclude=cajun-cards"]
    listed = subprocess.check_output(frozen, text=True).lower().replace("_", "-").splitlines()
    installed = {line for line in listed if "==" in line}  # the rest came with conda's Python
    assert set() < installed <= set((ROOT / "constraints.txt").read_text().split())

    as_built = compiled()
    assert as_built
    assert not cards.is_healthy()
    with proxy.up():
        eventually(lambda: answers(port) and "certificate obtained" in proxy.log.read_text())
        tls = ssl.create_default_context(cafile=next(proxy.root.glob("certificates/**/root.crt")))

        assert fetch(f"{site}/pocket", tls=tls).headers["location"] == "/pocket/"
        assert "RELEASE" in fetch(f"{site}/pocket/service-worker.js", tls=tls).text
        with cards.up():
            eventually(cards.is_healthy, 120)
            table, token = open_table(site, "pedro", path="/play", tls=tls, source="127.0.0.2")
            assert "; Secure" in fetch(table, token=token, tls=tls).headers["set-cookie"]
            with closing(Browser(table, token, ssl=tls)) as ann:
                hand = ann.until(lambda ann: ann.game and ann.game["choice"]).cards
                eventually(lambda: "hint" in ann.ask("hint") or time.sleep(1), 120)
            assert cards.run(["cajun", "backup", backup]).wait() == 0

            def start_table(source):
                form, headers = {"preset": "pedro", "name": "Ann"}, {"X-Forwarded-For": "10.1.1.1"}
                page = fetch(f"{site}/new", form=form, tls=tls, source=source, headers=headers)
                return page.status_code

            assert any(start_table("127.0.0.3") == 429 for _ in range(100))
            assert start_table("127.0.0.4") == 303

        down = fetch(table, token=token, tls=tls)
        assert (down.status_code, "Your games are saved." in down.text) == (502, True)

        for lost in (cards.root / "data").rglob("tables.db*"):
            lost.unlink()
        restore = re.search(r"sh -c '(.*)'", (ROOT / "docs/own-domain.md").read_text())[1]
        assert cards.run(["sh", "-c", f"({restore}) < {backup}"]).wait() == 0
        with cards.up():
            eventually(cards.is_healthy, 120)
            with closing(Browser(table, token, ssl=tls)) as ann:
                assert ann.until(lambda ann: ann.game).cards == hand

    assert compiled() == as_built
    for container in (cards, proxy):
        assert table.rpartition("/")[2] not in container.log.read_text()
        assert token not in container.log.read_text()
    for service, container, kept in [("cards", cards, "tables.db"), ("proxy", proxy, "*.crt")]:
        (volume,) = services[service]["volumes"]
        assert any(Path(f"{container.root}{volume['target']}").rglob(kept))
