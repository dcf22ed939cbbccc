"""Writing words as lines of UTF-8, without making a string of each."""

import numpy as np

from segmenter.cutting.one_call import SCRATCH, SPARE, Way, find_words
from segmenter.cutting.scan import Spans
from segmenter.native.arrays import Bytes, Codes, Ints
from segmenter.native.kernel import inline, kernel
from segmenter.native.memory import from_index


@inline
def _put(output: Bytes, at: int, code: int) -> int:
    """Write a code point as UTF-8, and return the next free place."""
    out = from_index(output, at)
    if 0x800 <= code <= 0xFFFF:
        out[0], out[1], out[2] = 0xE0 | code >> 12, 0x80 | code >> 6 & 63, 0x80 | code & 63
        return at + 3
    if code < 0x80:
        out[0] = code
        return at + 1
    size = 2 if code < 0x800 else 4
    out[0] = (0xC0 if size == 2 else 0xF0) | code >> 6 * (size - 1)
    for k in range(1, size):
        out[k] = 0x80 | code >> 6 * (size - 1 - k) & 63
    return at + size


@inline
def _put_line(codes: Codes, starts: Ints, ends: Ints, delimiter: Bytes, output: Bytes, at: int) -> int:
    word, end = 0, len(ends)
    i = starts[0] if end else 0
    # One turn for each character, so that the processor never has to guess where a word ends.
    while word < end:
        at = _put(output, at, codes[np.uint64(i)])
        ended = i + 1 == ends[np.uint64(word)]
        for k in range(len(delimiter)):
            output[np.uint64(at + k)] = delimiter[k]
        word += ended
        at += len(delimiter) * (ended & (word < end))
        following = starts[np.uint64(min(word, end - 1))]
        i += 1 + (following - i - 1) * ended
    output[at] = 10
    return at + 1


@kernel
def _join(codes: Codes, spans: Spans, delimiter: Bytes, output: Bytes) -> int:
    at = 0
    for line in range(len(spans.firsts) - 1):
        first, end = spans.firsts[line], spans.firsts[line + 1]
        at = _put_line(codes, spans.starts[first:end], spans.ends[first:end], delimiter, output, at)
    return at


@kernel
def _cut_lines(way: Way, codes: Codes, delimiter: Bytes, scratch: int, output: Bytes) -> int:
    at = first = 0
    for end in range(len(codes)):
        if codes[end] == 10:
            starts, ends = find_words(way, codes[first:end], scratch)
            at, first = _put_line(codes[first:end], starts, ends, delimiter, output, at), end + 1
    return at


def join_words(codes: Codes, spans: Spans, delimiter: bytes) -> bytes:
    """One line for each sentence."""
    characters = int((spans.ends - spans.starts).sum())
    output = np.empty(4 * characters + len(delimiter) * (len(spans.starts) + 1) + len(spans.firsts), np.uint8)
    return output[: _join(codes, spans, np.frombuffer(delimiter, np.uint8), output)].tobytes()


def cut_lines(way: Way, codes: Codes, delimiter: bytes) -> bytes:
    """Cut and join each line while it is in the processor's cache, and with no need of the GIL between."""
    scratch, output = (
        np.empty(SCRATCH * len(codes) + SPARE, np.uint8),
        np.empty((4 + len(delimiter)) * len(codes), np.uint8),
    )
    return output[
        : _cut_lines(way, codes, np.frombuffer(delimiter, np.uint8), scratch.ctypes.data, output)
    ].tobytes()
