"""spaCy's English vectors as a file for `--vectors`, alone or joined to our own."""

import json

import numpy as np

from eval.datasets import data_file, dataset
from eval.experiments import Step
from segmenter.formats.conll import read_conll
from segmenter.formats.vectors import Vectors, read_vectors, write_vectors
from segmenter.text.tokens import normalised

# Rows are in order of frequency. These are for raw text; a rarer one is kept only if the corpus reads it.
_COMMONEST = 20_000
_MASK = 2**64 - 1


def outside_vectors(step: Step) -> int:
    """Write the vectors, and return how many they are.

    They stay fixed, so a row never read changes nothing.
    """
    import msgpack

    folder = step.line["outside"]
    values = np.load(data_file(f"{folder}/vectors"), mmap_mode="r")
    by_key = msgpack.unpackb(data_file(f"{folder}/key2row").read_bytes(), strict_map_key=False)
    strings = json.loads(data_file(f"{folder}/strings.json").read_text("utf-8"))
    rows = {word: by_key[key] for word in strings if (key := _murmur(word.encode())) in by_key}
    paths = dataset(step.corpus).paths.values()
    read = {token for path in paths for sentence in read_conll(path) for token in sentence.tokens}
    words = sorted(read | {word for word, row in rows.items() if row < _COMMONEST and word.isalpha()})

    def looked_up(table: dict[str, int], values: np.ndarray) -> np.ndarray:
        """As written, or else in another case; zeros for neither. Each table has the same mean square."""
        forms = ([form for form in (word, word.title(), normalised(word)) if form in table] for word in words)
        found = np.array([values[table[each[0]]] if each else 0 * values[0] for each in forms])
        return found / np.sqrt(np.mean(found[found.any(axis=1)] ** 2))

    joined = looked_up(rows, values)
    if made := step.vectors("vectors"):
        own = read_vectors(made.product)
        joined = np.hstack([joined, looked_up({word: row for row, word in enumerate(own.words)}, own.values)])
    kept = np.flatnonzero(joined.any(axis=1))
    write_vectors(step.product, Vectors([words[i] for i in kept], joined[kept].round(3)))
    return len(kept)


def _murmur(data: bytes) -> int:
    """MurmurHash64A with seed 1, by which spaCy knows a string."""
    factor, whole = 0xC6A4A7935BD1E995, len(data) // 8 * 8
    value = 1 ^ len(data) * factor & _MASK
    for start in range(0, whole, 8):
        block = int.from_bytes(data[start : start + 8], "little") * factor & _MASK
        value = (value ^ (block ^ block >> 47) * factor) * factor & _MASK
    if whole < len(data):
        value = (value ^ int.from_bytes(data[whole:], "little")) * factor & _MASK
    value = (value ^ value >> 47) * factor & _MASK
    return value ^ value >> 47
