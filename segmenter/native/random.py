"""Random numbers from explicit state, so that a seed gives the same bytes on any thread."""

import numpy as np

from segmenter.native.arrays import Array
from segmenter.native.kernel import inline


def new_state(generator: np.random.Generator) -> Array:
    return generator.integers(0, 2**63, 1).astype(np.uint64)


@inline
def uniform(state: Array) -> float:
    """The next number in [0, 1), from a 64-bit linear congruential generator's top bits."""
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(state[0] >> np.uint64(32)) * 2.0**-32
