"""Which reader an annotated file needs."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from segmenter.errors import SegmenterError
from segmenter.formats.conll import DOCUMENT_START, PLACE, ends_in_tag, read_places
from segmenter.formats.conllu import read_conllu
from segmenter.formats.lines import STANDARD_STREAM, FilePath, name_of, plain_suffix, read_lines
from segmenter.formats.segmented import Tagged, read_segmented, read_tagged, tag_mark

FORMATS = ("text", "tagged", "conllu", "conll", "bmes")
_LABEL = re.compile(r"[!-~]+")


def format_of(path: FilePath, encoding: str, named: str | None = None) -> str:
    """The named format; else the one that the extension or first lines show. `tagged` must be named."""
    if named not in (None, *FORMATS):
        raise SegmenterError(f"unknown format '{named}'; choose from {', '.join(FORMATS)}")
    named = named or {".conllu": "conllu", ".conll": "conll"}.get(plain_suffix(path))
    if named not in (None, "conll") or path == STANDARD_STREAM or not Path(path).is_file():
        return named or "text"  # A pipe can be read only once.
    lines = [line.strip() for line in islice(read_lines(path, encoding), 200) if line.strip()]
    if not named and any(
        line.startswith("1\t") and line.count("\t") == 9 and "\t_" in line for line in lines
    ):
        return "conllu"
    rows = [line.split() for line in lines if not line.startswith(("#", DOCUMENT_START))]
    placed = sum(len(row) > 1 and PLACE.fullmatch(row[-1]) is not None for row in rows)
    if placed > 0.9 * len(rows) and not any(row[-1] == "O" for row in rows):
        return "bmes"
    return named or ("conll" if sum(map(ends_in_tag, rows)) > len(rows) / 2 else "text")


def read_words(path: FilePath, encoding: str, form: str) -> list[list[str]]:
    """The sentences of a file in any format but `conll`, each as its words."""
    if form in ("text", "bmes"):
        return (read_segmented if form == "text" else read_places)(path, encoding)
    return [[word for word, _ in words] for words in read_tags(path, encoding, form)]


def read_tags(path: FilePath, encoding: str, form: str) -> list[list[Tagged]]:
    return (read_conllu if form == "conllu" else read_tagged)(path, encoding)


def tagged_sentences(
    source: Any, encoding: str, form: str | None, name: str
) -> tuple[str, str, list[list[Tagged]]]:
    """The name, format and sentences of a file, or of lists of pairs, in which every word must have a tag."""
    if isinstance(source, str | os.PathLike):
        name, form = name_of(source), format_of(source, encoding, form)
        if form not in ("text", "tagged", "conllu"):
            raise SegmenterError(f"{name}: has a token a line; parts of speech need word/TAG text or CoNLL-U")
        form = "tagged" if form == "text" else form
        sentences = read_tags(source, encoding, form)
    else:
        form, sentences = "lists", [list(words) for words in source]
    for number, words in enumerate(sentences, 1):
        for pair in words:
            if (
                isinstance(pair, str)
                or len(pair) != 2
                or not all(isinstance(each, str) and each for each in pair)
            ):
                place = "line" if form == "tagged" else "sentence"
                raise SegmenterError(f"{name}, {place} {number}: {pair!r:.50} is not a word and its tag")
    return name, form, sentences


def check_plain(lines: Sequence[Sequence[str]], path: FilePath) -> None:
    """Refuse what was read as segmented text, if a model would learn its markup as words."""
    numbered = list(
        islice(((number, row) for number, row in enumerate(lines, 1) if row and row[0] != "#"), 200)
    )
    rows = [row for _, row in numbered]
    if not rows:
        return
    place, (width, alike) = (
        f"{name_of(path)}, line {numbered[0][0]}",
        Counter(map(len, rows)).most_common(1)[0],
    )
    if mark := tag_mark(rows):
        raise SegmenterError(f"{place}: looks like word{mark}TAG text; add --format tagged")
    between = Counter(item for row in rows for item in row[1::2])
    if between and max(between["/"], between["|"]) > 0.9 * between.total():
        raise SegmenterError(
            f"{place}: has '{max(between, key=between.__getitem__)}' between its words; part them by spaces "
            "alone"
        )
    labels = [row[-1] for row in rows if _LABEL.fullmatch(row[-1])]
    in_columns = width > 1 and min(alike, len(labels)) > 0.9 * len(rows) and len(rows) > 1
    if in_columns and not all(item.isascii() for row in rows for item in row) and set(labels) - set(".!?"):
        raise SegmenterError(
            f"{place}: looks like columns, a token a line; for entities or B/M/E/S put the tag last and add "
            "--format conll or bmes, and for parts of speech write word/TAG text"
        )
