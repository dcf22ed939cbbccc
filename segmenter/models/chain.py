"""The linear chain: tags, forward-backward and Viterbi. The sparse and the neural CRF share it.

T units, Y tags, and P allowed pairs of neighbouring tags, each with one transition weight.
"""

import math
from typing import NamedTuple

import numpy as np

from segmenter.native.arrays import Array, Bytes, Doubles, Floats, Longs
from segmenter.native.kernel import inline, kernel
from segmenter.native.memory import on_stack
from segmenter.text.batch import INSIDE, JOIN, PLAIN, SPLIT

SINGLE, BEGIN, MIDDLE, LAST = range(4)
_MOST_TAGS, _MOST_PAIRS = 256, 16384


class Scheme(NamedTuple):
    """BIES for words. BIESO for entities: O, and then the four tags of each type."""

    labels: Bytes  # (Y,): what a unit with this tag gets in a model's answer
    closes: Bytes  # (Y,): whether the tag ends a segment
    pairs: Bytes  # (P, 2)


def tag_scheme(entity_types: int) -> Scheme:
    tags = [(PLAIN, SINGLE)] if entity_types else []
    for label in range(PLAIN + 1, PLAIN + 1 + entity_types) or [PLAIN]:
        tags += [(label, place) for place in (SINGLE, BEGIN, MIDDLE, LAST)]
    labels = [label if place in (SINGLE, BEGIN) else INSIDE for label, place in tags]
    closes = [place in (SINGLE, LAST) for _, place in tags]
    pairs = [
        (left, right)
        for left in range(len(tags))
        for right in range(len(tags))
        if (
            labels[right] != INSIDE
            if closes[left]
            else labels[right] == INSIDE and tags[left][0] == tags[right][0]
        )
    ]
    return Scheme(*(np.array(values, np.uint8) for values in (labels, closes, pairs)))


def gold_tags(labels: Bytes, entity_types: int) -> Bytes:
    opens = labels != INSIDE
    closes = np.append(opens[1:], True)
    places = np.select([opens & closes, opens, ~closes], [SINGLE, BEGIN, MIDDLE], LAST)
    kinds = labels[opens][np.cumsum(opens) - 1].astype(np.int64) - PLAIN
    return (np.where(kinds == 0, 0, 4 * kinds - 3 + places) if entity_types else places).astype(np.uint8)


@inline
def chain_loss(
    scheme: Scheme, scores: Array, transitions: Array, gold: Bytes, alpha: Doubles, slopes: Array
) -> float:
    """The negative log-likelihood of one sentence's gold tags, by forward-backward.

    scores  (T, Y)  each tag's score; out: the loss's gradient with respect to it
    alpha   (T, Y)  scratch: the chance of each tag, given the units up to it
    slopes  (P,)    the loss's gradient with respect to the transitions is added to it
    """
    size, tags, pairs = len(gold), len(scheme.labels), scheme.pairs
    factors = on_stack(_MOST_PAIRS, np.float32)
    chance, reach = on_stack(_MOST_TAGS, np.float64), on_stack(_MOST_TAGS, np.float64)
    for p in range(len(pairs)):
        factors[p] = math.exp(transitions[p])

    loss = 0.0
    for t in range(size):
        top = scores[t, 0]
        for y in range(tags):
            top = max(top, scores[t, y])
            alpha[t, y] = 1.0 if t == 0 and scheme.labels[y] != INSIDE else 0.0
        for p in range(len(pairs) if t else 0):
            alpha[t, pairs[p, 1]] += alpha[t - 1, pairs[p, 0]] * factors[p]
        mass = 0.0
        for y in range(tags):
            alpha[t, y] *= math.exp(np.float64(scores[t, y] - top)) * (t < size - 1 or scheme.closes[y] != 0)
            mass += alpha[t, y]
        for y in range(tags):
            alpha[t, y] /= mass
        loss += math.log(mass) + top - scores[t, gold[t]]

    # Each tag's probability is handed back to the tags that lead to it, in proportion.
    for y in range(tags):
        chance[y] = alpha[size - 1, y]
    for t in range(size - 1, -1, -1):
        for y in range(tags):
            scores[t, y] = chance[y] - (y == gold[t])
            reach[y] = 1e-300
        for p in range(len(pairs) if t else 0):
            reach[pairs[p, 1]] += alpha[t - 1, pairs[p, 0]] * factors[p]
        for y in range(tags):
            reach[y], chance[y] = chance[y] / reach[y], 0.0
        for p in range(len(pairs) if t else 0):
            share = alpha[t - 1, pairs[p, 0]] * factors[p] * reach[pairs[p, 1]]
            taken = (pairs[p, 0] == gold[t - 1]) & (pairs[p, 1] == gold[t])
            chance[pairs[p, 0]] += share
            slopes[p] += share - taken
            loss -= transitions[p] * taken
    return loss


@kernel
def _viterbi(
    scheme: Scheme,
    scores: Floats,
    transitions: Floats,
    gaps: Bytes,
    starts: Longs,
    back: Bytes,
    labels: Bytes,
) -> None:
    tags, pairs = len(scheme.labels), scheme.pairs
    best, after = on_stack(_MOST_TAGS, np.float64), on_stack(_MOST_TAGS, np.float64)
    for sentence in range(len(starts) - 1):
        first, size = starts[sentence], starts[sentence + 1] - starts[sentence]
        for t in range(size):
            after[:tags] = -np.inf if t else 0.0
            back[t] = 0
            for p in range(len(pairs) if t else 0):
                score = best[pairs[p, 0]] + transitions[p]
                if score > after[pairs[p, 1]]:
                    after[pairs[p, 1]], back[t, pairs[p, 1]] = score, pairs[p, 0]
            for y in range(tags):
                barred = gaps[first + t] == (SPLIT if scheme.labels[y] == INSIDE else JOIN)
                best[y] = -np.inf if barred else after[y] + scores[first + t, y]
        tag = 0
        for y in range(tags):
            tag = y if scheme.closes[y] and best[y] > best[tag] else tag
        for t in range(size - 1, -1, -1):
            labels[first + t], tag = scheme.labels[tag], back[t, tag]


def best_labels(scheme: Scheme, scores: Floats, transitions: Floats, gaps: Bytes, starts: Longs) -> Bytes:
    """Each sentence's best tags under the mask, as labels. `scores` is (N, Y)."""
    back = np.empty((np.diff(starts).max(initial=0), len(scheme.labels)), np.uint8)
    labels = np.empty(len(gaps), np.uint8)
    _viterbi(scheme, scores, transitions, gaps, starts, back, labels)
    return labels


def unit_labels(scheme: Scheme, scores: Floats, gaps: Bytes) -> Bytes:
    """Each unit's own best tag under the mask. One that cannot follow the tag before it starts a segment."""
    opens = scheme.labels != INSIDE
    tags = np.where(gaps[:, None] == np.where(opens, JOIN, SPLIT), -np.inf, scores).argmax(axis=1)
    kinds, before = np.maximum.accumulate(scheme.labels), np.roll(tags, 1)
    follows = ~opens[tags] & (scheme.closes[before] == 0) & (kinds[before] == kinds[tags])
    return np.where(follows | (gaps == JOIN), INSIDE, kinds[tags]).astype(np.uint8)
