"""From a kernel's Python to an object file, with Numba. Only a process that misses the cache imports this."""

import functools
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.imputils import lower_builtin
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate

from segmenter.native.entry import entry_points
from segmenter.native.vectors import define_operators

_OPTIONS = {"error_model": "numpy", "fastmath": {"contract", "nsz"}, "_nrt": False, "forceinline": True}
_SCALARS = {int: types.int64, float: types.float64, bool: types.boolean}

define_operators()


class _Unfinished(JITCodeLibrary):
    """Numba would link and optimise each step and make machine code of it, and again in each caller."""

    def _optimize_functions(self, module: Any) -> None:
        pass

    def finalize(self) -> None:
        self._finalized = True

    def linked(self) -> Any:
        """Its module, with all that it calls. Numba's routines come last, as only those in use are kept."""
        steps, routines = [self], list[Any]()
        for step in steps:
            for library in step._linking_libraries:
                if library not in (*steps, *routines):
                    (steps if isinstance(library, _Unfinished) else routines).append(library)
        for step in steps[1:]:
            self._final_module.link_in(step._final_module, preserve=True)
        for routine in routines:
            self._final_module.link_in(routine._get_module_for_linking(), preserve=True)
        self._final_module.verify()
        return self._final_module


class _Pipeline(compiler.Compiler):
    """Kernels have no closures, and no expressions on whole arrays to rewrite."""

    def define_pipelines(self) -> list[Any]:
        (passes,) = super().define_pipelines()
        unused = ("InlineClosureLikes", "InlineOverloads", "NopythonRewrites")
        passes.passes = [each for each in passes.passes if each[0].__name__ not in unused]
        passes.finalize()
        return [passes]


@functools.cache
def _lowered(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """The function as LLVM's code. This is `njit` with our options, stopped before optimisation."""
    flags, context = compiler.Flags(), cpu_target.target_context
    cpu_target.options.parse_as_flags(flags, {"nopython": True, **_OPTIONS})
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    library = _Unfinished(context.codegen(), function.__qualname__)
    return compiler.compile_extra(
        cpu_target.typing_context, context, function, arguments, None, flags, {}, library, _Pipeline
    )


def step_type(function: Callable[..., Any]) -> Any:
    class Template(AbstractTemplate):
        key = function

        def generic(self, arguments: Any, named: Any) -> Any:
            # A step is compiled for its arguments' types, and not again for each constant among them.
            return _lowered(function, tuple(map(types.unliteral, arguments))).signature

    @lower_builtin(function, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result = _lowered(function, signature.args)
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, arguments)

    return types.Function(Template)


def intrinsic_type(function: Callable[..., Any]) -> Any:
    made = numba.extending.intrinsic(prefer_literal=True)(function)
    cpu_target.typing_context.refresh()
    return cpu_target.typing_context.resolve_value_type(made)


def _type_of(kind: Any) -> Any:
    if not isinstance(kind, tuple):
        return _SCALARS.get(kind) or kind._numba_type_
    if isinstance(kind[0], str):
        return types.Array(numba.from_dtype(np.dtype(kind[0])), kind[1], "C" if kind[2] else "A")
    return types.BaseTuple.from_types(list(map(_type_of, kind[1:])), kind[0])


@functools.cache
def _announce() -> None:
    if sys.stderr and sys.stderr.isatty():
        print("segmenter: compiling for this machine, which takes a few seconds, once", file=sys.stderr)


@contextmanager
def _not_collecting() -> Iterator[None]:
    """Numba makes millions of objects, and looking for cycles among them takes a tenth of its time."""
    collects = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collects:
            gc.enable()


def compiled(
    function: Callable[..., Any], kinds: tuple[Any, ...], on_objects: bool
) -> tuple[bytes, tuple[str, ...]]:
    """The object file, and the outside symbols that it needs."""
    _announce()
    with global_compiler_lock, _not_collecting():
        result = _lowered(function, tuple(map(_type_of, kinds)))
        codegen = cpu_target.target_context.codegen()
        library = _Unfinished(codegen, "kernel")
        library.add_ir_module(entry_points(library.create_ir_module("entry"), result, on_objects))
        library.add_linking_library(result.library)
        module = library.linked()
        for value in (*module.functions, *module.global_variables):
            if not value.is_declaration and value.name not in ("enter", "resume"):
                value.linkage = "internal"
        passes, builder = codegen._module_pass_manager()
        passes.run(module, builder)
        needed = (each.name for each in module.functions if each.is_declaration)
        return codegen._tm.emit_object(module), tuple(name for name in needed if not name.startswith("llvm."))
