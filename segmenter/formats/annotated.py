"""Which reader an annotated file needs."""

from itertools import islice
from pathlib import Path

from segmenter.errors import SegmenterError
from segmenter.formats.conll import TAG
from segmenter.formats.conllu import read_conllu
from segmenter.formats.lines import STANDARD_STREAM, FilePath, plain_suffix, read_lines
from segmenter.formats.segmented import read_segmented, read_tagged

_WORD_READERS = {"text": read_segmented, "tagged": read_tagged, "conllu": read_conllu}
FORMATS = (*_WORD_READERS, "conll")


def format_of(path: FilePath, encoding: str, named: str | None = None) -> str:
    """The named format; else the one that the extension or first lines show. `tagged` must be named."""
    if named is not None:
        if named not in FORMATS:
            raise SegmenterError(f"unknown format '{named}'; choose from {', '.join(FORMATS)}")
        return named
    if plain_suffix(path) in (".conllu", ".conll"):
        return plain_suffix(path)[1:]
    if path == STANDARD_STREAM or not Path(path).is_file():
        return "text"  # A pipe can be read only once.
    lines = [line.strip() for line in islice(read_lines(path, encoding), 200) if line.strip()]
    if any(line.startswith("1\t") and line.count("\t") == 9 and "\t_" in line for line in lines):
        return "conllu"
    tagged = sum(len(row) > 1 and TAG.fullmatch(row[-1]) is not None for row in map(str.split, lines))
    return "conll" if tagged > len(lines) / 2 else "text"


def read_words(path: FilePath, encoding: str, form: str) -> list[list[str]]:
    """The sentences of a file in any format but `conll`, each as its words."""
    return _WORD_READERS[form](path, encoding)
