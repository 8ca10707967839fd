"""The launchers for Linux and macOS, from a zip, in a terminal, with no Python on PATH."""

import importlib.metadata
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from contextlib import ExitStack
from pathlib import Path

import pexpect
import pytest
from downloads import downloads_from, extracted_zip, pack
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from playing import as_owner, dealt_hand, enter_as_owner
from services import answers, free_port, program
from socket_client import eventually
from uv import find_uv_bin

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="for Linux")]

LINUX, MAC = "Start on Linux.sh", "Start on Mac.command"
BASICS = ("sh", "uname", "dirname", "readlink", "mkdir", "rm", "tar", "gzip", "curl")
UV_ARCHIVE = f"uv-{platform.machine()}-unknown-linux-gnu.tar.gz"


class Computer:
    """A new user's account, with a zip extracted in it and a browser that notes its links."""

    def __init__(self, folder, held):
        self.home, self.programs, self._held = folder / "Zoé L", folder / "bin", held
        self.home.mkdir()
        self.programs.mkdir()
        self.project = extracted_zip(self.home)
        self.downloads = held.enter_context(downloads_from(folder / "site"))
        for name in BASICS:
            (self.programs / name).symlink_to(program(name))
        self.install("browser", 'echo "$1" >> "$HOME/opened"')
        for_the_index = ("SSL_CERT_", "UV_DEFAULT_INDEX", "UV_INDEX", "HTTPS_PROXY", "NO_PROXY")
        self.variables = {
            **{name: value for name, value in os.environ.items() if name.startswith(for_the_index)},
            **self.downloads.variables,
            "HOME": str(self.home),
            "PATH": str(self.programs),
            "BROWSER": "browser",
            "CAJUN_PORT": str(free_port()),
        }

    def install(self, name, script):
        (self.programs / name).unlink(missing_ok=True)
        (self.programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.programs / name).chmod(0o755)

    def click(self, launcher):
        window = pexpect.spawn(  # with no arguments, it would split the path at its spaces
            str(launcher), ["-"], env=self.variables, cwd="/", encoding="utf-8", timeout=300
        )
        self._held.callback(window.close, force=True)
        return window

    def opened(self, count):
        file = self.home / "opened"
        eventually(lambda: file.exists() and file.read_text().count("\n") == count)
        return file.read_text().split()[-1]


@pytest.fixture
def computer(tmp_path):
    with ExitStack() as held:
        yield Computer(tmp_path, held)


def ending(window):
    window.expect(pexpect.EOF)
    return window.wait()


def fails(window, words):
    window.expect_exact(words)
    window.expect_exact("Press Enter to close this window.")
    assert window.isalive()
    window.sendline()
    assert ending(window) == 1


def this_python():
    name, libraries = f"python3.{sys.version_info.minor}", Path(sysconfig.get_path("stdlib"))
    return {
        f"python/bin/{name}": Path(sys.executable).resolve(),
        f"python/lib/{name}": libraries,
        **{f"python/lib/{one.name}": one for one in libraries.parent.glob("libpython3.*.so.*")},
    }


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="the launcher would not take this Python")
def test_from_a_zip_to_a_dealt_hand_and_on_to_a_newer_zip(computer):
    downloads = computer.downloads
    pack(downloads.folder / UV_ARCHIVE, {"uv-for-linux/uv": find_uv_bin()})
    downloads.offer_python(sys.version_info[:3], "linux", platform.machine(), this_python())

    first = computer.click(computer.project / LINUX)
    first.expect_exact("Download them now?")
    assert downloads.asked == []
    first.sendline()
    first.expect_exact("Only this computer can open it")
    site = enter_as_owner(link := computer.opened(1))
    table, token, cards = dealt_hand(site)
    (libraries,) = computer.home.glob(".local/share/cajun-cards/tools/libraries-*")
    installed = {
        f"{canonicalize_name(one.name)}=={one.version}"
        for one in importlib.metadata.distributions(path=[str(libraries)])
    }
    pins = map(Requirement, (computer.project / "constraints.txt").read_text().splitlines()[1:])
    here = {f"{pin.name}{pin.specifier}" for pin in pins if not pin.marker or pin.marker.evaluate()}
    assert set() < installed <= here

    assert ending(computer.click(computer.project / LINUX)) == 0
    assert computer.opened(2) == link
    newer = extracted_zip(computer.home, "newer")
    fails(computer.click(newer / LINUX), "another copy")
    first.sendintr()
    first.expect_exact("Every game is saved.")
    assert ending(first) == 0

    shutil.rmtree(computer.project)
    downloads.asked.clear()
    computer.variables["UV_OFFLINE"] = "1"
    again = computer.click(newer / MAC)
    again.expect_exact("Keep this window open")
    assert computer.opened(4) == link
    assert dealt_hand(site, table, token)[2] == cards
    assert (downloads.asked, "Download" in again.before) == ([], False)
    assert {one.name for one in computer.home.glob(".*/*")} == {"share"}

    as_owner(link, "/owner/stop")
    assert ending(again) == 0

    del computer.variables["UV_OFFLINE"]
    (libraries / "fastapi" / "routing.py").write_bytes(b"")
    last = computer.click(newer / LINUX)
    last.expect_exact("libraries are damaged")
    last.expect_exact("Press Ctrl-C")
    last.close()  # as closing the window does
    eventually(lambda: not answers(int(computer.variables["CAJUN_PORT"])))


