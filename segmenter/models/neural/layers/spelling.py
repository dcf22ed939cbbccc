"""A bi-LSTM over each token's letters (Lample et al. 2016), which says something of a word never seen."""

import numpy as np

from segmenter.models.neural.layers.embedding import embed
from segmenter.models.neural.layers.lstm import along_sentences, bilstm, bilstm_shapes
from segmenter.models.neural.parameters import Shape
from segmenter.models.neural.tape import Node, Tape
from segmenter.native.arrays import Bytes, Ints, running_total
from segmenter.text.tokens import LETTER_CODES


def spelling_shapes(size: int) -> dict[str, Shape]:
    return {"letters": Shape((LETTER_CODES, size), "table"), **bilstm_shapes("spelling", size, size)}


def spelling(tape: Tape, letters: Bytes) -> list[tuple[Node, Ints]]:
    """For `embed`: the states at each token's first letter, and at its last. Equal tokens are read once."""
    _, first, token = np.unique(letters.view(f"V{letters.shape[1]}").ravel(), True, True)
    present = letters[first] > 0
    present[:, 0] = True
    starts = running_total(present.sum(axis=1))
    read = embed(tape, [("letters", letters[first][present].astype(np.int32))])
    states = bilstm(tape, "spelling", read, along_sentences(starts))
    return [(states, places.astype(np.int32)) for places in (starts[token], starts[token + 1] - 1)]
