import numpy as np
import pytest

from segmenter.native.perfect_hash import find_pilots


@pytest.mark.parametrize("count", [0, 1, 5, 30_000])
def test_each_key_has_a_slot_of_its_own_and_none_has_the_first(count):
    keys = np.unique(np.random.default_rng(count).integers(1, 500, (count, 2)) @ [1 << 16, 1])
    pilots, slots = find_pilots(keys)

    def home(key, size):
        return (key * 0x9E3779B97F4A7C15 % 2**64 >> 32) * size >> 32

    mixed = [
        (key | int(pilots[home(key, len(pilots))]) << 40) * 0xC6A4A7935BD1E995 % 2**64
        for key in keys.tolist()
    ]
    assert (
        len({home(each ^ each >> 29, slots - 1) for each in mixed})
        == len(keys)
        < slots
        < 1.2 * len(keys) + 40
    )
