"""Training one character at a time, left to right (the paper's section 3.2)."""

import math

from segmenter.models.matching.embeddings import Embeddings, descend, heads, match
from segmenter.models.matching.features import COMBINE, SEPARATE
from segmenter.native.arrays import Array, Bytes, Ints, Longs
from segmenter.native.kernel import inline, kernel
from segmenter.native.memory import prefetch
from segmenter.native.simd import LANES, total, zeros_like


@inline
def _row(model: Embeddings, rows: Ints, slot: int, history: int) -> int:
    """Bit `lag` of the history is the action so many characters back. Bit 0 is clear."""
    return rows[slot] + (history >> model.lags[slot] & 1)


@inline
def _preference(model: Embeddings, rows: Ints, history: int, head: int) -> float:
    """The score of separating, less that of combining."""
    difference = zeros_like(model.inputs)
    for slot in range(len(rows)):
        separate, combine = match(model, _row(model, rows, slot, history), slot, head)
        difference += separate - combine
    return total(difference)


@inline
def _step(
    model: Embeddings, rows: Ints, history: int, head: int, error: float, rate: float, l2: float
) -> None:
    for slot in range(len(rows)):
        descend(model, _row(model, rows, slot, history), slot, head, rate * error, -rate * error, rate * l2)


@inline
def _error(preference: float, gold: int) -> float:
    """The gradient of the cross-entropy with respect to the score of separating."""
    return 1 / (1 + math.exp(-preference)) - (gold == SEPARATE)


@kernel
def train_characters(
    model: Embeddings,
    symbols: Array,
    rows: Ints,
    actions: Bytes,
    starts: Longs,
    order: Longs,
    rates: Array,
    l2: float,
    gold_history: bool,
    apart: bool,
) -> float:
    """Train on the sentences in `order`, each at its rate, and return their summed loss."""
    loss = 0.0
    for turn, sentence in enumerate(order):
        history, rate = 0, rates[turn]
        for i in range(starts[sentence] + 1, starts[sentence + 1]):
            for row in rows[min(i + 2, len(rows) - 1)]:
                for d in range(0, model.inputs.shape[1], LANES):
                    prefetch(model.inputs, (row, d))
            preference = 0.0
            for head, share in heads(model, symbols[i]):
                if share > 0 or apart:
                    own = _preference(model, rows[i], history, head)
                    preference += share * own
                    if apart:
                        _step(model, rows[i], history, head, _error(own, actions[i]), rate, l2)
            for head, share in heads(model, symbols[i]):
                if share > 0 and not apart:
                    _step(model, rows[i], history, head, _error(preference, actions[i]), share * rate, l2)
            against = -preference if actions[i] == SEPARATE else preference
            loss += max(against, 0) + math.log1p(math.exp(-abs(against)))
            action = actions[i] if gold_history else SEPARATE if preference > 0 else COMBINE
            history = (history | action) << 1 & 0b110
    return loss