def test_no_means_no(computer):
    window = computer.click(computer.project / LINUX)
    window.expect_exact("Download them now?")
    window.sendline("n")
    fails(window, "Nothing was downloaded.")
    assert (computer.downloads.asked, list(computer.home.glob(".*"))) == ([], [])


@pytest.mark.parametrize("fetcher", ["curl", "wget"])
def test_a_download_that_fails_or_is_not_uv_is_explained(computer, fetcher):
    (computer.programs / "curl").unlink()
    (computer.programs / fetcher).symlink_to(program(fetcher))
    for words in ("uv could not be downloaded.", "uv could not be unpacked."):
        window = computer.click(computer.project / LINUX)
        window.sendline("yes")
        fails(window, words)
        (computer.downloads.folder / UV_ARCHIVE).write_text("Sign in to use the hotel's Wi-Fi")


def test_the_computers_own_uv_is_left_alone_and_nothing_comes_unasked(computer):
    computer.install("uv", 'echo "$@" >> "$HOME/ran"')
    window = computer.click(computer.project / LINUX)
    window.expect_exact("Download them now?")
    assert not (computer.home / "ran").exists()


def test_python_is_tried_twice_with_the_systems_certificates(computer):
    computer.install("noting", '[ "$1" = run ] && echo "$UV_SYSTEM_CERTS" >> "$HOME/ran"; exit 1')
    pack(computer.downloads.folder / UV_ARCHIVE, {"uv-for-linux/uv": computer.programs / "noting"})
    window = computer.click(computer.project / LINUX)
    window.sendline()
    fails(window, "Python could not be set up.")
    assert (computer.home / "ran").read_text().split() == ["true", "true"]


def test_a_download_of_uv_that_fails_is_tried_again(computer):
    pack(computer.downloads.folder / UV_ARCHIVE, {"uv-for-linux/uv": find_uv_bin()})
    failing_once = '[ -e "$HOME/tried" ] || { : > "$HOME/tried"; exit 56; }'
    computer.install("curl", f'{failing_once}; exec {program("curl")} "$@"')
    window = computer.click(computer.project / LINUX)
    window.sendline()
    window.expect_exact("Trying once more.")
    window.expect_exact("Downloading Python.")


def test_a_mac_asks_for_its_own_uv_and_folder(computer):
    computer.install("uname", "case $1 in -m) echo arm64 ;; -s) echo Darwin ;; esac")
    window = computer.click(computer.project / MAC)
    window.expect_exact("Library/Application Support/cajun-cards/tools")
    window.sendline()
    fails(window, "uv could not be downloaded.")
    assert set(computer.downloads.asked) == {"/uv-aarch64-apple-darwin.tar.gz"}


@pytest.mark.parametrize("name", [LINUX, MAC])
def test_a_launcher_away_from_its_folder_says_so(computer, name):
    alone = shutil.copy(computer.project / name, computer.home)
    fails(computer.click(alone), "only inside the Cajun Cards folder")


def test_a_double_click_with_no_terminal_opens_one(computer):
    computer.install("konsole", 'echo "in a window"; [ "$1" = -e ] && shift && exec "$@"')
    said = subprocess.run(
        [computer.project / LINUX],
        env=computer.variables | {"DISPLAY": ":99999"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    ).stdout
    assert said.startswith("in a window\nStarting Cajun Cards.")
    assert "Nothing was downloaded." in said  # no answer is not a yes
