"""Each labelled segment's score: w · ReLU(W [composed; segment vector; length; label] + b).

The product is split by input, so that each part is taken once: for the segment, for each known
segment's vector, and for each pair of a length and a label.
"""

import numpy as np

from segmenter.models.neural.layers.embedding import embed
from segmenter.models.neural.layers.linear import linear, linear_shapes, project
from segmenter.models.neural.parameters import Shape
from segmenter.models.neural.settings import Settings
from segmenter.models.neural.tape import Node, Tape
from segmenter.native.arrays import Ints

# Lengths share an embedding in the bins 1, 2, 3-4, 5-6 and 7 up.
_LENGTH_BINS = (2, 3, 5, 7)


def segment_score_shapes(settings: Settings, labels: int, vector_size: int) -> dict[str, Shape]:
    return {
        "segment.composed": Shape((settings.composed_size, settings.segment_size)),
        **({"segment.vector": Shape((vector_size, settings.segment_size))} if vector_size else {}),
        "lengths": Shape((len(_LENGTH_BINS) + 1, settings.length_size)),
        "labels": Shape((labels, settings.label_size)),
        **linear_shapes("segment.kind", settings.length_size + settings.label_size, settings.segment_size),
        "segment.score": Shape((1, settings.segment_size)),
    }


def segment_scores(tape: Tape, composed: Node, longest: int, vector_rows: Ints | None) -> Node:
    """(L N, Y) scores. `vector_rows` (L N,) has each segment's row in the table of segment vectors."""
    labels, weights = len(tape.values["labels"]), tape.values["segment.score"]
    lengths, label = np.divmod(np.arange(longest * labels, dtype=np.int32), labels)
    kinds = embed(
        tape, [("lengths", np.digitize(lengths + 1, _LENGTH_BINS).astype(np.int32)), ("labels", label)]
    )
    kinds, own = linear(tape, "segment.kind", kinds, relu=False), project(tape, "segment.composed", composed)

    # Most segments are unknown, and share the first row.
    which = np.zeros(len(composed.value), np.int32)
    if vector_rows is None:
        vectors = Node(tape.zeros(1, weights.shape[1]))
    else:
        known = np.flatnonzero(vector_rows)
        which[known] = np.arange(1, len(known) + 1)
        vectors = project(
            tape, "segment.vector", embed(tape, [("segment_vectors", np.append(0, vector_rows[known]))])
        )

    scores = Node(tape.empty(len(composed.value), labels))
    inputs = (own.value, vectors.value, tape.xp.asarray(which), kinds.value, weights)
    tape.device.score_segments(*inputs, scores.value)

    def backward() -> None:
        own.gradient = tape.empty(*own.value.shape)
        vectors.gradient, kinds.gradient = tape.zeros(*vectors.value.shape), tape.zeros(*kinds.value.shape)
        gradients = (own.gradient, vectors.gradient, kinds.gradient, tape.gradients["segment.score"])
        tape.device.score_segments_backward(*inputs, scores.gradient, *gradients)

    tape.on_backward(backward)
    return scores
