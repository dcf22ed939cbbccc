"""Word lists: one entry a line, plain or as in jieba's dictionaries. See docs/words.md."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, name_of, read_lines

LONGEST_WORD = 200
MOST_ENTRIES = 5_000_000


class Banned(NamedTuple):
    """A string that is not a word: jieba's frequency 0."""

    word: str


class Weighed(NamedTuple):
    """A word that competes with the model's by its frequency, as in jieba."""

    word: str
    frequency: int


# A word, the words that a string must be split into, or one of the two above.
Entry = str | tuple[str, ...] | Banned | Weighed
WordList = FilePath | Iterable[str | Iterable[str] | os.PathLike[str]]

_JIEBA = re.compile(r"(?P<word>.+?)(?:\s+(?P<count>[0-9]+(?:\.[0-9]+)?))?(?:\s+(?P<tag>[A-Za-z_]+))?")
_QUOTED = re.compile(r'"(?P<word>.+)"(?:\s+(?P<count>[0-9]+))?(?:\s+[A-Za-z_]+)?')


def entries_of(words: WordList | None) -> list[Entry]:
    """The entries of a file, or of a collection of words, tuples of words and `Path`s of files."""
    if isinstance(words, str | os.PathLike):
        return list(parse_word_list(read_lines(words), name_of(words)))
    entries: list[Entry] = []
    for item in () if words is None else words:
        if isinstance(item, os.PathLike):
            entries += entries_of(item)
        elif isinstance(item, Banned):
            entries.append(Banned(checked_word(item.word, "word list")))
        elif isinstance(item, str):
            entries.append(checked_word(item, "word list"))
        else:
            entries.append(tuple(checked_word(part, "word list") for part in item))
        _check_count(len(entries), "word list")
    return [entry for entry in entries if entry]


def separate_lists(words: WordList | None) -> list[list[str]]:
    """The `plain_words` of each file, and then those of the entries given beside the files."""
    items: list[Any] = (
        [Path(words)] if isinstance(words, str | os.PathLike) else list(() if words is None else words)
    )
    files = [[item] for item in items if isinstance(item, os.PathLike)]
    loose = [item for item in items if not isinstance(item, os.PathLike)]
    return [found for each in [*files, loose] if (found := plain_words(entries_of(each)))]


def plain_words(entries: Iterable[Entry]) -> list[str]:
    """The words that the entries vouch for, as a lexicon holds them: without their spaces."""
    groups = (
        [entry] if isinstance(entry, str) else entry for entry in entries if not isinstance(entry, Banned)
    )
    return [word.replace(" ", "") for group in groups for word in group]


def parse_word_list(lines: Iterable[str], source: str) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        _check_count(number, source)
        fields = line.split()
        if len(fields) == 1 and line[:1] != '"' and len(line) <= LONGEST_WORD and line == fields[0]:
            yield line
        elif fields:
            yield _entry(line.strip(), fields, f"{source}, line {number}")


def checked_word(word: str, place: str) -> str:
    """The word, with each run of white space in it as one blank."""
    if not isinstance(word, str):
        raise TypeError(f"a word must be a str, not {type(word).__name__}")
    if len(word) > LONGEST_WORD:
        raise SegmenterError(
            f"{place}: '{word[:10]}…' is longer than {LONGEST_WORD} characters; write one word a line"
        )
    return " ".join(word.split())


def _check_count(entries: int, source: str) -> None:
    if entries > MOST_ENTRIES:
        raise SegmenterError(f"{source}: more than {MOST_ENTRIES:,} entries, the limit for a word list")


def _entry(line: str, fields: list[str], place: str) -> Entry:
    if len(line) > 2 * LONGEST_WORD:
        checked_word(line, place)
    match = _QUOTED.fullmatch(line)
    if match is None and "|" in fields[1:-1]:
        return tuple(checked_word(part, place) for part in " ".join(fields).split(" | "))
    if match is None and "\t" in line:
        word, *rest = (column.strip() for column in line.split("\t") if column.strip())
        return Banned(checked_word(word, place)) if rest[0] == "0" else checked_word(word, place)
    if match is None:
        match = _JIEBA.fullmatch(" ".join(fields))
        assert match is not None
        word, count, tag = match.groups()
        if tag and not count and not tag.islower() and (word[-1].isascii() or not tag.isupper()):
            return checked_word(line, place)  # San Diego: no tag is written so.
        if bool(count) != bool(tag) and (_ends_in_latin(word) or (tag and tag.isupper())):
            raise SegmenterError(
                f"{place}: '{line}' may be one word, or '{word}' and its {'frequency' if count else 'tag'}; "
                f'write "{line}" in quotes for the first, or {word} alone for the second'
            )
    word = checked_word(match["word"], place)
    return Banned(word) if match["count"] and float(match["count"]) == 0 else word


def _ends_in_latin(word: str) -> bool:
    return word[-1].isdigit() or word[-1].lower() != word[-1].upper()
