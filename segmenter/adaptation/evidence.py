"""What the counts say of each string, and how likely that makes it a word."""

import math
from collections.abc import Callable

import numpy as np

from segmenter.adaptation.census import LONGEST, Census, Strings
from segmenter.native.arrays import Array, Doubles, from_code_points, running_total
from segmenter.native.hashing import Index
from segmenter.text.phrases import phrase_keys

_FEWEST = 3
# The commonest neighbour on either side may be beside at most this share of a word's occurrences.
_MOST_ATTACHED = 0.7
# The model must on average be this sure of a boundary at both ends.
_LEAST_DELIMITED = 0.7
# No count outweighs the model when its mean log probability of the word is below this.
_LEAST_BELIEVED = -5
_LIKELY, _LOWEST_FLOOR = -3, -6
# What it costs to be a known word and one character more.
_AFFIXED = 0.5
# A character is a word in its own right if this share of its uses stand alone, outside the string at hand.
_FREE = 0.5


def ranked(census: Census, is_new: Array, known_in: Callable[[list[str]], set[str]]) -> list[str]:
    """The new strings that are likely words, best first. `known_in` gives the known words inside strings.

    A score starts from the model's own log probability of the string as a word. It rises with the string's
    frequency, and falls if its parts lead lives of their own.
    """
    strings = census.strings
    times, edges, word = strings.sums.T.astype(float)
    lengths = np.count_nonzero(strings.spellings, axis=1)
    scores = word / times + np.log(times) / 2 + 2 * np.log(_cohesion(strings))
    scores[
        ~is_new
        | (lengths < 2)
        | (times < _FEWEST)
        | (strings.neighbours.max(axis=(1, 2), initial=0) > _MOST_ATTACHED * times)
        | (word < _LEAST_BELIEVED * times)
        | (edges < _LEAST_DELIMITED * times)
    ] = -np.inf
    floor = _floor(np.sum((times * lengths)[scores > _LIKELY]) / census.units)
    best = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores > floor)]
    found = {from_code_points(strings.spellings[i, : lengths[i]]): i for i in best}
    words, singles = known_in(list(found)) | found.keys(), lengths == 1
    rows = dict(zip(from_code_points(strings.spellings[singles, 0]), np.flatnonzero(singles), strict=True))

    def is_word(string: str, i: int) -> bool:
        affixes = [one for one, rest in ((string[0], string[1:]), (string[-1], string[:-1])) if rest in words]
        own = [rows[one] for one in affixes if one in rows]
        if _is_phrase(string, words) or (edges[own] - times[i] > _FREE * (times[own] - times[i])).any():
            return False
        return bool(scores[i] - _AFFIXED * bool(affixes) > floor)

    return [string for string, i in found.items() if is_word(string, i)]


def _is_phrase(string: str, words: set[str]) -> bool:
    """Whether it is words end to end, perhaps with a character between the last two."""
    return any(
        string[:i] in words
        and (string[i:] in words or string[i + 1 :] in words or _is_phrase(string[i:], words))
        for i in range(2, len(string) - 1)
    )


def _floor(foreign: float) -> float:
    """The least score of a word, given the share of the text that lies in likely new words.

    In news, that share is under 1%, and the model's doubts deserve trust. In a novel it is 10%.
    """
    return max(-3.5 - 3 * math.log(foreign / 0.03 + 1e-9), _LOWEST_FLOOR)


def _cohesion(strings: Strings) -> Doubles:
    """At a string's weakest gap: the share of its rarer part's occurrences that are in the string."""
    lengths, times = np.count_nonzero(strings.spellings, axis=1), strings.sums[:, 0].astype(float)
    index, by_row, offsets = Index(strings.keys), np.append(0, times), np.arange(LONGEST)

    def times_of(chosen: Array) -> Doubles:
        return by_row[index.rows(phrase_keys(strings.spellings[chosen], running_total(chosen.sum(axis=1))))]

    weakest = np.ones(len(times))
    for gap in range(1, LONGEST):
        present = offsets < lengths[:, None]
        rarer = np.minimum(times_of(present & (offsets < gap)), times_of(present & (offsets >= gap)))
        weakest = np.where(gap < lengths, np.minimum(weakest, times / np.maximum(rarer, times)), weakest)
    return weakest
