"""A URL or an e-mail address is one word. It ends where its ASCII ends, less any closing punctuation."""

import string

import numpy as np

from segmenter.native.arrays import Bytes, Codes
from segmenter.native.kernel import inline
from segmenter.text.batch import JOIN, SPLIT

_SCHEME, _HOST, _MAILBOX, _PATH, _ENDING, _ALPHANUMERIC = (1 << bit for bit in range(6))
_MEMBERS = {
    _SCHEME: string.ascii_letters,
    _HOST: string.ascii_letters + string.digits + ".-",
    _MAILBOX: string.ascii_letters + string.digits + ".-_+%",
    _PATH: string.ascii_letters + string.digits + "-._~:/?#[]@!$&'()*+,;=%|",
    _ENDING: string.ascii_letters + string.digits + "/=_-#&%+~)]",
    _ALPHANUMERIC: string.ascii_letters + string.digits,
}
_CLASSES = np.array(
    [sum(bit for bit in _MEMBERS if chr(code) in _MEMBERS[bit]) for code in range(128)], np.uint8
)
_DOT, _COLON, _SLASH, _AT, _QUERY = map(ord, ".:/@?")
_ROUND_OPEN, _ROUND_CLOSE, _SQUARE_OPEN, _SQUARE_CLOSE = map(ord, "()[]")
# A host with no scheme is known by its first or last label. Labels are compared as base-256 numbers.
_WWW = int.from_bytes(b"www")
_LOCAL = int.from_bytes(b"localhost"[-7:])
_ENDINGS = np.array([int.from_bytes(name) for name in b"com org net edu gov cn hk tw io".split()])


@inline
def _is(code: int, kind: int) -> bool:
    return code < 128 and _CLASSES[code] & kind != 0


@inline
def _unit(units: Codes, gaps: Bytes, i: int) -> int:
    """Unit i, or 0 if it is parted from the unit before it."""
    return units[i] if i < len(units) and gaps[i] != SPLIT else 0


@inline
def _run_start(units: Codes, gaps: Bytes, floor: int, i: int, kind: int) -> int:
    """The first letter or digit of the run of one kind that ends before unit i."""
    start = i
    while i > floor and gaps[i] != SPLIT and _is(units[i - 1], kind):
        i -= 1
        if _is(units[i], _ALPHANUMERIC):
            start = i
    return start


@inline
def _host_end(units: Codes, gaps: Bytes, i: int) -> tuple[int, int, bool]:
    """For the host name that runs on from unit i: its end, its run's end, and whether it has a dot."""
    end, dot, dotted = i, False, False
    while _is(_unit(units, gaps, i), _HOST):
        dot |= units[i] == _DOT
        i += 1
        if _is(units[i - 1], _ALPHANUMERIC):
            end, dotted = i, dot
    return end, i, dotted


@inline
def _path_end(units: Codes, gaps: Bytes, i: int) -> int:
    end, depth = i, 0
    while _is(_unit(units, gaps, i), _PATH):
        depth += (units[i] == _ROUND_OPEN) | (units[i] == _SQUARE_OPEN)
        depth -= (units[i] == _ROUND_CLOSE) | (units[i] == _SQUARE_CLOSE)
        if depth < 0:
            break
        i += 1
        if _is(units[i - 1], _ENDING):
            end = i
    return end


@inline
def _looks_like_host(units: Codes, start: int, end: int, has_path: bool, port: bool) -> bool:
    """By its labels; or four numbers, with a path; or any dotted name, with a port."""
    label, dots, numeric = 0, 0, True
    for i in range(start, end):
        dots, numeric = dots + (units[i] == _DOT), numeric & (units[i] <= 57)
        if units[i] != _DOT:
            label = min(label, 1 << 32) << 8 | units[i] | 32
        elif label == _WWW and i == start + 3:
            return True
        else:
            label = 0
    known = has_path and dots == 3 if numeric else port
    for ending in _ENDINGS:
        known |= label == ending
    return known


@inline
def _address_at(units: Codes, gaps: Bytes, floor: int, mark: int) -> tuple[int, int, int]:
    """The start and end of the address around a `.`, `:` or `@` (equal if none), and where to look next."""
    if units[mark] == _COLON:
        if 48 <= _unit(units, gaps, mark + 1) <= 57:
            start, name = _run_start(units, gaps, floor, mark, _HOST), 0
            for i in range(max(start, mark - 7), mark):
                name = name << 8 | units[i]
            if name == _LOCAL and mark - start == 9:
                return start, _path_end(units, gaps, mark), mark + 1
        if _unit(units, gaps, mark + 1) == _SLASH and _unit(units, gaps, mark + 2) == _SLASH:
            start = _run_start(units, gaps, floor, mark, _SCHEME)
            if start < mark:
                return start, _path_end(units, gaps, mark + 1), mark + 1
    elif units[mark] == _AT:
        end, _, dotted = _host_end(units, gaps, mark + 1)
        start = _run_start(units, gaps, floor, mark, _MAILBOX)
        if dotted and start < mark:
            return start, end, mark + 1
    else:
        end, run_end, _ = _host_end(units, gaps, mark + 1)
        start = _run_start(units, gaps, floor, mark, _HOST)
        after = _unit(units, gaps, run_end)
        in_mailbox = after == _AT or _is(after, _MAILBOX)
        port = after == _COLON and 48 <= _unit(units, gaps, end + 1) <= 57
        has_path = end == run_end and ((after == _SLASH) | (after == _QUERY) | port)
        if start < mark < end - 1 and not in_mailbox and _looks_like_host(units, start, end, has_path, port):
            return start, _path_end(units, gaps, end) if has_path else end, run_end
        return mark, mark, run_end
    return mark, mark, mark + 1


@inline
def mark_addresses(units: Codes, gaps: Bytes) -> None:
    """Runs after the other rules, and grows to take in whatever they joined to either end."""
    i = floor = 0
    while i < len(units):
        if not ((units[i] == _DOT) | (units[i] == _COLON) | (units[i] == _AT)):
            i += 1
            continue
        start, end, i = _address_at(units, gaps, floor, i)
        if start == end:
            continue
        while gaps[start] == JOIN:
            start -= 1
        while end < len(units) and gaps[end] == JOIN:
            end += 1
        gaps[start] = SPLIT
        for inner in range(start + 1, end):
            gaps[inner] = JOIN
        if end < len(units):
            gaps[end] = SPLIT
        i, floor = max(i, end), end
