"""A number is never cut: decimals, separators, exponents, percentages, dates, times and versions."""

from segmenter.native.arrays import Array, Bytes, Codes
from segmenter.native.kernel import inline
from segmenter.text.batch import JOIN, SPLIT
from segmenter.text.properties import DIGIT

_POINT, _COMMA, _COLON, _SLASH, _HYPHEN, _PLUS, _PERCENT, _PER_MILLE, _E = map(ord, ".,:/-+%‰e")
_WIDE = ord("！") - ord("!")


@inline
def narrow(code: int) -> int:
    return code - _WIDE if 0xFF01 <= code <= 0xFF5E else code


@inline
def _plain(units: Codes, gaps: Bytes, i: int) -> int:
    """Unit i in half width and lower case, or 0 if it is parted from the unit before it."""
    code = 0 if i >= len(units) or gaps[i] == SPLIT else narrow(units[i])
    return code + 32 if 65 <= code <= 90 else code


@inline
def _digits_end(flags: Array, gaps: Bytes, i: int) -> int:
    while i < len(flags) and flags[i] & DIGIT and gaps[i] != SPLIT:
        i += 1
    return i


@inline
def _next_group_end(units: Codes, flags: Array, gaps: Bytes, start: int, end: int, dashed: bool) -> int:
    """Where the number ends if it takes in the separator at `end` and the digits after it; else `end`."""
    separator, after = _plain(units, gaps, end), end + 1
    if separator == _E and (_plain(units, gaps, after) == _HYPHEN or _plain(units, gaps, after) == _PLUS):
        after += 1
    further = _digits_end(flags, gaps, after)
    digits = further - after
    if separator == 0 or digits == 0:
        return end
    wide = units[end] > 0xFF00
    if separator == _COMMA:
        # A Chinese comma between half-width numbers parts a list.
        joins = digits == 3 and end - start <= 3 and (not wide or units[after] > 0xFF00)
    elif separator == _COLON:
        joins = digits == 2 or not wide
    elif separator == _HYPHEN:
        # Three groups, or a year and a month, are a date. Two others are a range.
        third = (
            _plain(units, gaps, further) == _HYPHEN and _digits_end(flags, gaps, further + 1) > further + 1
        )
        joins = dashed or third or (end - start == 4 and digits == 2)
    else:
        joins = (separator == _POINT) | (separator == _SLASH) | (separator == _E)
    return further if joins else end


@inline
def mark_numbers(units: Codes, flags: Array, gaps: Bytes) -> None:
    first = 0
    while first < len(units):
        if flags[first] & DIGIT == 0:
            first += 1
            continue
        start, end, dashed = first, _digits_end(flags, gaps, first + 1), False
        while True:
            further = _next_group_end(units, flags, gaps, start, end, dashed)
            if further == end:
                break
            start, end, dashed = end + 1, further, _plain(units, gaps, end) == _HYPHEN
        if _plain(units, gaps, end) == _PERCENT or _plain(units, gaps, end) == _PER_MILLE:
            end += 1
        for i in range(first + 1, end):
            gaps[i] = JOIN
        first = end
