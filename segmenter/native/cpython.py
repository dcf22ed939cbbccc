"""Reading a `str` and building a list of `str` inside a kernel, through CPython's C API.

On a short string, the cost of a call is most of the cost of segmenting. This file is what lets one
call do it all. Kernels that use it must hold the GIL. An object is handled as its address.
"""

from typing import Any

import numpy as np

from segmenter.native.arrays import Bytes, Codes, Ints, Longs
from segmenter.native.hashing import home_slot
from segmenter.native.kernel import Deferred, inline
from segmenter.native.memory import array_at, from_index, on_stack, prefetch, types
from segmenter.native.strings import SLOT_BITS

_CHUNK, _UNKEPT = 128, -1


def _import(name: str, result: str, arguments: int) -> Any:
    return Deferred(lambda: types.ExternalFunction(name, getattr(types, result)(*[types.int64] * arguments)))


length_of = _import("PyUnicode_GetLength", "int64", 1)
copy_codes = _import("PyUnicode_AsUCS4", "int64", 4)
allocate, free = _import("PyMem_Malloc", "int64", 1), _import("PyMem_Free", "void", 1)
no_memory = _import("PyErr_NoMemory", "int64", 0)
leave_gil, take_gil = _import("PyEval_SaveThread", "int64", 0), _import("PyEval_RestoreThread", "void", 1)
list_size, item_of = _import("PyList_Size", "int64", 1), _import("PyList_GetItem", "int64", 2)
_substring = _import("PyUnicode_Substring", "int64", 3)
_new_list = _import("PyList_New", "int64", 1)
_set_item = _import("PyList_SetItem", "int32", 3)
_keep = _import("Py_IncRef", "void", 1)
_release = _import("Py_DecRef", "void", 1)


@inline
def _slot(key: int) -> Any:
    return np.uint64(2 * home_slot(key, 1 << SLOT_BITS))


@inline
def word_list(text: int, codes: Codes, starts: Ints, ends: Ints, strings: Longs) -> int:
    """A new list of the text's words, or 0 with an exception set. `codes` has two spare items.

    The time goes in waiting for memory, so the slots of many words are fetched together, and then their
    strings.
    """
    words, keys, longest = _new_list(len(ends)), on_stack(_CHUNK, np.int64), 3 * strings[-1]
    for first in range(0, len(ends) if words != 0 else 0, _CHUNK):
        size, begun, ended = (
            min(_CHUNK, len(ends) - first),
            from_index(starts, first),
            from_index(ends, first),
        )
        for k in range(size):
            near, length = from_index(codes, begun[k]), ended[k] - begun[k]
            key = near[0] + 1 | (near[1] + 1 << 21) * (length > 1) | (near[2] + 1 << 42) * (length > 2)
            keys[k] = key if length <= longest else _UNKEPT
            prefetch(strings, _slot(keys[k]))
        for k in range(size):
            prefetch(array_at(from_index(strings, _slot(keys[k]))[1], 1, np.uint8), 0)
        for k in range(size):
            slot = from_index(strings, _slot(keys[k]))
            word = slot[1]
            if slot[0] == keys[k]:
                _keep(word)
            else:
                word = _substring(text, begun[k], ended[k])
                if word == 0:
                    _release(words)
                    return 0
                if keys[k] != _UNKEPT:
                    _keep(word)
                    _release(slot[1])
                    slot[0], slot[1] = keys[k], word
            _set_item(words, first + k, word)
    return words


@inline
def chosen_items(source: int, numbers: Bytes, first: int) -> int:
    """A new list of a list's items, which are numbered from `first`; or 0."""
    items = _new_list(len(numbers))
    for k in range(len(numbers) if items != 0 else 0):
        item = item_of(source, numbers[k] - first)
        _keep(item)
        _set_item(items, k, item)
    return items
