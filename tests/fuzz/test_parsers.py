import random

import pytest

from segmenter import SegmenterError, load_tagger
from segmenter.formats.model_file import read_model_file, write_model_file
from tests.fuzz.targets import SAVED, TARGETS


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


@pytest.mark.parametrize(
    ("name", "units"), [("1-accurate-characters", "tokens"), ("1-sparse-crf-entities", "characters")]
)
def test_a_model_whose_header_names_other_units_than_its_arrays_is_refused(name, units, tmp_path):
    header, arrays = read_model_file(SAVED[0].with_stem(name))
    write_model_file(tmp_path / "model.npz", header | {"units": units}, arrays._arrays)
    with pytest.raises(SegmenterError, match="'units' is missing or malformed"):
        load_tagger(tmp_path / "model.npz")
