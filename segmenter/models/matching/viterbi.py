"""Exact search over the last two actions, and sentence-level CRF training (the paper's section 6).

`parts[i, lag, earlier, action]` is what the features of one lag add to the score of an action at
character i, given the action `lag` characters earlier. The context features have lag 0 and earlier 0.
A state is two actions, `2 * previous + current`. Before a sentence, both are SEPARATE.
"""

import math

import numpy as np

from segmenter.models.matching.embeddings import Embeddings, descend, heads, match
from segmenter.models.matching.features import COMBINE, SEPARATE
from segmenter.native.arrays import Array, Bytes, Doubles, Ints, Longs
from segmenter.native.kernel import inline, kernel
from segmenter.native.memory import on_stack
from segmenter.native.simd import total
from segmenter.text.batch import INSIDE, JOIN, PLAIN, SPLIT


@inline
def _fill_parts(model: Embeddings, symbols: Array, rows: Ints, parts: Doubles) -> None:
    parts[: len(symbols)] = 0
    for i in range(len(symbols)):
        for head, share in heads(model, symbols[i]):
            for slot in range(len(model.lags) if share > 0 else 0):
                lag = model.lags[slot]
                for earlier in range(2 if lag else 1):
                    separate, combine = match(model, rows[i, slot] + earlier, slot, head)
                    parts[i, lag, earlier, SEPARATE] += share * total(separate)
                    parts[i, lag, earlier, COMBINE] += share * total(combine)


@inline
def _score(parts: Doubles, i: int, state: int, action: int) -> float:
    return parts[i, 0, 0, action] + parts[i, 1, state & 1, action] + parts[i, 2, state >> 1, action]


@inline
def _log_add(a: float, b: float) -> float:
    high = max(a, b)
    return high if high == -np.inf else high + math.log1p(math.exp(-abs(a - b)))


@kernel
def best_labels(parts: Doubles, gaps: Bytes, normalise: bool, labels: Bytes) -> None:
    """One sentence's best path under the mask. A model trained by character needs `normalise`."""
    best, after = on_stack(4, np.float64), on_stack(4, np.float64)
    best[:] = -np.inf
    best[0] = 0
    for i in range(len(labels)):
        after[:] = -np.inf
        choices = 0  # Bit `state` is the action that came two before it. It waits in `labels`.
        for state in range(4):
            scale = _log_add(_score(parts, i, state, 0), _score(parts, i, state, 1)) if normalise else 0.0
            for action in range(2):
                score, reached = (
                    best[state] + _score(parts, i, state, action) - scale,
                    (state & 1) * 2 + action,
                )
                if gaps[i] != (JOIN if action == SEPARATE else SPLIT) and score > after[reached]:
                    after[reached] = score
                    choices |= (state >> 1) << reached
        labels[i] = choices
        best, after = after, best
    state = 0
    for other in range(1, 4):
        state = other if best[other] > best[state] else state
    for i in range(len(labels) - 1, -1, -1):
        before = (labels[i] >> state & 1) * 2 + (state >> 1)
        labels[i] = PLAIN if state & 1 == SEPARATE else INSIDE
        state = before


@kernel
def sentence_loss(parts: Doubles, actions: Bytes, alpha: Doubles, gradient: Doubles) -> float:
    """The log partition function, less the gold path's score. The first action is always SEPARATE.

    alpha     (T, 4)        out: log-sum over the paths that reach each state
    gradient  (T, 3, 2, 2)  out: the loss's gradient with respect to `parts`
    """
    size = len(actions)
    gradient[:size] = 0
    alpha[:size] = -np.inf
    alpha[0, 0] = 0
    for i in range(1, size):
        for reached in range(4):
            for state in (reached >> 1, 2 + (reached >> 1)):
                score = alpha[i - 1, state] + _score(parts, i, state, reached & 1)
                alpha[i, reached] = _log_add(alpha[i, reached], score)
    loss = -np.inf
    for state in range(4):
        loss = _log_add(loss, alpha[size - 1, state])

    # Each state's probability is handed back to the two states that lead to it.
    chance, before = on_stack(4, np.float64), on_stack(4, np.float64)
    for state in range(4):
        chance[state] = math.exp(alpha[size - 1, state] - loss)
    for i in range(size - 1, 0, -1):
        before[:] = 0
        gold = (actions[i - 2] if i > 1 else SEPARATE) * 2 + actions[i - 1]
        for state in range(4):
            for action in range(2):
                reached, score, error = (state & 1) * 2 + action, _score(parts, i, state, action), 0.0
                if chance[reached] > 0:
                    error = chance[reached] * math.exp(alpha[i - 1, state] + score - alpha[i, reached])
                before[state] += error
                if state == gold and action == actions[i]:
                    loss, error = loss - score, error - 1
                gradient[i, 0, 0, action] += error
                gradient[i, 1, state & 1, action] += error
                gradient[i, 2, state >> 1, action] += error
        chance, before = before, chance
    return loss


@kernel
def train_sentences(
    model: Embeddings,
    symbols: Array,
    rows: Ints,
    actions: Bytes,
    starts: Longs,
    order: Longs,
    rates: Array,
    l2: float,
    scratch: tuple[Doubles, Doubles, Doubles],
) -> float:
    """Train on the sentences in `order`, each at its rate, and return their summed loss."""
    parts, alpha, gradient = scratch
    loss = 0.0
    for turn, sentence in enumerate(order):
        first, end = starts[sentence], starts[sentence + 1]
        _fill_parts(model, symbols[first:end], rows[first:end], parts)
        loss += sentence_loss(parts, actions[first:end], alpha, gradient)
        for i in range(1, end - first):
            for head, share in heads(model, symbols[first + i]):
                rate = share * rates[turn]
                for slot in range(len(model.lags) if share > 0 else 0):
                    lag = model.lags[slot]
                    variants = 2 if lag else 1
                    for earlier in range(variants):
                        separate, combine = gradient[i, lag, earlier, 0], gradient[i, lag, earlier, 1]
                        row = rows[first + i, slot] + earlier
                        descend(model, row, slot, head, rate * separate, rate * combine, rate * l2 / variants)
    return loss


@kernel
def decode_sentences(
    model: Embeddings,
    symbols: Array,
    rows: Ints,
    gaps: Bytes,
    starts: Longs,
    normalise: bool,
    parts: Doubles,
    labels: Bytes,
) -> None:
    for sentence in range(len(starts) - 1):
        first, end = starts[sentence], starts[sentence + 1]
        _fill_parts(model, symbols[first:end], rows[first:end], parts)
        best_labels(parts, gaps[first:end], normalise, labels[first:end])


def new_parts(longest: int) -> Doubles:
    return np.empty((longest, 3, 2, 2))
