import json
import zipfile

import numpy as np
import pytest

import segmenter
from segmenter import SegmenterError
from segmenter.formats import model_file
from segmenter.formats.model_file import Arrays, write_model_file


def contents(model, path):
    model.save(path)
    with np.load(path, allow_pickle=False) as archive:
        arrays = dict(archive)
    return json.loads(arrays.pop("header").tobytes()), arrays


def test_numpy_opens_a_model_and_the_header_says_how_it_was_made(trained, tmp_path):
    header, _ = contents(trained("matching"), tmp_path / "model")
    assert (header["format_version"], header["kind"], header["seed"]) == (1, "matching", 1)
    assert header["config"]["dimensions"] == 8 and len(header["data"]["sha256"]) == 64


def test_a_truncated_altered_newer_or_huge_file_gets_one_line(trained, run, write, tmp_path, monkeypatch):
    path, text = tmp_path / "model.npz", write("text", "猫\n")
    header, arrays = contents(trained("lexicon-crf"), path)
    whole = path.read_bytes()
    for content in (b"", b"not a model", whole[: len(whole) // 2], whole[:-1]):
        assert run("cut", text, "-m", write("cut.npz", content)).refused("cut.npz", "truncated or damaged")

    def saved(header, arrays):
        np.savez(path, header=np.frombuffer(json.dumps(header).encode(), np.uint8), **arrays)
        return run("cut", text, "-m", path)

    assert saved(header, arrays).out == "猫\n"
    assert saved(header, arrays | {"transitions": -arrays["transitions"]}).refused("was altered")
    assert saved(header | {"seed": 2}, arrays).refused("was altered")
    assert saved(header | {"format_version": 2}, arrays).refused("newer than this release", "upgrade")
    monkeypatch.setattr(model_file, "LARGEST_MODEL", 100)
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    assert run("info", path).refused("the limit for a model")


def damaged(array):
    """Ways to break an array that a kernel could not survive."""
    yield from (array[:-1], array[..., None], array.astype(np.complex64))
    if array.dtype.kind == "f":
        yield np.full_like(array, np.nan)
    elif array.dtype != np.int8:
        yield np.full_like(array, np.iinfo(array.dtype).max)


@pytest.mark.parametrize("config", ["matching", "lexicon-crf", "accurate", "sconcate"])
def test_arrays_that_could_lead_a_kernel_out_of_bounds_are_refused_despite_a_valid_digest(
    config, trained, tmp_path
):
    path = tmp_path / "model"
    header, arrays = contents(trained(config), path)
    for name, array in arrays.items():
        for broken in damaged(array) if array.size else ():
            write_model_file(path, header, arrays | {name: broken})
            with pytest.raises(SegmenterError, match="damaged"):
                segmenter.load(path)
                pytest.fail(f"'{name}' was accepted as {broken.dtype}{broken.shape}")


@pytest.mark.parametrize(
    "change",
    [{"kind": "oracle"}, {"kind": []}, {"config": None}, {"config": {}}, {"entity_types": ["X"] * 99}],
)
def test_a_header_that_makes_no_sense_is_refused(change, trained, tmp_path):
    header, arrays = contents(trained("lexicon-crf"), tmp_path / "model")
    write_model_file(tmp_path / "model", header | change, arrays)
    with pytest.raises(SegmenterError, match="damaged"):
        segmenter.load(tmp_path / "model")


def test_indices_stay_below_their_bound_and_keys_are_distinct():
    arrays = Arrays({"keys": np.array([0, 2, 4]), "twice": np.array([0, 2, 2])}, "file")
    assert arrays.take_keys("keys", below=5).tolist() == [0, 2, 4]
    for name, below in (("keys", 4), ("twice", 5)):
        with pytest.raises(SegmenterError, match=name):
            arrays.take_keys(name, below)
