import random

import pytest

from segmenter import SegmenterError
from tests.fuzz.targets import TARGETS

# What the fuzzer found.
FINDS = []


@pytest.mark.parametrize("name", TARGETS)
def test_a_damaged_input_gives_a_result_or_one_line(name, write):
    (target, seed), choose, refused = TARGETS[name], random.Random(0), 0
    for _ in range(40 if name == "model" else 200):
        start, end = sorted(choose.choices(range(len(seed) + 1), k=2))
        filling = choose.choice([choose.randbytes(2), seed[choose.randrange(len(seed)) :][:9], b"\n", b" "])
        try:
            target(write("input", seed[:start] + filling + seed[end:]))
        except SegmenterError as error:
            refused += 1
            assert "\n" not in str(error)
    assert refused > 0


@pytest.mark.parametrize(("name", "content"), FINDS)
def test_what_once_crashed_is_refused(name, content, write):
    with pytest.raises(SegmenterError):
        TARGETS[name][0](write("input", content))
