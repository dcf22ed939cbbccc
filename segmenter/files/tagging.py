"""Tagging a file. Tokens keep their columns and gain a tag in IOB2, and a raw line becomes JSON."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from segmenter.cutting.finder import Finder
from segmenter.errors import SegmenterError
from segmenter.formats.conll import DOCUMENT_START, Rows, iob2_tags, read_rows, token_column
from segmenter.formats.json_lines import json_line
from segmenter.formats.lines import STANDARD_STREAM, Block, name_of, read_lines

_GROUP = 500
# A token, its part of speech, its chunk and a gold tag.
_WIDEST = 4


def render_entities(finder: Finder, block: Block) -> bytes:
    spans, first, records = deque(finder.find(block.text)), 0, []
    for line in block.lines():
        entities = []
        while spans and spans[0].start < first + len(line):
            start, end, label = spans.popleft()
            place = {"start": start - first, "end": end - first}
            entities.append({"text": block.text[start:end], **place, "label": label})
        records.append(json_line({"text": line, "entities": entities}) + "\n")
        first += len(line) + 1
    return "".join(records).encode()


def tag_file(finder: Finder, source: str, form: str, encoding: str) -> Iterator[str]:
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
        yield "".join(_tagged(finder, group, real, name_of(source)))


def _tagged(finder: Finder, group: list[Rows], real: list[Rows], name: str) -> Iterator[str]:
    first = token_column(real)
    width = len(real[0].rows[0]) - first if real else 3
    if width > _WIDEST:
        raise SegmenterError(
            f"{name}, line {real[0].line}: {width} columns; for a sentence a line, add --format text or raw"
        )
    tokens, pos, chunks = ([each.column(first + i) for each in real] if i < width else None for i in range(3))
    found = iter(finder.tag(tokens or [], pos, chunks))
    for sentence in group:
        entities = [] if sentence.rows[0][0] == DOCUMENT_START else next(found)
        for row, tag in zip(sentence.rows, iob2_tags(entities, len(sentence.rows)), strict=True):
            yield f"{' '.join(row)} {tag}\n"
        yield "\n"
