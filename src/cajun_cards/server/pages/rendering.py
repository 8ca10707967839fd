"""The templates, with everything put into them escaped."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

TABLE_SCRIPTS = sorted(path.name for path in Path(__file__).parents[1].glob("static/table/*.js"))
"""Named in a page, so that a weak signal fetches them together and not one import at a time."""

_TEMPLATES = Environment(
    loader=PackageLoader("cajun_cards.server"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **context: object) -> str:
    return _TEMPLATES.get_template(template).render(context)
