"""The decorators of kernels. Numba is imported only when the cache lacks one that is called.

Kernels never allocate arrays: Python owns them, and small scratch space comes from the stack. That lets
them run without reference counting, and without the GIL.
"""

import functools
import importlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

from segmenter.native.cache import cached, fingerprint
from segmenter.native.loader import Loaded, platform

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, with arrays, numbers and tuples of them. It releases the GIL."""
    return cast(Function, Kernel(function))


def inline(function: Function) -> Function:
    """Compile a step that only kernels call, into each of them. It may also be an argument of a kernel."""
    return cast(Function, Step(function))


def intrinsic(function: Callable[..., Any]) -> Any:
    """Numba's `intrinsic`, which sees constant arguments as such."""
    return Deferred(lambda: compiler.intrinsic_type(function))


class Later:
    """A module that is imported when it is first used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, key: str) -> Any:
        return getattr(importlib.import_module(self._name), key)


compiler: Any = Later("segmenter.native.compiler")


class Deferred:
    """What kernels may name. Numba asks for its type only when it compiles one."""

    def __init__(self, make_type: Callable[[], Any]) -> None:
        self._make_type = make_type

    @functools.cached_property
    def _numba_type_(self) -> Any:
        return self._make_type()


class Step(Deferred):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(lambda: compiler.step_type(function))
        self.function = function

    def __repr__(self) -> str:
        return f"{self.function.__qualname__} {fingerprint(self.function.__module__)}"


class Kernel(Step):
    """A kernel `on_objects` holds the GIL. Its last argument, and its result, are objects' addresses."""

    def __init__(self, function: Callable[..., Any], on_objects: bool = False) -> None:
        super().__init__(function)
        self._on_objects, self._loaded = on_objects, dict[tuple[Any, ...], Loaded]()

    def __call__(self, *arguments: Any) -> Any:
        return self.loaded(*arguments).call(*arguments)

    def loaded(self, *arguments: Any) -> Loaded:
        """The code for arguments like these."""
        kinds = tuple(map(_kind, arguments))
        if (found := self._loaded.get(kinds)) is None:
            key = (platform(), self, kinds)
            code = cached(key, lambda: compiler.compiled(self.function, kinds, self._on_objects))
            found = self._loaded[kinds] = Loaded(code)
        return found


def _kind(value: Any) -> Any:
    """An array's item, dimensions and contiguity; a tuple's class and members; a step; or a scalar's type."""
    kind = type(value)
    if kind in (int, float, bool):
        return kind
    if isinstance(value, tuple):
        return kind, *map(_kind, value)
    if isinstance(value, Step):
        return value
    if kind is memoryview:
        return value.format, value.ndim, value.c_contiguous
    return (value.dtype.char, value.ndim, value.flags.c_contiguous) if value.ndim else type(value.item())
