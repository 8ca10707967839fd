"""What a launcher downloads, from stand-ins on loopback: the project's zip, uv and Python."""

import json
import subprocess
import tarfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from services import program

ROOT = Path(__file__).parents[2]
AWKWARD = "Mémère's cards & more (1)"


def extracted_zip(folder, name=AWKWARD):
    """The last commit, zipped as a code host does it, and extracted."""
    archive = folder / "project.zip"
    subprocess.run([program("git"), "archive", "-o", archive, "HEAD"], cwd=ROOT, check=True)
    subprocess.run([program("unzip"), "-q", archive, "-d", folder / name], check=True)
    return folder / name


def pack(archive, members, leaving_out=("site-packages", "test", "idlelib")):
    def wanted(member):
        name = Path(member.name).name
        return None if name in leaving_out or name.endswith((".a", ".pdb")) else member

    with tarfile.open(archive, "w:gz", compresslevel=0, dereference=True) as packed:
        for name, path in members.items():
            packed.add(path, name, filter=wanted)


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.asked.append(self.path)

    def log_message(self, *_):
        pass


class Downloads:
    """A folder, served in place of the sites that uv and its Pythons come from."""

    def __init__(self, folder, server):
        self.folder, self.asked = folder, server.asked
        self.url = f"http://127.0.0.1:{server.server_port}"
        self.variables = {
            "UV_DOWNLOAD_URL": self.url,
            "UV_PYTHON_DOWNLOADS_JSON_URL": f"{self.url}/pythons.json",
        }

    def offer_python(self, version, system, processor, members):
        """List it beside a newer one, which has no wheels on some system and must not be taken."""
        pack(self.folder / "python.tar.gz", members)
        pythons = {
            name: {
                "name": "cpython",
                "arch": {"family": processor, "variant": None},
                "os": system,
                "libc": "gnu" if system == "linux" else "none",
                **dict(zip(("major", "minor", "patch"), numbers, strict=True)),
                "url": f"{self.url}/{name}.tar.gz",
            }
            for name, numbers in {"too-new": (3, 14, 0), "python": version}.items()
        }
        (self.folder / "pythons.json").write_text(json.dumps(pythons))


@contextmanager
def downloads_from(folder):
    folder.mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield Downloads(folder, server)
        finally:
            server.shutdown()
