"""From a block of input lines to the bytes of its output."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from segmenter.cutting.engine import Engine
from segmenter.errors import SegmenterError
from segmenter.files.join import join_words
from segmenter.formats.conllu import conllu_sentence
from segmenter.formats.json_lines import json_line, replace_field, string_field
from segmenter.formats.lines import Block
from segmenter.native.arrays import code_points, pack

Offsets = list[list[int]]


@dataclass(frozen=True)
class Renderer:
    engine: Engine
    format: str = "text"
    delimiter: str = " "
    search: bool = False
    field: str | None = None

    def __post_init__(self) -> None:
        if self.format == "conllu" and (self.search or self.field is not None):
            raise SegmenterError("CoNLL-U has no place for --search or --field; use --format jsonl")
        if self.search:
            self.engine.lexical("search mode needs")

    def __call__(self, block: Block) -> bytes:
        if self.field is not None:
            return "".join(self._with_field(block, self.field)).encode()
        if self.format == "text":
            codes = code_points(block.text)
            spans = self.engine.spans(codes, np.append(0, np.flatnonzero(codes == 10) + 1), self.search)
            return join_words(codes, spans, self.delimiter)
        lines = enumerate(self._offsets(block.lines()), block.earlier_lines + 1)
        if self.format == "conllu":
            return "".join(
                conllu_sentence(number, text, offsets) for number, (text, offsets) in lines
            ).encode()
        records = (
            {"text": text, "words": _words(text, offsets), "offsets": offsets} for _, (text, offsets) in lines
        )
        return "".join(json_line(record) + "\n" for record in records).encode()

    def _offsets(self, texts: list[str]) -> Iterator[tuple[str, Offsets]]:
        codes, bounds = pack(texts)
        starts, ends, firsts = self.engine.spans(codes, bounds, self.search)
        offsets = (
            np.column_stack([starts, ends]) - np.repeat(bounds[:-1], np.diff(firsts))[:, None]
        ).tolist()
        return zip(texts, (offsets[first:end] for first, end in pairwise(firsts.tolist())), strict=True)

    def _with_field(self, block: Block, name: str) -> Iterator[str]:
        """Each line with one field's text replaced by its words: joined, or as a list for `jsonl`."""
        lines = block.lines()
        fields = [
            string_field(line, name, f"{block.source}, line {number}")
            for number, line in enumerate(lines, block.first_line)
        ]
        segmented = self._offsets([field.text if field else "" for field in fields])
        for line, field, (text, offsets) in zip(lines, fields, segmented, strict=True):
            words = _words(text, offsets)
            yield (
                replace_field(line, field, words if self.format == "jsonl" else self.delimiter.join(words))
                if field
                else line
            ) + "\n"


def _words(text: str, offsets: Offsets) -> list[str]:
    return [text[start:end] for start, end in offsets]
