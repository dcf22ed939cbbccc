"""CoNLL columns for NER: one token a line, a blank line after each sentence.

The columns are the token, then optionally its part of speech and its chunk, and last the entity tag.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, name_of, read_lines

TAG = re.compile(r"O|[BIESLUM]-\S+")
DOCUMENT_START = "-DOCSTART-"


class Span(NamedTuple):
    """An entity: `tokens[start:end]`, and its type."""

    start: int
    end: int
    label: str


class Rows(NamedTuple):
    """A sentence's columns, token by token, and the line that it starts on."""

    rows: list[list[str]]
    line: int

    def column(self, index: int) -> list[str]:
        return [row[index] for row in self.rows]


class Sentence(NamedTuple):
    tokens: list[str]
    pos: list[str] | None
    chunks: list[str] | None
    entities: list[Span]
    line: int


def read_rows(path: FilePath, encoding: str = "utf-8") -> Iterator[Rows]:
    """Each sentence's rows. A `-DOCSTART-` line is a sentence of its own."""
    rows: list[list[str]] = []
    width = number = 0
    for number, line in enumerate(read_lines(path, encoding), 1):
        row = line.split()
        if rows and (not row or DOCUMENT_START in (row[0], rows[0][0])):
            yield Rows(rows, number - len(rows))
            rows = []
        if not row:
            continue
        if row[0] != DOCUMENT_START:
            width = width or len(row)
            if len(row) != width:
                raise SegmenterError(
                    f"{name_of(path)}, line {number}: {len(row)} columns, where earlier lines have {width}; "
                    "CoNLL has one token a line, and a blank line after each sentence"
                )
        rows.append(row)
    if rows:
        yield Rows(rows, number + 1 - len(rows))


def read_conll(path: FilePath, encoding: str = "utf-8") -> list[Sentence]:
    sentences = []
    for sentence in read_rows(path, encoding):
        width = len(sentence.rows[0])
        if sentence.rows[0][0] == DOCUMENT_START:
            continue
        for number, row in enumerate(sentence.rows, sentence.line):
            if width < 2 or not TAG.fullmatch(row[-1]):
                raise SegmenterError(
                    f"{name_of(path)}, line {number}: the last column, '{row[-1]}', is not a tag such as O "
                    "or B-PER"
                )
        pos, chunks = (sentence.column(index) if index < width - 1 else None for index in (1, 2))
        sentences.append(
            Sentence(sentence.column(0), pos, chunks, entities_of(sentence.column(-1)), sentence.line)
        )
    return sentences


def entities_of(tags: Sequence[str]) -> list[Span]:
    """The entities that IOB1, IOB2 or BIOES tags mark, read as conlleval reads them."""
    entities: list[Span] = []
    open_label = None
    for i, tag in enumerate(tags):
        position, label = tag[0], tag[2:]
        if position in "IEML" and label == open_label:
            entities[-1] = entities[-1]._replace(end=i + 1)
        elif position != "O":
            entities.append(Span(i, i + 1, label))
        open_label = label if position in "BIM" else None
    return entities


def iob2_tags(entities: Sequence[Span], length: int) -> list[str]:
    tags = ["O"] * length
    for start, end, label in entities:
        tags[start:end] = [f"B-{label}"] + [f"I-{label}"] * (end - start - 1)
    return tags
