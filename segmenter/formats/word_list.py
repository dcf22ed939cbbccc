"""Word lists: one entry a line, plain or as in jieba's dictionaries. See docs/words.md."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, name_of, read_lines

LONGEST_WORD = 200
MOST_ENTRIES = 5_000_000


class Banned(NamedTuple):
    """A string that is not a word: jieba's frequency 0."""

    word: str


class Weighed(NamedTuple):
    """A word that competes with the model's by its frequency, as in jieba. 0 is for none given."""

    word: str
    frequency: int


# A word, the words that a string must be split into, or one of the two above.
Entry = str | tuple[str, ...] | Banned | Weighed
WordList = FilePath | Iterable[str | Iterable[str] | os.PathLike[str]]

_COUNT, _TAG, _HANZI = r"[0-9]+(?:\.[0-9]+)?", r"[A-Za-z_]+(?:(?<=[a-z])[0-9])?", "[\u3400-\u9fff]"
_SPACED = re.compile(rf"(?P<word>.+?)(?:\s(?P<count>{_COUNT}))?(?:\s(?P<tag>{_TAG}))?")
# Nearly every line of a dictionary for jieba. It can be read only one way.
_USUAL = re.compile(rf"({_HANZI}{{1,{LONGEST_WORD}}})(?: ([0-9]{{1,18}}))?(?: ([a-z]{{1,9}}))?")
_TAG_FIRST = re.compile(rf"(?P<word>\S*{_HANZI})\s(?P<tag>[a-z]+)\s(?P<count>{_COUNT})")
_QUOTED = re.compile(rf'"(?P<word>.+?)"(?:[\s,;]+"?(?P<count>{_COUNT})"?)?(?:[\s,;]+"?(?P<tag>{_TAG})"?)?')
# Marks that part a file's columns, if most of its lines are a word and then such columns.
_COLUMNS = {
    **{mark: re.compile(rf"[^{mark}]*{_HANZI}[^{mark}]*{mark}[ -~{mark}]*") for mark in ",;，"},
    **{
        mark: re.compile(rf"[^{mark}]*{_HANZI}[^{mark}]*(?:[{mark}] ?(?:[a-z]{{1,4}}|[0-9]+))+")
        for mark in "/|:"
    },
}
_ROW_NUMBER = re.compile(r"\s*([0-9]{1,9})(\t|[ ,;.、)]+(?![0-9]))\s*(?=\S)")
_SAMPLE = 100


class Listed(NamedTuple):
    """A line of a list."""

    word: str | tuple[str, ...]
    frequency: float | None = None
    tag: str | None = None

    @property
    def entry(self) -> Entry:
        return Banned(self.word) if self.frequency == 0 and isinstance(self.word, str) else self.word


def entries_of(words: WordList | None) -> list[Entry]:
    """The entries of a file, open or not, or of a collection of words, tuples of words and `Path`s."""
    if isinstance(words, str | os.PathLike) or hasattr(words, "read"):
        return [line.entry for line in read_word_list(words)]
    items: list[Any] = list(islice(() if words is None else words, MOST_ENTRIES + 1))
    if len(items) > 1 and all(isinstance(item, str) and item.endswith("\n") for item in items[:-1]):
        return [line.entry for line in read_word_list(items)]  # As `readlines` gives them.
    entries: list[Entry] = []
    for item in items:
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
    if isinstance(words, str | os.PathLike) or hasattr(words, "read"):
        return list(filter(None, [plain_words(entries_of(words))]))
    items: list[Any] = list(() if words is None else words)
    files = [[item] for item in items if isinstance(item, os.PathLike)]
    loose = [item for item in items if not isinstance(item, os.PathLike)]
    return [found for each in [*files, loose] if (found := plain_words(entries_of(each)))]


def listed_tags(files: WordList | None) -> dict[str, str]:
    """The tag of each word that has one, in a file or in several."""
    sources: Any = [files] if isinstance(files, str | os.PathLike) or hasattr(files, "read") else files or ()
    tags = {line.word: line.tag for source in sources for line in read_word_list(source, True) if line.tag}
    if sources and not tags:
        raise SegmenterError(
            "the word list gives no tags; for parts of speech, write lines such as '云计算 5 n'"
        )
    return {word: tag for word, tag in tags.items() if isinstance(word, str)}


def plain_words(entries: Iterable[Entry]) -> list[str]:
    """The words that the entries vouch for, as a lexicon holds them: without their spaces."""
    groups = (
        [entry] if isinstance(entry, str) else entry
        for entry in entries
        if not isinstance(entry, Banned | Weighed)
    )
    return [word.replace(" ", "") for group in groups for word in group]


