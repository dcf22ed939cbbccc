"""Tries of words: building the user's, and finding every word of one inside stretches of text."""

from collections.abc import Callable, Sequence
from itertools import accumulate

import numpy as np

from segmenter.arrays import Array, Longs
from segmenter.errors import SegmenterError
from segmenter.formats.word_list import Banned, Entry
from segmenter.native.hashing import KEY, ROOT, VALUE, build_trie, edge, find
from segmenter.native.kernel import kernel
from segmenter.text.batch import pack
from segmenter.text.rules.user_words import BANNED, FIRST_CUT, FORCED, LONGEST_SPLIT


def user_trie(entries: Sequence[Entry], cut: Callable[[str], list[str]]) -> Longs:
    """The trie that `rules.user_words` reads. Of two entries for one string, the later holds."""
    values: dict[str, int] = {}
    for entry in entries:
        if isinstance(entry, str):
            values[entry] = FORCED
        elif isinstance(entry, Banned):
            values[entry.word] = BANNED | _cuts(parts_of(entry.word[:LONGEST_SPLIT], cut))
        else:
            values["".join(entry)] = FORCED | _cuts(entry)
    return build_trie(*pack(list(values)), np.fromiter(values.values(), np.int64, len(values)))


def parts_of(word: str, cut: Callable[[str], list[str]]) -> list[str]:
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
    return sum(1 << (FIRST_CUT + place) for place in set(places))


@kernel
def _find_words(trie: Longs, wanted: int, symbols: Array, bounds: Longs, found: Longs) -> int:
    """Write as many (start, end) pairs as fit, and return how many there are."""
    count = 0
    for stretch in range(len(bounds) - 1):
        for start in range(bounds[stretch], bounds[stretch + 1]):
            node = ROOT
            for i in range(start, bounds[stretch + 1]):
                node = find(trie, edge(node, symbols[i]))
                if trie[node, KEY] == 0:
                    break
                if trie[node, VALUE] & wanted and i > start:
                    if count < len(found):
                        found[count, 0], found[count, 1] = start, i + 1
                    count += 1
    return count


def words_within(trie: Longs, wanted: int, symbols: Array, bounds: Longs) -> Longs:
    """The start and end of each word of two or more symbols, with a `wanted` bit, inside each stretch."""
    count = len(symbols)
    while True:
        found = np.empty((count, 2), np.int64)
        count = _find_words(trie, wanted, symbols.astype(np.uint32), bounds, found)
        if count <= len(found):
            return found[:count]
