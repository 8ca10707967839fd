"""The folder that a static host serves."""

import gzip
import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from cajun_cards.pocket.build.python import PACKAGE, python_files
from cajun_cards.pocket.build.tools import BuildError, require_tools

_SHELL = PACKAGE / "pocket" / "shell"
_WORKER = "service-worker.js"
_PACKED = "files/" + "[0-9a-f]" * 20 + ".bin"
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}


def build(folder: Path) -> int:
    """Write the pocket, in place of any that is there, and give the size of its download."""
    require_tools()
    if any(folder.glob("*")) and not any(folder.glob(_PACKED)):
        raise BuildError(f"{folder} has other things in it. Name a new or an empty folder.")
    shell = {one.name: one.read_bytes() for one in sorted(_SHELL.iterdir()) if one.suffix in _TYPES}
    shell["icon.png"] = (PACKAGE / "site/common/static/icon.png").read_bytes()
    return write(folder, shell, {f"python/{name}": data for name, data in python_files().items()})


def write(folder: Path, shell: Mapping[str, bytes], python: Mapping[str, bytes]) -> int:
    """Pack every file under its digest. The shell is written plainly too, for a first visit."""
    (folder / "files").mkdir(parents=True, exist_ok=True)
    listed, total = [], 0
    for path, content in {**shell, **python}.items():
        digest = sha256(content).hexdigest()[:20]
        packed = gzip.compress(content, mtime=0)
        (folder / "files" / f"{digest}.bin").write_bytes(packed)
        kind = _TYPES.get(Path(path).suffix, "application/octet-stream")
        listed.append({"path": path, "type": kind, "digest": digest, "size": len(packed)})
        total += len(packed)
    release = {"version": sha256(json.dumps(listed).encode()).hexdigest()[:12], "files": listed}
    worker = f"const RELEASE = {json.dumps(release)};\n".encode() + shell[_WORKER]
    # The service worker comes last, so a host never offers a version whose files are not there.
    for name, content in [*(one for one in shell.items() if one[0] != _WORKER), (_WORKER, worker)]:
        (folder / name).write_bytes(content)
    for old in folder.glob(_PACKED):
        if all(one["digest"] != old.stem for one in listed):
            old.unlink()
    return total
