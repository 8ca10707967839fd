"""The owner's page: stopping the server, backing up, restoring, and the guests' limits."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse
from starlette.background import BackgroundTask

from cajun_cards.server.dependencies import AppState, TheApp, TheForm, TheOwner, onward, page
from cajun_cards.server.pages.owner import restored_in_words
from cajun_cards.server.pages.rendering import render
from cajun_cards.server.saved_games import TheSavedGames
from cajun_cards.server.security import PageError, Visitor, require_our_page
from cajun_cards.storage.backups import back_up
from cajun_cards.storage.database import cause
from cajun_cards.storage.errors import StoreError
from cajun_cards.storage.named_games import row_of
from cajun_cards.storage.restoring import BackupError, restore

router = APIRouter(prefix="/owner")


@router.get("")
async def owner_page(owner: TheOwner, app: TheApp) -> Response:
    html = render(
        "owner.html",
        others=_others_here(app, owner),
        file=app.registry.store.file,
        guests=app.guests,
        limits=app.settings.limits,
        may_stay_awake=app.keep_awake.allowed,
        awake_minutes=round(app.settings.intervals.awake_after_play / 60),
    )
    return page(owner, html)


def _others_here(app: AppState, owner: Visitor) -> list[str]:
    rooms = app.registry.rooms.values()
    members = (room.table.member_with(one.key) for room in rooms for one in room.clients)
    return sorted({one.name for one in members if one is not None and one.key != owner.key})


@router.post("/stop")
async def stop(_: TheOwner, __: TheForm, app: TheApp) -> Response:
    app.stop()
    return Response(status_code=204)


@router.post("/allow-more")
async def allow_more(owner: TheOwner, _: TheForm, app: TheApp) -> Response:
    app.guests.renew()
    return onward(owner, "/owner")


@router.post("/backup")
async def save_backup(owner: TheOwner, _: TheForm, app: TheApp, saved: TheSavedGames) -> Response:
    own = [row_of(owner.key, game) for game in await saved.games()]  # these are kept as files
    folder = TemporaryDirectory(prefix="cajun-")  # which also goes if the download is cut off
    file = Path(folder.name) / time.strftime("cajun-cards-backup-%Y-%m-%d.db")
    try:
        await asyncio.to_thread(back_up, app.settings.database, file, own)
    except StoreError as error:
        folder.cleanup()
        raise PageError(503, "No backup was made", str(error), ("Go back", "/owner")) from None
    return FileResponse(
        file,
        filename=file.name,
        media_type="application/octet-stream",
        headers={"Cache-Control": "no-store"},
        background=BackgroundTask(folder.cleanup),
    )


@router.post("/restore")
async def restore_backup(request: Request, owner: TheOwner, app: TheApp) -> Response:
    """The body is the backup. The answer says what came of it."""
    require_our_page(owner)
    try:
        with TemporaryDirectory(prefix="cajun-") as folder:
            file = Path(folder) / "backup.db"
            await _receive(request, file, app.settings.limits.backup_bytes)
            async with app.registry.moving:
                done = await asyncio.to_thread(restore, app.settings.database, file)
    except BackupError as error:
        return PlainTextResponse(f"{error} Nothing was changed.", 422)
    except (StoreError, OSError) as error:
        why = error if isinstance(error, StoreError) else f"The disk failed: {cause(error)}."
        return PlainTextResponse(f"{why} No game was lost, and it is safe to try again.", 503)
    app.registry.reload(done.replaced)
    if done.put_back:
        app.guests.renew()  # what it added is not theirs
    return PlainTextResponse(restored_in_words(done))


async def _receive(request: Request, file: Path, largest: int) -> None:
    too_large = BackupError(f"That file is too large: the limit is {largest // 10**6:,} MB.")
    if int(request.headers.get("content-length", 0)) > largest:
        raise too_large
    with file.open("wb") as copy:
        async for chunk in request.stream():
            if copy.tell() + len(chunk) > largest:
                raise too_large
            await asyncio.to_thread(copy.write, chunk)