def read_word_list(source: Any, as_jieba: bool = False) -> Iterator[Listed]:
    """A path, an open file or lines.

    Where a line is ambiguous, it is refused, or else read `as_jieba` reads it.
    """
    if isinstance(source, str | os.PathLike):
        name, lines = name_of(source), read_lines(source)
    else:
        name = str(getattr(source, "name", "the word list"))
        lines = (_decoded(line, name).replace("\ufeff", "").rstrip("\r\n") for line in source)
    numbered = ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())
    sample = list(islice(numbered, _SAMPLE))
    has_numbers = _counts_rows([line for _, line in sample])
    texts = [_ROW_NUMBER.sub("", line, 1) if has_numbers else line for _, line in sample]
    marks = (
        mark
        for mark, row in _COLUMNS.items()
        if 2 * sum(map(bool, map(row.fullmatch, (text[:400] for text in texts)))) > len(texts)
    )
    mark = next(marks, None)
    if not as_jieba and not mark:
        _check_one_a_line(texts, f"{name}, line {sample[0][0]}" if sample else name)
    for number, line in chain(sample, numbered):
        _check_count(number, name)
        if has_numbers and (match := _ROW_NUMBER.match(line)):
            line = line[match.end() :]
        if line.isalnum() and len(line) <= LONGEST_WORD:
            yield Listed(line)
        elif match := _USUAL.fullmatch(line):
            yield Listed(match[1], float(match[2]) if match[2] else None, match[3])
        else:
            yield _listed(
                line.replace(mark, "\t") if mark and line[0] != '"' else line,
                f"{name}, line {number}",
                as_jieba,
            )


def _decoded(line: str | bytes, name: str) -> str:
    try:
        return line.decode() if isinstance(line, bytes) else line
    except UnicodeError:
        raise SegmenterError(f"{name}: not utf-8 text; save it as UTF-8") from None


def _counts_rows(lines: list[str]) -> bool:
    """Whether a number leads each line, after any heading: before a tab, or counting up from 0 or 1."""
    found = list(map(_ROW_NUMBER.match, lines))
    matches = list(filter(None, found))
    if not matches or not all(found[1:]):
        return False
    first, numbers = int(matches[0][1]), [int(match[1]) for match in matches]
    worded = any(re.match(rf"\S*{_HANZI}", match.string[match.end() :]) for match in matches)
    in_order = first < 2 and numbers == list(range(first, first + len(numbers)))
    return worded and (in_order or all(match[2] == "\t" for match in matches))


def _check_one_a_line(lines: list[str], place: str) -> None:
    parting = r"[\s,;，；、]" if len(lines) == 1 else r"[ \u3000,，、]"
    several = [line for line in lines if re.search(f"{_HANZI}{parting}+{_HANZI}", line) and line[0] != '"']
    if len(several) > 0.9 * len(lines) and (
        len(lines) == 1 or not any(re.fullmatch(".{3,8}，.{3,8}", line) for line in several)
    ):
        raise SegmenterError(
            f"{place}: '{several[0][:20]}' looks like several words; write one a line, or if it is one, put "
            "it in quotes"
        )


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


def _listed(line: str, place: str, as_jieba: bool) -> Listed:
    if len(line) > 2 * LONGEST_WORD:
        checked_word(line, place)
    fields = line.split()
    spaced, match = " ".join(fields), _QUOTED.fullmatch(line)
    if match is None and "|" in fields[1:-1]:
        return Listed(tuple(checked_word(part, place) for part in spaced.split(" | ")))
    if match is None and "\t" in line:
        word, *rest = [column.strip() for column in line.split("\t") if column.strip()] or [""]
        count, tag = (
            next((each for each in rest if re.fullmatch(kind, each)), None) for kind in (_COUNT, _TAG)
        )
        return Listed(checked_word(word, place), count and float(count), tag)  # type: ignore[arg-type]
    if match is None:
        match = _TAG_FIRST.fullmatch(spaced) or _SPACED.fullmatch(spaced)
        assert match is not None
        word, count, tag = match["word"], match["count"], match["tag"]
        if tag and not count and not tag.islower() and (as_jieba or word[-1].isascii() or not tag.isupper()):
            return Listed(checked_word(line, place))  # San Diego: no tag is written so.
        if not as_jieba and bool(count) != bool(tag) and (_ends_in_latin(word) or (tag and tag.isupper())):
            raise SegmenterError(
                f"{place}: '{line}' may be one word, or '{word}' and its {'frequency' if count else 'tag'}; "
                f'write "{line}" in quotes for the first, or {word} alone for the second'
            )
    return Listed(
        checked_word(match["word"], place), float(match["count"]) if match["count"] else None, match["tag"]
    )


def _ends_in_latin(word: str) -> bool:
    return word[-1].isdigit() or word[-1].lower() != word[-1].upper()
