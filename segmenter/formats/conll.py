"""CoNLL columns: one token a line, a blank line after each sentence.

The columns are optionally the row's number, then the token, optionally its part of speech and its chunk, and
last its tag.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, name_of, read_lines

TAG = re.compile(r"[Oo]|[BIESLUMbieslum][-_]\S+")
# A character's place in its word.
PLACE = re.compile(r"[BMIES](?:[-_](?:CWS|SEG|WORD))?", re.IGNORECASE)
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
    """Each sentence's rows, without the comments before it. A `-DOCSTART-` line is a sentence of its own."""
    rows: list[list[str]] = []
    width, number, tagged = 0, 0, False
    for number, line in enumerate(read_lines(path, encoding), 1):
        row = line.split()
        if rows and (not row or DOCUMENT_START in (row[0], rows[0][0])):
            yield Rows(rows, number - len(rows))
            rows = []
        if not row:
            continue
        fits = len(row) == width if width else "=" not in row
        if (
            not rows
            and row[0][0] == "#"
            and not (fits and (ends_in_tag(row) or len(row) == 1 or (width and not tagged)))
        ):
            continue
        if line[0].isspace() and (
            len(row) == width - 1 or (not width and len(row) == 1 and ends_in_tag(["", *row]))
        ):
            row.insert(0, line[0])  # The token is itself white space.
        if row[0] != DOCUMENT_START:
            width, tagged = width or len(row), tagged if width else ends_in_tag(row)
            if len(row) != width:
                raise SegmenterError(
                    f"{name_of(path)}, line {number}: {len(row)} columns, where earlier lines have {width}; "
                    "CoNLL has one token a line, and a blank line after each sentence"
                )
        rows.append(row)
    if rows:
        yield Rows(rows, number + 1 - len(rows))


def ends_in_tag(row: Sequence[str]) -> bool:
    return len(row) > 1 and (TAG.fullmatch(row[-1]) or PLACE.fullmatch(row[-1])) is not None


def token_column(sentences: Sequence[Rows]) -> int:
    """1 if the first column only numbers the rows, and otherwise 0."""

    def counts_up(cells: list[str]) -> bool:
        first = int(cells[0]) if re.fullmatch("[0-9]{1,12}", cells[0]) else -1
        return cells == [str(number) for number in range(first, first + len(cells))]

    several = any(len(each.rows) > 1 for each in sentences) and len(sentences[0].rows[0]) > 1
    return int(several and all(counts_up(each.column(0)) for each in sentences))


def _tagged_rows(path: FilePath, encoding: str, tag: re.Pattern[str], examples: str) -> list[Rows]:
    sentences = [each for each in read_rows(path, encoding) if each.rows[0][0] != DOCUMENT_START]
    first = token_column(sentences)
    for sentence in sentences:
        for number, row in enumerate(sentence.rows, sentence.line):
            del row[:first]
            if len(row) < 2 or not tag.fullmatch(row[-1]):
                raise SegmenterError(
                    f"{name_of(path)}, line {number}: the last column, '{row[-1]}', is not a tag such as "
                    f"{examples}"
                )
    return sentences


def read_conll(path: FilePath, encoding: str = "utf-8") -> list[Sentence]:
    sentences = _tagged_rows(path, encoding, TAG, "O or B-PER")
    between = range(1, len(sentences[0].rows[0]) - 1) if sentences else ()
    # A column of nothing but placeholders says nothing.
    filled = [i for i in between if any(row[i] not in "_-" for each in sentences for row in each.rows)]
    return [
        Sentence(
            each.column(0),
            each.column(1) if 1 in filled else None,
            each.column(2) if 2 in filled else None,
            entities_of(each.column(-1)),
            each.line,
        )
        for each in sentences
    ]


def read_gold_and_guess(path: FilePath, encoding: str) -> tuple[list[Sentence], list[Sentence]] | None:
    """The last two columns, as conlleval takes them; or None if they are not two taggings of one kind."""
    sentences = _tagged_rows(path, encoding, TAG, "O or B-PER")
    if not all(len(row) > 2 and TAG.fullmatch(row[-2]) for each in sentences for row in each.rows):
        return None
    gold, guess = (
        [Sentence(each.column(0), None, None, entities_of(each.column(i)), each.line) for each in sentences]
        for i in (-2, -1)
    )
    known, guessed = ({entity.label for each in side for entity in each.entities} for side in (gold, guess))
    return (gold, guess) if known & guessed or not guessed or "NP" not in known else None


def read_places(path: FilePath, encoding: str = "utf-8") -> list[list[str]]:
    """The words of a file with a character on each line, and last its place in its word."""
    sentences = []
    for sentence in _tagged_rows(path, encoding, PLACE, "B, M, E or S"):
        words: list[str] = []
        closed = True
        for character, *_, tag in sentence.rows:
            words.append(character if closed or tag[0] in "BSbs" else words.pop() + character)
            closed = tag[0] in "ESes"
        sentences.append(words)
    return sentences


def entities_of(tags: Sequence[str]) -> list[Span]:
    """The entities that IOB1, IOB2 or BIOES tags mark, read as conlleval reads them."""
    entities: list[Span] = []
    open_label = None
    for i, tag in enumerate(tags):
        position, label = tag[0].upper(), tag[2:]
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
