"""Segmented text: one sentence a line, with white space between words."""

import re

from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, name_of, read_lines

_TAGGED = re.compile(r"\[?(.+?)/[\w-]+(?:\]/?\w*)?")


def read_segmented(path: FilePath, encoding: str = "utf-8") -> list[list[str]]:
    """The words of each line. A blank line has none."""
    return [line.split() for line in read_lines(path, encoding)]


def read_tagged(path: FilePath, encoding: str = "utf-8") -> list[list[str]]:
    """The words of `word/TAG` text. The brackets of a compound, `[a/n b/n]nt`, are dropped."""
    sentences = []
    for number, items in enumerate(read_segmented(path, encoding), 1):
        words = []
        for item in items:
            match = _TAGGED.fullmatch(item)
            if match is None:
                raise SegmenterError(f"{name_of(path)}, line {number}: '{item}' is not word/TAG")
            words.append(match[1])
        sentences.append(words)
    return sentences
