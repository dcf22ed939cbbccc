"""The project's Numba options, and where compiled kernels are kept.

Kernels never allocate: Python owns every array, and small scratch space comes from the stack. That
lets them run without reference counting, and without the GIL.
"""

import functools
import hashlib
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
from numba.core.compiler_lock import global_compiler_lock

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent
_OPTIONS = {"error_model": "numpy", "fastmath": {"contract", "nsz"}, "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL."""
    return _cached(function, nogil=True)


@functools.cache
def specialised(function: Any, **steps: Any) -> Any:
    """Compile a function that holds the GIL, with some of its global names standing for the given steps."""
    copy = FunctionType(function.__code__, function.__globals__ | steps)
    return _cached(copy, [step.py_func.__module__ for step in steps.values()])


def inline(function: Function) -> Function:
    """Compile a step that only kernels call, into each of them."""
    dispatcher = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    # Numba would compile it again for each constant that it is passed, such as a counter's first value.
    typed = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: typed(tuple(map(numba.types.unliteral, args)), kws)
    return cast(Function, dispatcher)


def _cached(function: Function, also: Sequence[str] = (), **options: bool) -> Function:
    dispatcher = numba.njit(**_OPTIONS, **options)(function)
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (never raises)
    name = "-".join(map(_fingerprint, [function.__module__, *also]))
    with global_compiler_lock:  # The folder is one setting for the whole process.
        chosen = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = str(Path(chosen or home, "segmenter", name))
        try:
            dispatcher.enable_caching()
        except RuntimeError:
            pass  # No folder is writable, so each process compiles for itself.
        finally:
            numba.config.CACHE_DIR = chosen
    return cast(Function, dispatcher)


@functools.cache
def _fingerprint(module: str) -> str:
    """A digest of a module and of all that it imports from this package.

    Numba's own cache misses a change to a callee in another file, and would run the old code.
    """
    path = _PACKAGE.joinpath(*module.split(".")[1:])
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    source = path.read_bytes() if path.exists() else b""
    imports = re.findall(rb"^from (segmenter\.[\w.]+) import", source, re.MULTILINE)
    inherited = "".join(_fingerprint(name.decode()) for name in imports)
    return hashlib.sha256(source + inherited.encode()).hexdigest()[:16]
