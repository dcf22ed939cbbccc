"""A slot of its own for each of a fixed set of keys, found with no search, and so with no branch to guess.

Keys fall into small buckets, and each bucket has a pilot: a number that was found to send all its keys to
free slots (Pibiri & Trani 2021). Any other key is sent to some slot too, so a table must hold its keys.
"""

from typing import Any

import numpy as np

from segmenter.native.arrays import Array, Bytes, Longs, running_total
from segmenter.native.hashing import GOLDEN, home_slot
from segmenter.native.kernel import inline, kernel

_BUCKET, _PILOTS = 4, 1 << 16


@inline
def _sent(key: int, pilot: int, slots: int) -> int:
    """Slot 0 is left empty."""
    mixed: Any = np.uint64(key | np.int64(pilot) << 40) * np.uint64(0xC6A4A7935BD1E995)
    return home_slot(mixed ^ mixed >> np.uint64(29), slots - 1) + 1


@inline
def perfect_slot(pilots: Array, slots: int, key: int) -> int:
    return _sent(key, pilots[np.uint64(home_slot(key, len(pilots)))], slots)


def find_pilots(keys: Longs) -> tuple[Array, int]:
    """For distinct keys of up to 40 bits: the pilots, and the number of slots."""
    pilots, slots = np.zeros(len(keys) // _BUCKET + 1, np.uint16), len(keys)
    buckets = ((keys.view(np.uint64) * np.uint64(GOLDEN) >> 32) * len(pilots) >> 32).astype(np.int64)
    sizes = np.bincount(buckets, minlength=len(pilots))
    grouped, starts, order = (
        keys[np.argsort(buckets)],
        running_total(sizes),
        np.argsort(-sizes, kind="stable"),
    )
    while not _place(grouped, starts, order, np.zeros(slots := slots + slots // 12 + 16, np.uint8), pilots):
        pass
    return pilots, slots


@kernel
def _place(keys: Longs, starts: Longs, order: Longs, taken: Bytes, pilots: Array) -> int:
    """Whether every bucket found a pilot. The largest come first, while there is most room."""
    for bucket in order:
        first, pilot = starts[bucket], 0
        i = first
        while i < starts[bucket + 1]:
            slot = _sent(keys[i], pilot, len(taken))
            if taken[slot]:
                for placed in range(first, i):
                    taken[_sent(keys[placed], pilot, len(taken))] = 0
                i, pilot = first, pilot + 1
                if pilot == _PILOTS:
                    return 0
            else:
                taken[slot], i = 1, i + 1
        pilots[bucket] = pilot
    return 1
