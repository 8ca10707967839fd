"""Bourré and Pedro, Louisiana's two card games.

Start with `new_game`. The names in `__init__.pyi` are the public API.
"""

import lazy_loader

__version__ = "0.2.0"

# Names load on first use, so that `cajun --help` does not wait for Pydantic.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
