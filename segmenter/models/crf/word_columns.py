"""What the templates of `pos` read of a word.

A string is known by a hash of its symbols, so any has a value.
"""

from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from segmenter.formats.model_file import Arrays
from segmenter.models.columns import Range
from segmenter.native.arrays import Array, Bytes, Codes, Ints, Longs, pack
from segmenter.native.hashing import Index, get
from segmenter.native.kernel import inline, kernel
from segmenter.text.alphabet import END, START, TYPES, Alphabet
from segmenter.text.batch import Batch, Spelled
from segmenter.text.phrases import extended
from segmenter.text.tokens import token_code

# These are fixed by the model file's version. The values up to END stand beyond a sentence's ends.
_HASHES, _TAG_HASHES, _LONGEST, _FIRST = 1 << 29, 1 << 15, 6, END + 1
_SIZES = {
    **dict.fromkeys(["word", "prefix2", "suffix2"], _HASHES),
    **dict.fromkeys(["prefix1", "suffix1"], 1 << 16),
    **dict.fromkeys(["listed", "listed.prefix1", "listed.suffix1", "listed.suffix2"], _TAG_HASHES + 1),
    "length": _LONGEST + 1,
    "shape": 4 << TYPES,
}
WIDTH = len(_SIZES)


class Lookup(NamedTuple):
    symbols: Array  # (code points,)
    types: Bytes
    rows: Longs  # from a listed word's hash to its row of `tags`
    tags: Array  # a hash of each listed word's tag, from 1; row 0 has 0


class WordColumns:
    def __init__(self, alphabet: Alphabet, keys: Longs, tags: Array) -> None:
        self.alphabet, self.keys = alphabet, keys
        self.ranges = {name: Range(size + _FIRST, START, END) for name, size in _SIZES.items()}
        self.lookup = Lookup(alphabet.table, alphabet.types, Index(keys).table, np.append(np.uint16(0), tags))

    def with_listed(self, listed: Mapping[str, str]) -> "WordColumns":
        hashes = self._values(*pack(list(listed)))[:, 0] - _FIRST
        tags = np.array([token_code(tag) % _TAG_HASHES + 1 for tag in listed.values()], np.uint16)
        keys, first = np.unique(np.append(hashes, self.keys), return_index=True)
        return WordColumns(self.alphabet, keys.astype(np.int64), np.append(tags, self.lookup.tags[1:])[first])

    def read(self, batch: Batch) -> Ints:
        """(N, C), in the order of `ranges`."""
        assert isinstance(batch, Spelled)
        return self._values(batch.codes, batch.bounds)

    def _values(self, codes: Codes, bounds: Longs) -> Ints:
        values = np.empty((len(bounds) - 1, WIDTH), np.int32)
        _describe_all(self.lookup, codes, bounds, values)
        return values

    def to_arrays(self) -> dict[str, Array]:
        return self.alphabet.to_arrays() | {"listed.keys": self.keys, "listed.tags": self.lookup.tags[1:]}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        keys = arrays.take_keys("listed.keys", below=_HASHES)
        return cls(
            Alphabet.from_arrays(arrays),
            keys,
            arrays.take("listed.tags", np.uint16, keys.shape, _TAG_HASHES + 1),
        )


@inline
def _hash(lookup: Lookup, codes: Codes) -> int:
    key = 0
    for code in codes:
        key = extended(key, lookup.symbols[code])
    return key & _HASHES - 1


@inline
def describe(lookup: Lookup, codes: Codes, row: Ints) -> None:
    """Fill one word's columns.

    Its shape is its characters' types, and whether it repeats one, as 看看 does.
    """
    shape = 0
    for i, code in enumerate(codes):
        shape |= 4 << lookup.types[lookup.symbols[code]]
        shape |= (i >= 1 and code == codes[i - 1]) | (i >= 2 and code == codes[i - 2]) << 1
    word, last_two = _hash(lookup, codes), _hash(lookup, codes[-2:])
    row[0], row[1], row[2] = word, _hash(lookup, codes[:2]), last_two
    row[3], row[4] = (lookup.symbols[codes[0]], lookup.symbols[codes[-1]]) if len(codes) else (0, 0)
    for k, key in enumerate((word, _hash(lookup, codes[:1]), _hash(lookup, codes[-1:]), last_two)):
        row[5 + k] = lookup.tags[get(lookup.rows, key + 1)]
    row[9], row[10] = min(len(codes), _LONGEST), shape
    for k in range(WIDTH):
        row[k] += _FIRST


@kernel
def _describe_all(lookup: Lookup, codes: Codes, bounds: Longs, values: Ints) -> None:
    for word in range(len(values)):
        describe(lookup, codes[bounds[word] : bounds[word + 1]], values[word])
