"""CoNLL-U, the format of Universal Dependencies."""

import re
from collections.abc import Sequence

from segmenter.errors import SegmenterError
from segmenter.formats.lines import FilePath, name_of, read_lines


def read_conllu(path: FilePath, encoding: str = "utf-8") -> list[list[str]]:
    """The word forms of each sentence, as the text has them: a multiword token stands for its parts."""
    sentences: list[list[str]] = []
    covered = 0
    for number, line in enumerate(read_lines(path, encoding), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        fields = line.strip().split("\t")
        index = re.fullmatch(r"(\d+)(?:-(\d+)|(\.\d+))?", fields[0])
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
            sentences[-1].append(fields[1])
        covered = int(last) if last else covered if first < covered else 0
    return sentences


def conllu_sentence(number: int, text: str, offsets: Sequence[Sequence[int]]) -> str:
    """One sentence, numbered by its line. A line without words has none."""
    if not offsets:
        return ""
    # Readers split at tabs and at every kind of line break, so all white space is written as a blank.
    text = re.sub(r"\s", " ", text)
    rows = [f"# sent_id = {number}", f"# text = {text.strip()}"]
    for index, (start, end) in enumerate(offsets, 1):
        misc = "SpaceAfter=No" if text[end : end + 1].strip() else "_"
        rows.append("\t".join([str(index), text[start:end], *"_______", misc]))
    return "\n".join(rows) + "\n\n"
