"""A code is never cut: an identifier, a model's name or a formula, such as user_name, B12, C++ or H₂O."""

from segmenter.cutting.rules.numbers import narrow
from segmenter.native.arrays import Array, Bytes, Codes
from segmenter.native.kernel import inline
from segmenter.text.batch import FREE, JOIN, SPLIT
from segmenter.text.properties import DIGIT, LATIN, RAISED

_LOW_LINE, _HYPHEN, _AND, _DOT, _PLUS, _SHARP, _OPEN, _CLOSE = map(ord, "_-&.+#()")
_PLAIN = LATIN | DIGIT


@inline
def _flags_at(flags: Array, gaps: Bytes, i: int) -> int:
    """Those of unit i, or none if it is parted from the unit before it."""
    return flags[i] if i < len(flags) and gaps[i] != SPLIT else 0


@inline
def _code_at(units: Codes, gaps: Bytes, i: int) -> int:
    return narrow(units[i]) if i < len(units) and gaps[i] != SPLIT else 0


@inline
def _taken(units: Codes, flags: Array, gaps: Bytes, i: int, lettered: bool) -> int:
    """How many units from unit i on belong to the code before them."""
    code, after = _code_at(units, gaps, i), _code_at(units, gaps, i + 1)
    if code == _LOW_LINE or _flags_at(flags, gaps, i) & (_PLAIN | RAISED) or (code and gaps[i] == JOIN):
        return 1
    if lettered and _flags_at(flags, gaps, i + 1) & _PLAIN:
        # A capital after a dot starts a sentence, except among initials.
        initials = _code_at(units, gaps, i + 2) == _DOT or (i > 1 and units[i - 2] == _DOT)
        if code in (_HYPHEN, _AND) or (code == _DOT and (initials or not 65 <= after <= 90)):
            return 2
    if lettered and code == _OPEN:
        end = i + 1
        while end < i + 8 and _flags_at(flags, gaps, end) & (_PLAIN | RAISED):
            end += 1
        if _code_at(units, gaps, end) == _CLOSE and _flags_at(flags, gaps, end + 1) & RAISED:
            return end + 2 - i
    if flags[i - 1] & LATIN and code == after == _PLUS:
        return 2
    return int(code == _SHARP and narrow(units[i - 1]) | 32 in (99, 102) and gaps[i - 1] != JOIN)  # C#, F#


@inline
def mark_codes(units: Codes, flags: Array, gaps: Bytes) -> None:
    first = 0
    while first < len(units):
        if flags[first] & _PLAIN == 0 and narrow(units[first]) != _LOW_LINE:
            first += 1
            continue
        # Between a number and its unit of measure, as in 5km, the model decides.
        end, unit, seen = first + 1, -1, flags[first]
        while end < len(units):
            taken, code = _taken(units, flags, gaps, end, seen & LATIN != 0), narrow(units[end])
            if taken == 0:
                break
            if flags[end] & LATIN and seen & LATIN == 0 and flags[first] & DIGIT and code >= 97:
                unit = end
            elif flags[end] & DIGIT or code == _LOW_LINE:
                unit = -1
            seen, end = seen | flags[end], end + taken
        for i in range(first + 1, end if seen & _PLAIN else 0):
            gaps[i] = FREE if i == unit and gaps[i] == FREE else JOIN
        first = end
