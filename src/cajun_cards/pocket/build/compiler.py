"""The program that compiles the expert's kernels to an object file of WebAssembly.

It makes a search of each game, and keeps the LLVM IR that Numba writes for it, before anything
has been done to that for this machine's processor. It alters Numba, so it has its own process.
"""

import os
import sys
from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numba
from llvmlite import binding as llvm
from numba.core.codegen import CPUCodeLibrary

from cajun_cards.bots.expert import Expert, simd
from cajun_cards.bots.jit import kernels, native, wasm
from cajun_cards.pocket.build import twister

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
"""Safari 16.4 has these, and no relaxed SIMD."""
_TILES = 4
"""A running sum then takes eight registers of 128 bits, of the 16 that x86 has."""
_IMPORTS = {"exp", "log"}
"""All that the kernels may take from Pyodide's C library."""


def compile_kernels() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(cpu="mvp", features=_FEATURES, opt=3, reloc="pic")
    module = llvm.parse_assembly(twister.STATE)
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    add = CPUCodeLibrary.add_ir_module

    def keep(library: Any, written: Any) -> None:
        ours = copy(written)
        ours.triple, ours.data_layout = module.triple, module.data_layout
        module.link_in(llvm.parse_assembly(str(ours)))
        add(library, written)  # type: ignore[no-untyped-call]

    with patch.object(CPUCodeLibrary, "add_ir_module", keep):
        exports = _compile_searches()
        _link_twister(module)
    for value in _values(module):
        if value.name in exports:
            value.name = exports[value.name]
        elif not value.is_declaration:
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    wanted = {value.name for value in _values(module) if value.is_declaration}
    if missing := {name for name in wanted - _IMPORTS if not name.startswith("llvm.")}:
        sys.exit(f"The kernels need what a browser does not have: {', '.join(sorted(missing))}")
    return bytes(machine.emit_object(module))


def _values(module: Any) -> list[Any]:
    return [*module.functions, *module.global_variables]


def _compile_searches() -> dict[str, str]:
    """Search each game, and give the library's symbol for Numba's name of each kernel called."""
    exports = {}

    def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
        native.register_marked()
        compiled: Any = numba.njit(**native.OPTIONS)(function)

        def call(*arguments: Any) -> Any:
            result = compiled(*arguments)
            (overload,) = compiled.overloads.values()
            exports[overload.fndesc.mangled_name] = wasm.symbol(function, arguments)
            return result

        return call

    with patch.object(kernels, "kernel", kernel), patch.object(simd, "TILES", _TILES):
        Expert(0).warm_up()
    return exports


def _link_twister(module: Any) -> None:
    state: Any = numba.types.CPointer(numba.uint32)  # type: ignore[no-untyped-call]
    for function, signature in (
        (twister.numba_rnd_init, numba.void(state, numba.uint32)),
        (twister.numba_rnd_shuffle, numba.void(state)),
    ):
        name = numba.cfunc(signature, error_model="numpy")(function).native_name
        # The linker joins a declaration to its definition only if they are in different modules.
        arguments = ", ".join(["ptr %state", "i32 %seed"][: len(signature.args)])
        bridge = llvm.parse_assembly(f"""
            declare void @"{name}"({arguments})
            define void @{function.__name__}({arguments}) {{
              call void @"{name}"({arguments})
              ret void
            }}""")
        module.link_in(bridge)


if __name__ == "__main__":
    os.environ["NUMBA_OPT"] = "0"  # the native code runs only once; Numba rereads this
    Path(sys.argv[1]).write_bytes(compile_kernels())
