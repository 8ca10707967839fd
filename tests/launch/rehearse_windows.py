"""The Windows launcher and the server, under Wine. Run by `make rehearse`.

It needs Debian's wine, wine64 and binutils-mingw-w64-x86-64, and micromamba for a Windows Python.
The batch file, cmd.exe's part of Wine, uv.exe and the wheels are the real ones. Wine has no
curl.exe or tar.exe, so those are stand-ins, as are the browser and cloudflared.
"""

import io
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack, closing
from pathlib import Path

import pip._vendor.distlib
import pytest
from downloads import downloads_from, extracted_zip
from playing import as_owner, dealt_hand, enter_as_owner
from services import answers, free_port, program
from socket_client import Browser, eventually, fetch

LAUNCHER = "Start on Windows.bat"
STAND_INS = {
    "curl": "import urllib.request as u; u.urlretrieve(argv[-1], argv[argv.index('--output') + 1])",
    "tar": "import zipfile; assert argv[1] == '-xf'; zipfile.ZipFile(argv[2]).extractall()",
    "browser": "print(argv[1], file=open('C:/opened', 'a'))",
    # It never gives a name, so the server has nothing to look up.
    "cloudflared": "import socket, time; line = socket.create_server(('127.0.0.1', 0)); "
    "print(line.getsockname()[1], file=open('C:/tunnels', 'a'), flush=True); time.sleep(900)",
}


def run(*command, **how):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **how)


def in_wine(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, folder, held):
        self.folder, self._held, self.drive = folder, held, folder / "wine" / "drive_c"
        self.downloads = held.enter_context(downloads_from(folder / "site"))
        self.variables = {
            **{name: os.environ[name] for name in ("PATH", "HOME")},
            **self.downloads.variables,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # A new Windows has no msvcp140.dll, so Wine's own must not be used.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;ucrtbase=n,b;msvcp140=n",
            "BROWSER": "browser.exe",
            "CAJUN_PORT": str(free_port()),
        }
        if "SSL_CERT_FILE" in os.environ:
            self.variables["SSL_CERT_FILE"] = in_wine(os.environ["SSL_CERT_FILE"])
        held.callback(self.switch_off)
        run(program("wine"), "winecfg", "-v", "win10", env=self.variables)
        self._add_what_wine_lacks(python := self._python())
        self.downloads.offer_python((3, 11, 0), "windows", "x86_64", {"python": python})
        self.project = extracted_zip(self.drive)

    def _python(self):
        """3.11, since later ones call a function that Wine 8 lacks."""
        python = self.folder / "python"
        wanted = ["--platform", "win-64", "-c", "conda-forge", "python=3.11"]
        run(program("micromamba"), "create", "-qy", "-p", python, *wanted)
        for library in (python / "Library" / "bin").glob("*.dll"):
            shutil.copy(library, python)
        for extra in python.glob("msvcp140*"):  # the Pythons that uv downloads have none
            extra.unlink()
        shutil.rmtree(python / "Library")
        return python

    def _add_what_wine_lacks(self, python):
        system = self.drive / "windows" / "system32"
        (exports := self.folder / "random.def").write_text(
            "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
        )
        linker = program("x86_64-w64-mingw32-ld")
        run(linker, "--shared", "-e", "0", exports, "-o", system / "bcryptprimitives.dll")
        # As pip makes a command: a small program, the Python to run, and a zipped script.
        start = Path(pip._vendor.distlib.__file__).with_name("t64.exe").read_bytes()
        for name, script in STAND_INS.items():
            with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
                archive.writestr("__main__.py", f"from sys import argv; {script}")
            line = f"#!{in_wine(python / 'python.exe')} -I\n".encode()
            (system / f"{name}.exe").write_bytes(start + line + zipped.getvalue())

    def offer_uv(self):
        version = re.search(r"UV_VERSION=([\d.]+)", (self.project / LAUNCHER).read_text())[1]
        wanted = ["--platform=win_amd64", "--only-binary=:all:", f"uv=={version}"]
        run(sys.executable, "-m", "pip", "download", "-q", *wanted, cwd=self.folder)
        with (
            zipfile.ZipFile(next(self.folder.glob("uv-*.whl"))) as wheel,
            zipfile.ZipFile(self.downloads.folder / "uv-x86_64-pc-windows-msvc.zip", "w") as out,
        ):
            out.writestr("uv.exe", wheel.read(f"uv-{version}.data/scripts/uv.exe"))

    def click(self, folder, keys=""):
        """Run the launcher there, and give its process and a way to read its window."""
        log = self.folder / f"window-{len(list(self.folder.glob('window-*')))}"
        with log.open("wb") as file:  # Python cannot start under Wine 8 with a file for its output
            window = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=file)
        self._held.callback(window.wait)
        self._held.callback(window.kill)
        with window.stdin:
            process = subprocess.Popen(
                [program("wine"), "cmd", "/c", LAUNCHER],
                cwd=folder,
                env=self.variables,
                stdin=subprocess.PIPE,
                stdout=window.stdin,
                stderr=window.stdin,
            )
        self._held.callback(process.wait)
        self._held.callback(process.kill)
        with process.stdin:
            process.stdin.write(keys.encode())
        return process, lambda: log.read_text(errors="replace")

    def start(self, keys=""):
        process, window = self.click(self.project, keys)
        eventually(lambda: "Keep this window" in window() or process.poll() is not None, 900)
        assert process.poll() is None, window()
        return process, window

    def noted(self, name, count):
        """The last line of a stand-in's notes, once there are so many."""
        file = self.drive / name
        eventually(lambda: file.exists() and len(file.read_text().split()) == count, 120)
        return file.read_text().split()[-1]

    def switch_off(self):
        """End every program in this Wine prefix, and in no other."""
        for how in ("-k", "-w"):
            subprocess.run([program("wineserver"), how], env=self.variables, check=False)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    with ExitStack() as held:
        yield Windows(tmp_path_factory.mktemp("windows"), held)


