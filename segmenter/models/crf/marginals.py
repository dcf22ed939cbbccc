"""How sure a chain CRF is of each boundary."""

import numpy as np

from segmenter.models.chain import Scheme, chain_loss
from segmenter.native.arrays import Bytes, Doubles, Floats, Longs
from segmenter.native.kernel import kernel
from segmenter.text.batch import INSIDE


@kernel
def _slopes(
    scheme: Scheme,
    scores: Floats,
    transitions: Floats,
    tags: Bytes,
    starts: Longs,
    alpha: Doubles,
    unused: Floats,
) -> None:
    for s in range(len(starts) - 1):
        if starts[s + 1] > starts[s]:
            chain_loss(
                scheme, scores[starts[s] :], transitions, tags[: starts[s + 1] - starts[s]], alpha, unused
            )


def start_chances(scheme: Scheme, scores: Floats, transitions: Floats, starts: Longs) -> Floats:
    """The probability that a segment starts at each unit. The scores (N, Y) are overwritten.

    The loss's gradient is the marginal probability at every tag but the gold one. With the first tag as
    gold throughout, those that continue a segment are left as they are.
    """
    longest = np.diff(starts).max(initial=0)
    scratch = (np.empty((longest, len(scheme.labels))), np.zeros_like(transitions))
    _slopes(scheme, scores, transitions, np.zeros(longest, np.uint8), starts, *scratch)
    return np.clip(1 - scores[:, scheme.labels == INSIDE].sum(axis=1), 0, 1)
