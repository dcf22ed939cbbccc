"""Tagging a file: each token's columns as they came, and then its entity tag in IOB2."""

from collections.abc import Callable, Iterator
from itertools import islice

from segmenter.errors import SegmenterError
from segmenter.formats.conll import DOCUMENT_START, Rows, Span, iob2_tags, read_rows
from segmenter.formats.lines import STANDARD_STREAM, name_of, read_lines

TagMany = Callable[..., list[list[Span]]]

_GROUP = 500
# A token, its part of speech, its chunk and a gold tag.
_WIDEST = 4


def tag_file(tag_many: TagMany, source: str, form: str, encoding: str) -> Iterator[str]:
    if form == "text":
        lines = enumerate(map(str.split, read_lines(source, encoding)), 1)
        sentences: Iterator[Rows] = (
            Rows([[token] for token in tokens], number) for number, tokens in lines if tokens
        )
    else:
        sentences = read_rows(source, encoding)
    # A script that holds the pipe open gets each sentence back at once.
    while group := list(islice(sentences, 1 if source == STANDARD_STREAM else _GROUP)):
        real = [sentence for sentence in group if sentence.rows[0][0] != DOCUMENT_START]
        yield "".join(_tagged(tag_many, group, real, name_of(source)))


def _tagged(tag_many: TagMany, group: list[Rows], real: list[Rows], name: str) -> Iterator[str]:
    width = len(real[0].rows[0]) if real else 3
    if width > _WIDEST:
        raise SegmenterError(
            f"{name}, line {real[0].line}: {width} columns; for a sentence a line, add --format text"
        )
    tokens, pos, chunks = ([sentence.column(i) for sentence in real] if i < width else None for i in range(3))
    found = iter(tag_many(tokens or [], pos, chunks))
    for sentence in group:
        entities = [] if sentence.rows[0][0] == DOCUMENT_START else next(found)
        for row, tag in zip(sentence.rows, iob2_tags(entities, len(sentence.rows)), strict=True):
            yield f"{' '.join(row)} {tag}\n"
        yield "\n"
