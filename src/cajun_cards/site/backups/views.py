"""What is said after a restore."""

from collections import Counter
from typing import TYPE_CHECKING

from starlette.responses import PlainTextResponse

from cajun_cards.engine.errors import listed
from cajun_cards.text.narration import counted

if TYPE_CHECKING:
    from cajun_cards.storage.restoring import Restored


def restored_answer(done: "Restored") -> PlainTextResponse:
    """The answer that `restore.js` reads."""
    question = {"Cajun-Question": question_about(done)} if done.removed else None
    return PlainTextResponse(restored_in_words(done), headers=question)


def restored_in_words(done: "Restored") -> str:
    said = [f"Put back: {_things(done.put_back)}."] if done.put_back else []
    if not (done.put_back or done.removed):
        said.append("Nothing was put back.")
    if done.already_here:
        said.append(f"Already here, and left alone: {_things(done.already_here)}.")
    if done.damaged:
        said.append(f"Damaged in the backup, and left out: {_things(done.damaged)}.")
    if done.met_a_bug:
        said.append(f"Passed over because of a bug in Cajun Cards: {_things(done.met_a_bug)}.")
    if done.removed:
        said.append(f"Removed here on purpose, and left out: {counted(done.removed, 'game')}.")
    if not (done.put_back or done.already_here or done.damaged or done.met_a_bug):
        said.append("That backup has no games in it.")
    if done.safety_copy:
        said.append(f"What was damaged here is kept in {done.safety_copy}.")
    return " ".join(said)


def question_about(done: "Restored") -> str:
    """The question to ask after a restore that left out games that had been removed."""
    games, them = counted(done.removed, "game"), "it" if done.removed == 1 else "them"
    return f"This backup has {games} that someone removed from a book. Bring {them} back?"


def _things(counts: Counter[str]) -> str:
    return listed(counted(number, noun) for noun, number in counts.items())
