"""Running compiled kernels: llvmlite loads an object file, and its entry points become built-in functions."""

import ctypes
import functools
import os
from collections.abc import Callable
from typing import Any

from segmenter.errors import SegmenterError
from segmenter.native.cache import fingerprint

# An object file, and the outside symbols that it needs.
Code = tuple[Any, tuple[str, ...]]

_ANY_ARGUMENTS, _ONE_ARGUMENT = 1, 8
_NUMBA_SETTINGS = ("BOUNDSCHECK", "CPU_FEATURES", "CPU_NAME", "ENABLE_AVX", "LOOP_VECTORIZE", "OPT")
_new_function = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p)(
    ("PyCFunction_NewEx", ctypes.pythonapi)
)


class _Method(ctypes.Structure):
    """CPython's PyMethodDef."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("code", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


@functools.cache
def platform() -> tuple[Any, ...]:
    """All that decides a kernel's code, besides its source and the types of its arguments."""
    import llvmlite.binding as llvm

    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
        raise SegmenterError("NUMBA_DISABLE_JIT is set, but these kernels run only when compiled; unset it")
    settings = [os.environ.get(f"NUMBA_{name}") for name in _NUMBA_SETTINGS]
    processor = llvm.get_process_triple(), llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    # For a generic processor, the code is the same wherever it is made.
    return (
        processor[:1] if os.environ.get("NUMBA_CPU_NAME") == "generic" else processor,
        settings,
        fingerprint("segmenter.native.compiler"),
    )


class Loaded:
    """One kernel's machine code. It is never unloaded, since its functions hold no reference to it."""

    def __init__(self, code: Code) -> None:
        import llvmlite.binding as llvm

        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        machine = llvm.Target.from_default_triple().create_target_machine()
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
        if not all(map(llvm.address_of_symbol, code[1])):
            import numba  # noqa: F401 (it brings in the symbols of a vector maths library, if there is one)
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(bytes(code[0])))
        self._engine.finalize_object()
        self._enter, self._resume = (
            _Method(b"kernel", self._engine.get_function_address(name), flags)
            for name, flags in (("enter", _ANY_ARGUMENTS), ("resume", _ONE_ARGUMENT))
        )
        self.call = _new_function(ctypes.addressof(self._enter), None, None)
        self.code = code
        _loaded.append(self)

    def bound(self, *arguments: Any, keeping: Any = None) -> Callable[[Any], Any]:
        """A kernel on objects as a function of its last argument. The others are unpacked once, here.

        `keeping` is an object that it knows only by its address, and that must live as long.
        """
        return _new_function(
            ctypes.addressof(self._resume), (self.call(*arguments, 0), arguments, keeping), None
        )


_loaded: list[Loaded] = []
