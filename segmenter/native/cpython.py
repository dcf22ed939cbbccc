"""Reading a `str` and building a list of `str` inside a kernel, through CPython's C API.

On a short string, the cost of a call is most of the cost of segmenting. This file is what lets one
call do it all. Kernels that use it must hold the GIL. An object is handled as its address.
"""

import ctypes
import functools
import sys
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core.typeconv import Conversion
from numba.extending import NativeValue, box, intrinsic, models, register_model, unbox

from segmenter.native.arrays import Bytes, Codes, Ints, Longs
from segmenter.native.kernel import inline


class _Object(types.Integer):
    """A borrowed reference as an argument; a new reference, or 0 after an error, as a result."""

    def can_convert_to(self, typing: Any, other: Any) -> Any:
        return Conversion.safe if other == types.int64 else None

    can_convert_from = can_convert_to


_OBJECT = _Object("PyObject", bitwidth=64, signed=True)
register_model(_Object)(models.IntegerModel)


@unbox(_Object)
def _address(kind: Any, value: Any, call: Any) -> Any:
    return NativeValue(call.builder.ptrtoint(value, call.context.get_value_type(kind)))


@box(_Object)
def _object(kind: Any, value: Any, call: Any) -> Any:
    return call.builder.inttoptr(value, call.pyapi.pyobj)


def _import(name: str, result: Any, arguments: int) -> Any:
    return types.ExternalFunction(name, result(*[types.int64] * arguments))


_length = _import("PyUnicode_GetLength", types.int64, 1)
_copy_codes = _import("PyUnicode_AsUCS4", types.int64, 4)
_substring = _import("PyUnicode_Substring", types.int64, 3)
_new_string = _import("PyUnicode_New", types.int64, 2)
_new_list = _import("PyList_New", types.int64, 1)
_set_item = _import("PyList_SetItem", types.int32, 3)
_keep = _import("Py_IncRef", types.void, 1)
_release = _import("Py_DecRef", types.void, 1)


def _characters_at() -> int:
    """Where a two-byte string's characters start, after its header; or 0 if this Python lays it out otherwise."""
    sample = "".join(map(chr, (0x4E00, 0x9FA5)))
    content = f"{sample}\0".encode(f"utf-16-{sys.byteorder[0]}e")
    start = sys.getsizeof(sample) - len(content)
    return start if ctypes.string_at(id(sample) + start, len(content)) == content else 0


# The one-character strings made so far, by code point, and last `_characters_at()`.
# Two words in five are one character long.
_SINGLES = np.zeros(sys.maxunicode + 2, np.int64)
_SINGLES[-1] = _characters_at()


def bind(kernel: Any, *arguments: Any) -> Callable[[str], list[str]]:
    """`kernel(*arguments, singles, text)` as a function of the text, without Numba's type dispatch."""
    arguments = (*arguments, _SINGLES)
    entry = kernel.compile(_OBJECT(*map(numba.typeof, arguments), _OBJECT))
    return functools.partial(entry, *arguments)


@inline
def read_codes(text: int, codes: Codes) -> int:
    """Copy a string's code points. Returns their count, or -1 with an exception set if they do not fit."""
    if _copy_codes(text, np.int64(codes.ctypes.data), len(codes), 0) == 0:
        return -1
    return _length(text)


@intrinsic
def _write_code(typing: Any, address: Any, code: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        narrow = context.cast(builder, arguments[1], code, types.uint16)
        builder.store(narrow, builder.inttoptr(arguments[0], narrow.type.as_pointer()))

    return types.void(types.int64, code), build


@inline
def _word(text: int, units: Codes, offsets: Ints, first: Any, last: int, singles: Longs) -> int:
    """A new reference to the word from one unit to another, or 0."""
    if first == last:
        if singles[units[first]] == 0:
            singles[units[first]] = _substring(text, offsets[first], offsets[first] + 1)
        _keep(singles[units[first]])
        return singles[units[first]]
    # Most others are two hanzi. Filling those in place, as C extensions do, skips a search and a copy.
    if singles[-1] and offsets[last] == offsets[first] + 1 and 0x100 <= units[first] | units[last] <= 0xFFFF:
        word = _new_string(2, 0xFFFF)
        if word != 0:
            _write_code(word + singles[-1], units[first])
            _write_code(word + singles[-1] + 2, units[last])
        return word
    return _substring(text, offsets[first], offsets[last] + 1)


@inline
def word_list(text: int, units: Codes, offsets: Ints, labels: Bytes, scratch: Codes, singles: Longs) -> int:
    """A new list of the text's words, or 0 with an exception set if memory runs out."""
    lasts, count = scratch, 0
    for i in range(len(labels)):
        lasts[np.uint64(count)] = i
        count += i + 1 == len(labels) or labels[i + 1] != 0
    words, first = _new_list(count), np.uint32(0)
    for k in range(count if words != 0 else 0):
        word = _word(text, units, offsets, first, lasts[k], singles)
        if word == 0:
            _release(words)
            return 0
        _set_item(words, k, word)
        first = np.uint32(lasts[k] + 1)
    return words
