"""The preset that an address names."""

from typing import Annotated

from fastapi import Depends

from cajun_cards.games.registry import PRESETS
from cajun_cards.site.common.errors import PageError


async def _preset(preset: str) -> str:
    if preset.lower() not in PRESETS:
        raise PageError(404, "We don't know that game", "The home page lists the ones we play.")
    return preset.lower()


ThePreset = Annotated[str, Depends(_preset)]
