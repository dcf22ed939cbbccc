"""jieba's word list.

The model does not need it, but an added word's frequency means something only beside it.
"""

import functools
from collections.abc import Mapping
from typing import Any

from segmenter.bundled.catalogue import BUNDLED
from segmenter.formats.lines import read_lines
from segmenter.native.cache import cached, fingerprint

WORDS, IDF = BUNDLED / "jieba-dict.txt.xz", BUNDLED / "jieba-idf.txt.xz"


@functools.cache
def frequencies() -> Mapping[str, int]:
    return {word: int(count) for word, count, _ in map(str.split, read_lines(WORDS))}


def counts(own: Mapping[str, int]) -> tuple[Any, int]:
    """The frequencies as a table for `UserTrie`, and their total.

    Those of a user's own dictionary come first.
    """
    from segmenter.cutting.user_trie import count_table

    if own:
        return count_table({**frequencies(), **own})
    key = fingerprint("segmenter.cutting.user_trie"), WORDS.stat().st_size
    return cached(key, lambda: count_table(frequencies()))
