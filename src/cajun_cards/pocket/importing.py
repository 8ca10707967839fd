"""Importing a worker's code quickly, since a player waits for it at each opening."""

import gc
from importlib import import_module
from types import ModuleType


def load(name: str) -> ModuleType:
    """Import a module. It changes settings of the whole interpreter, so only a worker calls it."""
    gc.disable()  # nearly all that an import makes is kept, so collections would find nothing
    try:
        from pydantic import BaseModel

        # Most models, such as FastAPI's for OpenAPI, are never used.
        BaseModel.model_config["defer_build"] = True
        return import_module(name)
    finally:
        gc.freeze()
        gc.enable()
