"""From a block of input lines to the bytes of its output."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise, repeat
from typing import Any, NamedTuple

import numpy as np

from segmenter.cutting.engine import Engine
from segmenter.errors import SegmenterError
from segmenter.files.join import cut_lines, join_words
from segmenter.formats.conllu import conllu_heading, conllu_rows
from segmenter.formats.json_lines import json_line, replace_field, string_field
from segmenter.formats.lines import Block
from segmenter.native.arrays import Ints, code_points, pack

# A line's words become Python objects only so many at a time.
_PIECE = 20_000


class Piece(NamedTuple):
    words: list[str]
    offsets: list[list[int]]
    tags: list[str]


@dataclass(frozen=True)
class Renderer:
    engine: Engine
    format: str = "text"
    delimiter: str = " "
    search: bool = False
    field: str | None = None
    tag: Callable[[list[str]], list[str]] | None = None

    def __post_init__(self) -> None:
        if self.format == "conllu" and (self.search or self.field is not None):
            raise SegmenterError("CoNLL-U has no place for --search or --field; use --format jsonl")
        if self.search and self.tag:
            raise SegmenterError(
                "the words of --search overlap, so they have no parts of speech; leave out one"
            )
        if self.search:
            self.engine.lexical("search mode needs")

    def __call__(self, block: Block) -> bytes:
        if self.format == "text" and self.field is None and not self.tag:
            codes, delimiter = code_points(block.text), self.delimiter.encode(errors="surrogateescape")
            if self.engine.is_inlined and not self.search:
                return cut_lines(self.engine.way(), codes, delimiter)
            spans = self.engine.spans(codes, np.append(0, np.flatnonzero(codes == 10) + 1), self.search)
            return join_words(codes, spans, delimiter)
        output = io.BytesIO()
        for text in self._lines(block) if self.field is None else self._with_field(block, self.field):
            output.write(text.encode(errors="surrogateescape"))
        return output.getvalue()

    def _lines(self, block: Block) -> Iterator[str]:
        for number, (text, places) in enumerate(self._places(block.lines()), block.earlier_lines + 1):
            if self.format == "jsonl":
                yield from self._record(text, places)
            elif self.format == "text":
                for k, piece in enumerate(self._pieces(text, places)):
                    yield self.delimiter * (k > 0) + self.delimiter.join(_items(piece))
            elif len(places):
                yield conllu_heading(number, text)
                for k, piece in enumerate(self._pieces(text, places)):
                    yield conllu_rows(text, k * _PIECE + 1, piece.offsets, piece.tags or repeat("_"))
            else:
                continue
            yield "\n"

    def _record(self, text: str, places: Ints) -> Iterator[str]:
        keys = Piece._fields[: 3 if self.tag else 2]
        columns: list[list[str]] = [[] for _ in keys]
        for piece in self._pieces(text, places):
            for column, values in zip(columns, piece, strict=False):
                column.append(", " * bool(column) + json_line(values)[1:-1])
        yield '{"text": ' + json_line(text)
        for key, column in zip(keys, columns, strict=True):
            yield from (f', "{key}": [', *column, "]")
        yield "}"

    def _with_field(self, block: Block, name: str) -> Iterator[str]:
        """Each line with one field's text replaced by its words: joined, or as a list for `jsonl`."""
        lines = block.lines()
        fields = [
            string_field(line, name, f"{block.source}, line {number}")
            for number, line in enumerate(lines, block.first_line)
        ]
        segmented = self._places([field.text if field else "" for field in fields])
        for line, field, (text, places) in zip(lines, fields, segmented, strict=True):
            items = [item for piece in self._pieces(text, places) for item in _items(piece)]
            value: Any = items if self.format == "jsonl" else self.delimiter.join(items)
            yield (replace_field(line, field, value) if field else line) + "\n"

    def _places(self, texts: list[str]) -> Iterator[tuple[str, Ints]]:
        """Each text, with its words' starts and ends (W, 2)."""
        codes, bounds = pack(texts)
        starts, ends, firsts = self.engine.spans(codes, bounds, self.search)
        places = np.column_stack([starts, ends])
        places -= np.repeat(bounds[:-1].astype(np.int32), np.diff(firsts))[:, None]
        return zip(texts, (places[first:end] for first, end in pairwise(firsts.tolist())), strict=True)

    def _pieces(self, text: str, places: Ints) -> Iterator[Piece]:
        for first in range(0, len(places), _PIECE):
            offsets = places[first : first + _PIECE].tolist()
            words = [text[start:end] for start, end in offsets]
            yield Piece(words, offsets, self.tag(words) if self.tag else [])


def _items(piece: Piece) -> list[str]:
    return list(map("{}/{}".format, piece.words, piece.tags)) if piece.tags else piece.words
