"""Reading a `str` and building a list of `str` inside a kernel, through CPython's C API.

On a short string, the cost of a call is most of the cost of segmenting. This file is what lets one
call do it all. Kernels that use it must hold the GIL. An object is handled as its address.
"""

from typing import Any

import numpy as np

from segmenter.native.arrays import Codes, Ints, Longs
from segmenter.native.kernel import Deferred, inline, intrinsic
from segmenter.native.memory import types


def _import(name: str, result: str, arguments: int) -> Any:
    return Deferred(lambda: types.ExternalFunction(name, getattr(types, result)(*[types.int64] * arguments)))


length_of = _import("PyUnicode_GetLength", "int64", 1)
copy_codes = _import("PyUnicode_AsUCS4", "int64", 4)
allocate, free = _import("PyMem_Malloc", "int64", 1), _import("PyMem_Free", "void", 1)
no_memory = _import("PyErr_NoMemory", "int64", 0)
leave_gil, take_gil = _import("PyEval_SaveThread", "int64", 0), _import("PyEval_RestoreThread", "void", 1)
_substring = _import("PyUnicode_Substring", "int64", 3)
_new_string = _import("PyUnicode_New", "int64", 2)
_new_list = _import("PyList_New", "int64", 1)
_set_item = _import("PyList_SetItem", "int32", 3)
_keep = _import("Py_IncRef", "void", 1)
_release = _import("Py_DecRef", "void", 1)


@intrinsic
def _write_code(typing: Any, address: Any, code: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        narrow = context.cast(builder, arguments[1], code, types.uint16)
        builder.store(narrow, builder.inttoptr(arguments[0], narrow.type.as_pointer()))

    return types.void(types.int64, code), build


@inline
def _word(text: int, codes: Codes, start: Any, end: int, singles: Longs) -> int:
    """A new reference to `text[start:end]`, or 0."""
    first = codes[start]
    if end - start == 1:
        if singles[first] == 0:
            singles[first] = _substring(text, start, end)
        _keep(singles[first])
        return singles[first]
    # Most others are two hanzi. Filling those in place, as C extensions do, skips a search and a copy.
    if end - start == 2 and singles[-1] and 0x100 <= first | codes[start + 1] <= 0xFFFF:
        word = _new_string(2, 0xFFFF)
        if word != 0:
            _write_code(word + singles[-1], first)
            _write_code(word + singles[-1] + 2, codes[start + 1])
        return word
    return _substring(text, start, end)


@inline
def word_list(text: int, codes: Codes, starts: Ints, ends: Ints, count: int, singles: Longs) -> int:
    """A new list of the text's words, or 0 with an exception set if memory runs out."""
    words = _new_list(count)
    for k in range(count if words != 0 else 0):
        word = _word(text, codes, np.uint32(starts[k]), ends[k], singles)
        if word == 0:
            _release(words)
            return 0
        _set_item(words, k, word)
    return words
