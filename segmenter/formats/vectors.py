"""Word vectors in word2vec's text format."""

from typing import NamedTuple

import numpy as np

from segmenter.errors import SegmenterError
from segmenter.formats.atomic import writing
from segmenter.formats.lines import FilePath, name_of, read_lines
from segmenter.native.arrays import Floats


class Vectors(NamedTuple):
    words: list[str]
    values: Floats


def read_vectors(path: FilePath) -> Vectors:
    """Each line is a word and its numbers. The first may instead count the words and the numbers."""
    rows: dict[str, Floats] = {}
    promised, size, count = None, 0, 0
    for number, line in enumerate(read_lines(path), 1):
        fields = line.split()
        if not fields:
            continue
        if not size and len(fields) == 2 and all(map(str.isdecimal, fields)):
            promised, size = map(int, fields)
            continue
        size, count = size or len(fields) - 1, count + 1
        if len(fields) == size and line[0].isspace():
            continue  # The vector of a white-space character, which is never a unit.
        try:
            with np.errstate(over="ignore"):
                values = np.array(fields[1:], np.float32)
        except ValueError:
            values = np.empty(0, np.float32)
        if not size or len(values) != size or not np.isfinite(values).all():
            raise SegmenterError(
                f"{name_of(path)}, line {number}: expected a word and {size or 'its'} finite numbers, "
                "as in word2vec's text format"
            )
        rows.setdefault(fields[0], values)
    if not rows or promised not in (None, count):
        expected = f", where its first line says {promised:,}" if promised else ""
        raise SegmenterError(f"{name_of(path)}: holds {count:,} vectors{expected}")
    return Vectors(list(rows), np.stack(list(rows.values())))


def write_vectors(path: FilePath, vectors: Vectors) -> None:
    count, size = vectors.values.shape
    row = "%s" + " %.5g" * size + "\n"
    with writing(path) as file:
        file.write(f"{count} {size}\n".encode())
        for word, values in zip(vectors.words, vectors.values, strict=True):
            file.write((row % (word, *values.tolist())).encode())
