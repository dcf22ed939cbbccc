"""The user's words as the trie that `rules.user_words` reads."""

from collections.abc import Callable, Sequence
from itertools import accumulate

import numpy as np

from segmenter.cutting.rules.user_words import BANNED, FIRST_CUT, FORCED, LONGEST_SPLIT
from segmenter.errors import SegmenterError
from segmenter.formats.word_list import Banned, Entry
from segmenter.native.arrays import Longs, pack
from segmenter.native.hashing import build_trie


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
