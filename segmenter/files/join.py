"""Writing words as lines of UTF-8, without making a string of each."""

import numpy as np

from segmenter.cutting.scan import Spans
from segmenter.native.arrays import Bytes, Codes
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


@kernel
def _join(codes: Codes, spans: Spans, delimiter: Bytes, output: Bytes) -> int:
    at = 0
    for line in range(len(spans.firsts) - 1):
        word, end = spans.firsts[line], spans.firsts[line + 1]
        i = spans.starts[word] if word < end else 0
        # One turn for each character, so that the processor never has to guess where a word ends.
        while word < end:
            at = _put(output, at, codes[np.uint64(i)])
            ended = i + 1 == spans.ends[np.uint64(word)]
            for k in range(len(delimiter)):
                output[np.uint64(at + k)] = delimiter[k]
            word += ended
            at += len(delimiter) * (ended & (word < end))
            following = spans.starts[np.uint64(min(word, end - 1))]
            i += 1 + (following - i - 1) * ended
        output[at] = 10
        at += 1
    return at


def join_words(codes: Codes, spans: Spans, delimiter: str) -> bytes:
    """One line for each sentence."""
    between = np.frombuffer(delimiter.encode(errors="surrogateescape"), np.uint8)
    characters = int((spans.ends - spans.starts).sum())
    output = np.empty(4 * characters + len(between) * (len(spans.starts) + 1) + len(spans.firsts), np.uint8)
    return output[: _join(codes, spans, between, output)].tobytes()
