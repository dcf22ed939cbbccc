"""Raw text as a stream of characters, bigrams or words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, repeat
from operator import add
from pathlib import Path

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.lines import STANDARD_STREAM, FilePath, name_of, read_blocks
from segmenter.native.arrays import Ints, Longs, running_total

UNITS = ("characters", "bigrams", "words")
# Counting forgets its rarest items when it holds more than this, as word2vec does.
_MOST_COUNTED = 10_000_000


class RawText:
    """Files that are read again for each pass, so that memory does not grow with them."""

    def __init__(self, paths: Sequence[FilePath], unit: str, encoding: str) -> None:
        if unit not in UNITS:
            raise SegmenterError(f"unknown unit '{unit}'; choose from {', '.join(UNITS)}")
        self.paths, self.unit, self.encoding = rereadable(paths), unit, encoding

    def counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        floor = 1
        for lines in self._blocks():
            counts.update(chain.from_iterable(lines))
            if len(counts) > _MOST_COUNTED:
                counts, floor = (
                    Counter({item: count for item, count in counts.items() if count > floor}),
                    floor + 1,
                )
        return counts

    def numbered(self, numbers: Mapping[str, int]) -> Iterator[tuple[Ints, Longs]]:
        """Each block's items, with -1 for one that has no number, and where its lines start."""
        for lines in self._blocks():
            items = np.fromiter(map(numbers.get, chain.from_iterable(lines), repeat(-1)), np.int32)
            yield items, running_total([len(line) for line in lines])

    def _blocks(self) -> Iterator[list[Sequence[str]]]:
        for path in self.paths:
            for block in read_blocks(path, self.encoding):
                yield [self._items(line.split()) for line in block.lines()]

    def _items(self, words: list[str]) -> Sequence[str]:
        if self.unit == "words":
            return words
        text = "".join(words)
        return text if self.unit == "characters" else list(map(add, text, text[1:]))


def rereadable(paths: Sequence[FilePath]) -> Sequence[FilePath]:
    for path in paths:
        if path == STANDARD_STREAM or (Path(path).exists() and not Path(path).is_file()):
            raise SegmenterError(f"{name_of(path)}: the text is read several times, so it must be a file")
    return paths
