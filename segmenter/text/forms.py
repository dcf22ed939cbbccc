"""The forms in which a character is read. The user always gets the original back."""

from pathlib import Path

import numpy as np

from segmenter.native.arrays import Codes, Longs
from segmenter.native.hashing import get, table_of
from segmenter.native.kernel import inline

# Each line names a table, and has pairs of a character and its form.
FORMS = Path(__file__).with_name("forms.txt")
# USUAL undoes radicals, compatibility ideographs and look-alike marks. SIMPLIFIED then undoes traditional and
# regional forms, and NARROW then full width.
USUAL, SIMPLIFIED, NARROW = range(3)
_BITS = 21


def form_tables() -> tuple[Longs, list[int]]:
    """A hash table from a code point to its three forms, and from a pair of simplified ones to another pair;
    and the code points that such a pair changes."""
    tables: dict[str, dict[str, str]] = {"usual": {}, "simplified": {}, "pairs": {}}
    for name, *entries in map(str.split, FORMS.read_text("utf-8").splitlines()[1:]):
        tables[name] |= {entry[: len(entry) // 2]: entry[len(entry) // 2 :] for entry in entries}
    usual, simplified, pairs = tables.values()
    narrow = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
    for character in usual.keys() | simplified.keys() | narrow.keys():
        form, pairs[character] = character, ""
        for step in (usual, simplified, narrow):
            pairs[character] += (form := step.get(form, form))
    keys, values = (np.array(list(map(_packed, side))) for side in zip(*sorted(pairs.items()), strict=True))
    return table_of(keys, values), [ord(old[old[0] == new[0]]) for old, new in pairs.items() if len(old) == 2]


def _packed(characters: str) -> int:
    return sum(ord(character) << _BITS * place for place, character in enumerate(characters))


def unpacked(values: Longs, level: int) -> Longs:
    return values >> _BITS * level & (1 << _BITS) - 1


@inline
def form_of(table: Longs, code: int, level: int) -> int:
    """For a code point that the table has."""
    return get(table, code + 1) >> _BITS * level & (1 << _BITS) - 1


@inline
def simplify_pair(table: Longs, units: Codes, first: int) -> None:
    pair = get(table, (units[first] | np.int64(units[first + 1]) << _BITS) + 1)
    if pair:
        units[first], units[first + 1] = pair & (1 << _BITS) - 1, pair >> _BITS
