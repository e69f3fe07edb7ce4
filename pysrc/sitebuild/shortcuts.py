"""Spares the page's Python some of its start-up. bundles.py runs it before anything else.

None of these changes what any code gives. They lean on the interpreter's internals, which is safe
only because the site ships the very interpreter that built it.
"""

import gc
import marshal
import sys
from importlib import import_module
from types import ModuleType
from typing import Any


def _use_compiled_patterns() -> None:
    """Over a hundred regular expressions are compiled at start-up, by a compiler in Python."""
    patterns = import_module("sitecustomize").PATTERNS
    engine = import_module("_sre")
    compiler: Any = import_module("re._compiler")
    compile_afresh = compiler.compile

    def compile_(pattern: object, flags: int = 0) -> object:
        known = patterns.pop((pattern, flags), None)
        return engine.compile(*marshal.loads(known)) if known else compile_afresh(pattern, flags)

    compiler.compile = compile_


def _put_off(name: str) -> None:
    """Stand in for a module until something is read from it."""
    stand_in = sys.modules[name] = ModuleType(name)

    def read(attribute: str) -> object:
        if attribute.startswith("__"):  # the import system, looking the module over
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(import_module(name), attribute)

    vars(stand_in)["__getattr__"] = read


gc.disable()  # start-up keeps nearly all that it makes; worker-load.js turns this on again
_put_off("_colorize")  # start-up imports it, but reads nothing from it
_use_compiled_patterns()