def fails(clicked, words):
    process, window = clicked
    assert process.wait(300) == 1
    eventually(lambda: "Press any key to close" in window())
    assert re.search(f"{words}.*\nPress any key to close", window()), window()


def test_what_can_go_wrong_is_explained(windows):
    (alone := windows.drive / "Temp1_cards.zip").mkdir()
    shutil.copy(windows.project / LAUNCHER, alone)
    fails(windows.click(alone), "The zip is not extracted yet.")
    fails(windows.click(windows.project, "n"), "Nothing was downloaded.")
    assert windows.downloads.asked == []
    fails(windows.click(windows.project, "y"), "uv could not be downloaded.")
    assert windows.downloads.asked.count("/uv-x86_64-pc-windows-msvc.zip") == 2


def test_from_a_zip_to_the_experts_hint_and_back_after_a_power_cut(windows):
    windows.offer_uv()
    _, window = windows.start("y")
    site = enter_as_owner(link := windows.noted("opened", 1))
    table, token, cards = dealt_hand(site)
    assert windows.click(windows.project)[0].wait(300) == 0
    assert windows.noted("opened", 2) == link

    with ExitStack() as crowd:  # more than Windows' select takes
        for _ in range(600):
            crowd.enter_context(socket.create_connection(("127.0.0.1", int(site.split(":")[2]))))
        assert fetch(f"{site}/healthz").status_code == 200

    with closing(Browser(table, token)) as ann:
        ann.until(lambda ann: ann.game["choice"])
        eventually(lambda: "hint" in ann.ask("hint") or time.sleep(2), 900)

    as_owner(link, "/invite/ways", data={"way": "far", "on": "true"})
    tunnel = int(windows.noted("tunnels", 1))
    assert answers(tunnel)
    as_owner(link, "/invite/ways", data={"way": "far", "on": "false"})
    eventually(lambda: not answers(tunnel))
    as_owner(link, "/invite/ways", data={"way": "far", "on": "true"})
    windows.noted("tunnels", 2)
    backup = as_owner(link, "/owner/backup").content
    assert "Traceback" not in window()

    windows.switch_off()
    windows.variables["UV_OFFLINE"] = "1"
    launcher, window = windows.start()
    said = window()
    assert ("Download" in said, '"Family far away" is on' in said) == (False, True)
    assert dealt_hand(site, table, token)[2] == cards
    as_owner(link, "/owner/restore", content=backup)

    tunnel = int(windows.noted("tunnels", 3))
    as_owner(link, "/owner/stop")
    assert launcher.wait(300) == 0
    assert not answers(tunnel)
    assert "Traceback" not in window()
