"""The user's words as the tables that `rules.user_words` reads. More can be added at little cost."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate

import numpy as np

from segmenter.cutting.rules.user_words import (
    BANNED,
    FORCED,
    KIND_BITS,
    LONGEST_SPLIT,
    PAIRS,
    WEIGHED,
    Words,
    key_of,
    pair_of,
)
from segmenter.errors import SegmenterError
from segmenter.formats.word_list import Banned, Entry, Weighed
from segmenter.native.arrays import Codes, Longs, pack
from segmenter.native.hashing import KEY, ROOT, VALUE, edge, find, new_table, table_of
from segmenter.native.kernel import inline, kernel
from segmenter.text.forms import NARROW
from segmenter.text.phrases import phrase_keys
from segmenter.text.properties import INVISIBLE, UNUSUAL, character_tables

Cut = Callable[[str], list[str]]


class UserTrie:
    """Under the `rules`, a word matches in any script and width, and a split only amends the model."""

    def __init__(self, rules: bool, counts: Longs | None = None, total: int = 1) -> None:
        unusual, self._rules = UNUSUAL << NARROW if rules else 0, rules
        counts, pairs = new_table(0) if counts is None else counts, np.zeros((2, PAIRS // 8), np.uint8)
        self.words = Words(new_table(0), pairs, counts, math.log(total), *character_tables(), unusual)
        self.forces = self.amends = False
        self._added: list[tuple[Codes, Longs, Longs]] = []
        self._size = 0

    def add(self, entries: Iterable[Entry], cut: Cut) -> None:
        """Of two entries for one string, the later holds. `cut` finds where to split a banned word."""
        values: dict[str, int] = {}
        for entry in entries:
            if isinstance(entry, str):
                values[entry] = FORCED
            elif isinstance(entry, Weighed):
                values[entry.word] = WEIGHED | min(entry.frequency, 1 << 60) << KIND_BITS
            elif isinstance(entry, Banned):
                values[entry.word] = BANNED | _cuts(_parts_of(entry.word[:LONGEST_SPLIT], cut))
            else:
                values["".join(entry)] = (BANNED if self._rules and len(entry) > 1 else FORCED) | _cuts(entry)
        added = (*pack(list(values)), np.fromiter(values.values(), np.int64, len(values)))
        self._added.append(added)
        self._size += len(added[0])
        # A table that is full is replaced whole, since other threads may be reading it.
        words, waiting = self.words, [added]
        if 2 * self._size > len(words.trie):
            words, waiting = words._replace(trie=new_table(max(self._size, len(words.trie)))), self._added
        for each in waiting:
            _insert(words, *each)
        forced = added[2] & 3 == FORCED
        self.words, self.forces, self.amends = (
            words,
            self.forces or bool(forced.any()),
            self.amends or not forced.all(),
        )

    def keys(self, units: Codes) -> Codes:
        """The units as the trie spells them."""
        keys = np.empty_like(units)
        _keys(self.words, units, keys)
        return keys


def count_table(frequencies: Mapping[str, int]) -> tuple[Longs, int]:
    """A dictionary's frequencies as `Words.counts`, and their total."""
    units, bounds = pack(list(frequencies))
    keys, rows = np.unique(phrase_keys(UserTrie(True).keys(units), bounds), return_inverse=True)
    counts = np.bincount(rows, np.minimum(np.fromiter(frequencies.values(), float), 2**40)).astype(np.int64)
    return table_of(keys, counts), int(counts.sum())


def _parts_of(word: str, cut: Cut) -> list[str]:
    """How to split a banned word: where the model then finds the fewest words, and nearest the middle."""
    splits = [
        cut(word[:k]) + cut(word[k:])
        for k in sorted(range(1, len(word)), key=lambda k: abs(2 * k - len(word) - 0.5))
    ]
    return min(splits, key=len, default=[word])


def _cuts(parts: Sequence[str]) -> int:
    places = list(accumulate(len(part.replace(" ", "")) for part in parts))[:-1]
    if places and places[-1] > LONGEST_SPLIT:
        raise SegmenterError(
            f"'{parts[0][:10]}…': a forced split must lie in the first {LONGEST_SPLIT} characters"
        )
    return sum(1 << (KIND_BITS + place) for place in set(places))


@kernel
def _insert(words: Words, codes: Codes, bounds: Longs, values: Longs) -> None:
    for word, value in enumerate(values):
        node, units, head = ROOT, 0, 0
        for code in codes[bounds[word] : bounds[word + 1]]:
            if words.unusual and units and words.properties[code] & INVISIBLE:
                continue
            key = key_of(words, code)
            link = edge(node, key)
            node = find(words.trie, link)
            words.trie[node, KEY] = link
            if code != 32:
                head = _note(words, units - 1, head, key) if 0 < units < 3 else key
                units += 1
        if units == 2:
            _note(words, 1, head, 0)
        if node != ROOT:
            words.trie[node, VALUE] = value


@inline
def _note(words: Words, row: int, first: int, second: int) -> int:
    pair = int(np.int64(pair_of(first, second)))
    words.pairs[row, pair >> 3] |= 1 << (pair & 7)
    return pair


@kernel
def _keys(words: Words, units: Codes, keys: Codes) -> None:
    for i, unit in enumerate(units):
        keys[i] = key_of(words, unit)
