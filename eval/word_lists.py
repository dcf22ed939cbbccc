"""Outside word lists. Whatever uses one is marked as open track."""

import functools
from importlib.metadata import distribution
from pathlib import Path

from eval.datasets import BUILD, data_file
from segmenter.formats.atomic import write_text
from segmenter.formats.lines import read_lines


def jieba_file(name: str) -> Path:
    return Path(str(distribution("jieba").locate_file(f"jieba/{name}")))


@functools.cache
def jieba_entries() -> dict[str, tuple[int, str]]:
    """Each word's frequency and tag."""
    return {
        word: (int(count), tag) for word, count, tag in map(str.split, read_lines(jieba_file("dict.txt")))
    }


@functools.cache
def cedict() -> dict[str, str]:
    """Each simplified word's reading and glosses."""
    rows = (line.split(" ", 2) for line in read_lines(data_file("lists/cc-cedict.txt")) if line[:1] != "#")
    return {word: rest for _, word, rest in rows}


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in read_lines(data_file(f"lists/{name}")) if line]


def word_list(name: str) -> list[str]:
    """`jieba-TAG` is the words that jieba gives a tag, and `thuocl-DOMAIN` those of one domain."""
    source, _, part = name.partition("-")
    if source == "jieba":
        return [word for word, (_, tag) in jieba_entries().items() if tag.startswith(part)]
    if source == "thuocl":
        return [row[0] for row in _rows("thuocl.tsv") if row[2].startswith(part)]
    if source == "cedict":
        return [word for word, rest in cedict().items() if not part or rest[1].isupper()]
    if name == "foreign-names":
        return sorted({part for (title,) in _rows("zhwiki-foreign-names.txt") for part in title.split("·")})
    files = {
        "surnames": "surnames.tsv",
        "names": "names-historical-sample.txt",
        "titles": "zhwiki-titles.txt",
    }
    return [row[0] for row in _rows(files[name])]


def list_file(name: str) -> Path:
    path = BUILD / "lists" / f"{name}.txt"
    write_text(path, "".join(f"{word}\n" for word in word_list(name) if word.isalnum()))
    return path
