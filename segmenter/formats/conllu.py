"""CoNLL-U, the format of Universal Dependencies."""

import re
from collections.abc import Iterable, Sequence

from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, name_of, read_lines
from segmenter.formats.segmented import Tagged

_SPACES = re.compile(r"\s+")


def read_conllu(path: FilePath, encoding: str = "utf-8") -> list[list[Tagged]]:
    """Each sentence's forms, with their XPOS or else their UPOS. A multiword token stands for its parts."""
    sentences: list[list[Tagged]] = []
    covered = 0
    for number, line in enumerate(read_lines(path, encoding), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        fields = line.strip().split("\t")
        index = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9})|(\.\d+))?", fields[0])
        if len(fields) != 10 or not index:
            raise SegmenterError(
                f"{name_of(path)}, line {number}: not CoNLL-U, which has a number and nine more columns, "
                "parted by tabs"
            )
        first, last, empty_node = int(index[1]), index[2], index[3]
        if empty_node:
            continue
        if not sentences or (first == 1 and (last or not covered)):
            sentences.append([])
        if last or not covered:
            sentences[-1].append((fields[1], next((tag for tag in (fields[4], fields[3]) if tag != "_"), "")))
        covered = int(last) if last else covered if first < covered else 0
    return sentences


def conllu_heading(number: int, text: str) -> str:
    """A sentence is numbered by its line.

    Readers split at every kind of white space, so each run is a blank.
    """
    return f"# sent_id = {number}\n# text = {_SPACES.sub(' ', text).strip()}\n"


def conllu_rows(text: str, first: int, places: Iterable[Sequence[int]], tags: Iterable[str]) -> str:
    """The rows of some words, numbered from `first`, with their tags as XPOS."""
    return "".join(
        f"{index}\t{' '.join(text[start:end].split())}\t_\t_\t{tag}\t_\t_\t_\t_\t"
        f"{'SpaceAfter=No' if text[end : end + 1].strip() else '_'}\n"
        for index, ((start, end), tag) in enumerate(zip(places, tags, strict=False), first)
    )
