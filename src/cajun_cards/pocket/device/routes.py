"""The routes of the pocket's own pages.

Each imports `files` for itself, since that would slow every start.
"""

import json
import time
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from cajun_cards.site.backups.views import restored_answer
from cajun_cards.site.common.dependencies import TheApp, TheForm, TheVisitor, download, onward, page
from cajun_cards.site.common.errors import PageError
from cajun_cards.site.common.forms import read_fields
from cajun_cards.site.common.rendering import render
from cajun_cards.site.common.security import read_post
from cajun_cards.storage.errors import BackupError, StoreError
from cajun_cards.text.narration import counted

router = APIRouter(prefix="/device")

_LARGEST_BACKUP = 200_000_000
"""In bytes. It is held in memory several times over."""
_LARGEST_MEMORY = 1_000_000


@router.get("")
async def device_page(visitor: TheVisitor, app: TheApp, erased: str | None = None) -> Response:
    from cajun_cards.pocket.device import files

    removed = await app.host.run("read", partial(files.erase, app.host.database, dry_run=True))
    html = render(
        "device/device.html",
        largest=_LARGEST_BACKUP,
        removed=removed and counted(removed, "removed game"),
        just_erased=erased is not None,
    )
    return page(visitor, html)


@router.get("/family")
async def family(visitor: TheVisitor) -> Response:
    return page(visitor, render("device/family.html"))


@router.post("/backup")
async def save_backup(request: Request, visitor: TheVisitor, app: TheApp) -> Response:
    """Download a backup. The form's fields are what the browser remembers."""
    from cajun_cards.pocket.device import files

    memory = read_fields(await read_post(request, visitor, _LARGEST_MEMORY))
    try:
        content = await app.host.run("write", partial(files.back_up, app.host.database, memory))
    except StoreError:
        text = "What this device saved could not all be read. Close Cajun Cards, and try again."
        raise PageError(503, "No backup was made", text, ("Go back", "/device")) from None
    name = time.strftime("cajun-cards-backup-%Y-%m-%d.db")
    return download(content, name, "application/octet-stream")


@router.post("/restore")
async def restore_backup(
    request: Request, visitor: TheVisitor, app: TheApp, removed: str = ""
) -> Response:
    """Restore from the backup in the body. The answer may ask about removed games."""
    from cajun_cards.pocket.device import files

    content = await read_post(request, visitor, _LARGEST_BACKUP)
    work = partial(files.restore, app.host.database, content, removed_too=removed == "yes")
    try:
        done, memory = await app.host.run("write", work)
    except BackupError as error:
        return PlainTextResponse(f"{error} Nothing was changed.", 422)
    except StoreError:
        text = "This device could not save that. No game was lost, and it is safe to try again."
        return PlainTextResponse(text, 503)
    app.registry.reload(done.replaced)
    answer = restored_answer(done)
    answer.headers["Cajun-Memory"] = json.dumps(memory)
    return answer


@router.post("/erase")
async def erase(_: TheForm, visitor: TheVisitor, app: TheApp) -> Response:
    from cajun_cards.pocket.device import files

    await app.host.run("write", partial(files.erase, app.host.database))
    return onward(visitor, "/device?erased#erase")
