"""A pad's names and rules as the fields of a form, and the questions that saving it may raise."""

from cajun_cards.games.registry import PRESETS, variant_of
from cajun_cards.pad import setup
from cajun_cards.pad.entries import Changed
from cajun_cards.pad.setup import Setup, WhoIsThisError
from cajun_cards.pad.state import Pad
from cajun_cards.site.common.forms import Form
from cajun_cards.site.common.rendering import render
from cajun_cards.site.pad.fields import read_number
from cajun_cards.site.rules.form import form_of_game, read_game
from cajun_cards.text.lengths import OPEN_ENDED
from cajun_cards.text.named_games import NamedGame

NEWCOMER = "new"


def with_length(form: Form) -> Form:
    """The form with a length: until someone ends the game, unless it or a named game says not."""
    return {"length": OPEN_ENDED, **form} if form.get("preset") in PRESETS else form


def read_setup(form: Form, game: NamedGame | None = None) -> Setup:
    """The names and rules in a form. `game` is its rules, if just saved under a name."""
    rules, name = game or read_game(with_length(form))
    variant = variant_of(rules)
    players = [form.get(f"player{seat}", "") for seat in range(max(variant.seats))]
    teams = [form.get(f"team{n}", "") for n in range(variant.teams)]
    return setup.checked(rules, players, teams, name)


def setup_form(pad: Pad) -> dict[str, str]:
    now = pad.now
    players = {f"player{seat}": pad.names[person] for seat, person in enumerate(now.seats)}
    teams = {f"team{team}": name for team, name in enumerate(now.teams)}
    return (
        form_of_game(NamedGame(now.rules, now.name))
        | players
        | teams
        | {"version": str(pad.version)}
    )


def change_form(pad: Pad) -> dict[str, str]:
    """`setup_form`, with the choice of when new rules begin if there is a past to correct."""
    return setup_form(pad) | ({"since": "1"} if pad.now.hands else {})


def read_change(pad: Pad, form: Form, game: NamedGame | None = None) -> Changed | None:
    since = read_number(form.get("since", "").strip(), "a hand") if form.get("past") else None
    return setup.change(pad, read_setup(form, game), _answers(form), since)


def read_next_game(pad: Pad, form: Form, game: NamedGame | None = None) -> Changed:
    return setup.begin(pad, read_setup(form, game), _answers(form))


def _answers(form: Form) -> dict[int, int | None]:
    """Who each new name is, by its place."""
    return {
        int(field[2:]): None if text == NEWCOMER else read_number(text, "who that is")
        for field, text in form.items()
        if field in {f"is{place}" for place in range(10)}
    }


def who_is_this_page(action: str, pad: Pad, form: Form, question: WhoIsThisError) -> str:
    players = read_setup(form).players
    new = {f"is{place}": players[place] for place in question.new}
    gone = {person: pad.names[person] for person in question.gone}
    return _question_page(pad, form, action=action, new=new, gone=gone, change=None)


def preview_page(action: str, pad: Pad, form: Form, change: Changed) -> str:
    return _question_page(pad, form, action=action, new={}, gone={}, change=change)


def _question_page(pad: Pad, form: Form, **context: object) -> str:
    fields = {**form, "version": str(pad.version)}
    return render("pad/question.html", pad=pad, fields=fields, newcomer=NEWCOMER, **context)
