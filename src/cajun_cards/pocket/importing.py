"""Importing a worker's code quickly, since a player waits for it at each opening."""

import gc
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

_LIBRARIES = str(Path(__file__).parents[2])


def load(*names: str) -> ModuleType:
    """Import modules, and give the last. Only a worker calls it: it changes the interpreter."""
    gc.disable()  # nearly all that an import makes is kept, so collections would find nothing
    try:
        from pydantic import BaseModel

        # Most models, such as FastAPI's for OpenAPI, are never used.
        BaseModel.model_config["defer_build"] = True
        return [import_module(name) for name in names][-1]
    finally:
        gc.freeze()
        gc.enable()
        if sys.platform == "emscripten":  # anywhere else, these would be real files
            _delete_imported()


def _delete_imported() -> None:
    """Delete the compiled files of the modules that are loaded, since files take memory here."""
    for module in list(sys.modules.values()):
        file = getattr(module, "__dict__", {}).get("__file__") or ""
        if file.startswith(_LIBRARIES) and file.endswith((".pyc", ".so")):
            Path(file).unlink(missing_ok=True)
