"""Segmented text: one sentence a line, with white space between words, which may each carry a tag."""

import re
from collections import Counter
from collections.abc import Sequence

from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, name_of, read_lines

# A word and its tag, which may be empty.
Tagged = tuple[str, str]

# The People's Daily corpus starts a line with its paragraph's number, and gives some words their readings.
_PARAGRAPH, _READING = re.compile(r"\d{8}-\d\d-\d{3}-\d{3}/m"), re.compile(r"(?<=.)\{[a-z]+\d[a-z\d]*\}$")
_MARKED = re.compile(r".+([/_#|])(?:[A-Za-z][A-Za-z0-9$-]*)?")


def read_segmented(path: FilePath, encoding: str = "utf-8") -> list[list[str]]:
    """The words of each line. A blank line has none."""
    return [line.split() for line in read_lines(path, encoding)]


def tag_mark(sentences: Sequence[Sequence[str]]) -> str | None:
    """The mark between most words and their tags, as the slash of `word/TAG`, if they have one."""
    sample = [item for items in sentences[:200] for item in items[:100]]
    marks = Counter(match[1] for item in sample if (match := _MARKED.fullmatch(item)))
    return next((mark for mark, count in marks.items() if count > len(sample) / 2), None)


def read_tagged(path: FilePath, encoding: str = "utf-8") -> list[list[Tagged]]:
    return untangled(read_segmented(path, encoding), name_of(path))


def untangled(lines: Sequence[Sequence[str]], name: str) -> list[list[Tagged]]:
    """The words and tags of `word/TAG` text. The brackets of a compound, `[a/n b/n]nt`, are dropped."""
    mark, sentences = tag_mark(lines) or "/", []
    for number, items in enumerate(lines, 1):
        words: list[Tagged] = []
        opened = None
        for place, item in enumerate(items):
            word, found, tag = re.sub(rf"(?<=\{mark})(\w+)\]/?\w*$", r"\1]", item).rpartition(mark)
            if not found and place == len(items) - 1 and words and not words[-1][1]:
                word, tag = tag, ""  # Where the mark only parts words, the last has none.
            if not word:
                raise SegmenterError(f"{name}, line {number}: '{item}' is not word{mark}TAG")
            if place or not _PARAGRAPH.fullmatch(item):
                opened = len(words) if word[0] == "[" and len(word) > 1 else opened
                words.append((_READING.sub("", word), tag.rstrip("]") or tag))
            if tag[1:].endswith("]") and opened is not None:
                words[opened], opened = (words[opened][0][1:], words[opened][1]), None
        sentences.append(words)
    return sentences
