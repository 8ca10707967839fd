"""Finding `cloudflared`, or fetching Cloudflare's own release of it."""

import asyncio
import platform
import shutil
import ssl
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import truststore

from cajun_cards.server.settings import ServerError
from cajun_cards.storage.folders import data_folder

RELEASE = "https://github.com/cloudflare/cloudflared/releases/latest/download/"
FETCH_NOTICE = (
    "This needs Cloudflare's free program, cloudflared, which will be fetched from Cloudflare's "
    "page on GitHub and kept with your games."
)

_FILE = "cloudflared.exe" if sys.platform == "win32" else "cloudflared"
_ASSETS = {
    ("linux", "x86_64"): "linux-amd64",
    ("linux", "aarch64"): "linux-arm64",
    ("linux", "armv7l"): "linux-arm",
    ("darwin", "x86_64"): "darwin-amd64.tgz",
    ("darwin", "arm64"): "darwin-arm64.tgz",
    ("win32", "amd64"): "windows-amd64.exe",
    ("win32", "arm64"): "windows-amd64.exe",  # there is no other, and Windows emulates it
}
_MOST_BYTES = 300_000_000
_FRESH_SECONDS = 180 * 24 * 60 * 60  # Cloudflare supports a release for a year


def find() -> Path | None:
    """The one on PATH, or else the one that was fetched."""
    found = shutil.which("cloudflared") or shutil.which(str(data_folder() / _FILE))
    return Path(found) if found else None


def is_stale(program: Path) -> bool:
    """Whether it was fetched long ago. One on PATH is its owner's to update."""
    ours = program == data_folder() / _FILE
    return ours and time.time() - program.stat().st_mtime > _FRESH_SECONDS


def https_client(timeout: float) -> httpx.AsyncClient:
    """A client that trusts whom the system trusts, and speaks nothing but HTTPS."""

    async def require_https(request: httpx.Request) -> None:
        if request.url.scheme != "https":
            raise httpx.UnsupportedProtocol("it was sent on to an address that is not HTTPS")

    return httpx.AsyncClient(
        verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        timeout=timeout,
        event_hooks={"request": [require_https]},
    )


def asset_for(system: str, machine: str) -> str:
    if asset := _ASSETS.get((system, machine.lower())):
        return f"cloudflared-{asset}"
    raise ServerError(
        f"There is no cloudflared to fetch for {system} on {machine}. Install one yourself."
    )


async def fetch() -> Path:
    """Put the latest release in the data folder, whole or not at all."""
    asset, program = asset_for(sys.platform, platform.machine()), data_folder() / _FILE
    try:
        program.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=program.parent, ignore_cleanup_errors=True) as scratch:
            download = Path(scratch, asset)
            try:
                await _download(RELEASE + asset, download)
            except httpx.HTTPError:
                await _download(RELEASE + asset, download)
            (await asyncio.to_thread(_made_runnable, download)).replace(program)
    except httpx.HTTPStatusError as error:
        cause = f"GitHub answered {error.response.status_code}"
    except httpx.HTTPError as error:
        cause = f"{str(error).rstrip('.') or 'no answer'}. Check this computer's internet"
    except OSError as error:
        cause = error.strerror or str(error)
    else:
        return program
    raise ServerError(f"Could not fetch cloudflared: {cause}.")


async def _download(url: str, file: Path) -> None:
    async with https_client(30) as client, client.stream("GET", url, follow_redirects=True) as got:
        got.raise_for_status()
        with file.open("wb") as written:
            async for chunk in got.aiter_bytes():
                written.write(chunk)
                if written.tell() > _MOST_BYTES:
                    raise OSError("what came is far too big")


def _made_runnable(download: Path) -> Path:
    try:
        program = _unpacked(download) if download.suffix == ".tgz" else download
        program.chmod(0o755)
        subprocess.run([program, "--version"], check=True, capture_output=True, timeout=60)
    except (OSError, EOFError, KeyError, tarfile.TarError, subprocess.SubprocessError):
        raise OSError("what came does not run on this computer") from None
    return program


def _unpacked(archive: Path) -> Path:
    program = archive.with_name("cloudflared")
    with tarfile.open(archive) as packed, program.open("wb") as written:
        if member := packed.extractfile("cloudflared"):
            shutil.copyfileobj(member, written)
    return program
