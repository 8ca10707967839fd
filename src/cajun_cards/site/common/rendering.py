"""The templates, with everything put into them escaped."""

from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from cajun_cards.site.common.alone import is_alone
from cajun_cards.site.common.assets import BOOT_SCRIPT, PACKAGE, asset

_TEMPLATES = Environment(
    # A template goes by its feature's folder, whether that is the site's or a host's.
    loader=PrefixLoader(
        {one.parent.name: FileSystemLoader(one) for one in PACKAGE.glob("*/*/templates")}
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(asset=asset, boot_script=BOOT_SCRIPT, is_alone=is_alone)


def render(template: str, **context: object) -> str:
    return _TEMPLATES.get_template(template).render(context)


def message_page(title: str, text: str, offer: tuple[str, str] | None = None) -> str:
    return render("common/message.html", title=title, text=text, offer=offer)


def move_page(path: str, error: str = "") -> str:
    """The page that a "move to another device" link opens, for a table, a pad or a record."""
    return render("common/move.html", path=path, error=error)
