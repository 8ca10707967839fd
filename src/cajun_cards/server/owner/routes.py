"""The owner's page: stopping the server, backing up, restoring, and the guests' limits."""

import asyncio
import sqlite3
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse
from starlette.types import Receive, Scope, Send

from cajun_cards.server.computer import Computer, TheComputer
from cajun_cards.server.worker_process import WorkerProcess
from cajun_cards.site.backups.views import restored_answer
from cajun_cards.site.common.dependencies import AppState, TheApp, TheForm, TheOwner, onward, page
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.rendering import render
from cajun_cards.site.common.security import require_our_page
from cajun_cards.site.host import Visitor, Way
from cajun_cards.storage.backups import back_up
from cajun_cards.storage.database import cause
from cajun_cards.storage.errors import BackupError, StoreError
from cajun_cards.storage.files import FileError
from cajun_cards.storage.restoring import Restored, restore
from cajun_cards.storage.scratch import scratch_folder

router = APIRouter(prefix="/owner")

_FAILURES = (StoreError, FileError, OSError, sqlite3.Error)


@router.get("")
async def owner_page(owner: TheOwner, app: TheApp, computer: TheComputer) -> Response:
    html = render(
        "owner/owner.html",
        others=_others_here(app, owner),
        file=app.store.file,
        guests=app.guests,
        link_lasts=computer.address_lasts(Way.FAR),
        limits=computer.config.limits,
        may_stay_awake=computer.keep_awake.allowed,
        awake_minutes=round(computer.config.intervals.awake_after_play / 60),
    )
    return page(owner, html)


def _others_here(app: AppState, owner: Visitor) -> list[str]:
    rooms = app.registry.rooms.values()
    others = ((room, one) for room in rooms for one in room.clients if one.device != owner.device)
    return sorted({m.name for room, one in others if (m := room.table.member_with(one.key))})


@router.post("/stop")
async def stop(_: TheOwner, __: TheForm, computer: TheComputer) -> Response:
    computer.stop()
    return Response(status_code=204)


@router.post("/allow-more")
async def allow_more(owner: TheOwner, _: TheForm, app: TheApp) -> Response:
    app.guests.renew()
    return onward(owner, "/owner")


class _Download(FileResponse):
    """A file in a scratch folder, which goes when the download ends or is cut off."""

    def __init__(self, file: Path, scratch: ExitStack) -> None:
        headers, kind = {"Cache-Control": "no-store"}, "application/octet-stream"
        super().__init__(file, filename=file.name, media_type=kind, headers=headers)
        self._scratch = scratch

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._scratch:
            await super().__call__(scope, receive, send)


@router.post("/backup")
async def save_backup(_: TheOwner, __: TheForm, computer: TheComputer) -> Response:
    with ExitStack() as held:
        try:
            folder = held.enter_context(scratch_folder(computer.database.folder))
            file = folder / time.strftime("cajun-cards-backup-%Y-%m-%d.db")
            await asyncio.to_thread(back_up, computer.config.database, file)
        except _FAILURES as error:
            raise PageError(503, "No backup was made", _why(error), ("Go back", "/owner")) from None
        return _Download(file, held.pop_all())


@router.post("/restore")
async def restore_backup(
    request: Request, owner: TheOwner, app: TheApp, computer: TheComputer, removed: str = ""
) -> Response:
    """Restore from the backup in the body. The answer may ask about removed games."""
    require_our_page(owner)
    try:
        with scratch_folder(computer.database.folder) as folder:
            file = folder / "backup.db"
            await _receive(request, file, computer.config.limits.backup_bytes)
            async with app.registry.restoring:
                done = await _restore(computer, file, removed_too=removed == "yes")
    except BackupError as error:
        return PlainTextResponse(f"{error} Nothing was changed.", 422)
    except _FAILURES as error:
        return PlainTextResponse(
            f"{_why(error)} No game was lost, and it is safe to try again.", 503
        )
    app.registry.reload(done.replaced)
    if done.put_back:
        app.guests.renew()  # what it added is not theirs
    return restored_answer(done)


async def _restore(computer: Computer, file: Path, *, removed_too: bool) -> Restored:
    """Restore in another process, since replaying every game in this one would slow each table."""
    work = partial(restore, computer.config.database, file, removed_too=removed_too)
    if not computer.config.worker_process:
        return await asyncio.to_thread(work)
    # At a low priority it would hold the database's lock for longer, with every table waiting.
    process = await asyncio.to_thread(WorkerProcess, low_priority=False)
    try:
        return await asyncio.to_thread(process.call, work)
    finally:
        await asyncio.to_thread(process.stop)


def _why(error: Exception) -> str:
    if isinstance(error, ChildProcessError):
        return "The restore was cut short."
    is_worded = isinstance(error, StoreError | FileError)
    return str(error) if is_worded else f"The disk failed: {cause(error)}."


async def _receive(request: Request, file: Path, largest: int) -> None:
    too_large = BackupError(f"That file is too large: the limit is {largest // 10**6:,} MB.")
    if int(request.headers.get("content-length", 0)) > largest:
        raise too_large
    with file.open("wb") as copy:
        async for chunk in request.stream():
            if copy.tell() + len(chunk) > largest:
                raise too_large
            await asyncio.to_thread(copy.write, chunk)
