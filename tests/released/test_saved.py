"""`saved/` holds tiny models and pickles that releases made, with their answers. Never remake one."""

import hashlib
import json
import pickle
from pathlib import Path

import pytest

import segmenter
from segmenter.bundled.catalogue import locate
from segmenter.formats.model_file import FORMAT_VERSION
from segmenter.models.kinds import KINDS
from segmenter.models.trained import load_trained

SAVED = Path(__file__).parent / "saved"
ANSWERS = json.loads((SAVED / "answers.json").read_text("utf-8"))
DIGESTS = {
    "pku": "faadaf84a6a52bf0c64587c1131a4587c3179b9f31b4d890e055127417ff1f0b",
    "msr": "3439deee169257b44688bd9a3091680d0c61cb865c258e55e91316bdfcdfcff2",
    "gsd": "3764b1d38b2a7ed02df8bf148cecdd2fca15c26d1c4f828ea79d91c6d03d783e",
    "general": "61b8da6f4c9dc7379c22c7b5389c4b937dab7b1787825cc1e3ec76e0340d29ec",
    "pos": "bb0aac4bec7431a325b15ef3c865599794e460cdfb833b3a865ade2f5a3a9a49",
}


def answer(model, given):
    if isinstance(model, segmenter.Tagger) and isinstance(given, str):
        return json.loads(json.dumps(model.find(given)))
    if isinstance(given, str):
        return " ".join(getattr(model, "lcut", model)(given))
    return json.loads(json.dumps(model.tag(given)))


@pytest.mark.parametrize("name", [name for name in ANSWERS if name.endswith(".npz")])
def test_a_released_model_opens_and_gives_the_same_answers(name):
    given, path = ANSWERS[name]["input"], SAVED / name
    load = segmenter.load_pos if "-pos" in name else segmenter.load_tagger
    model = segmenter.load(path, rules=False) if load_trained(path).task == "words" else load(path)
    assert answer(model, given) == ANSWERS[name]["output"]


@pytest.mark.parametrize("name", [name for name in ANSWERS if name.endswith(".pickle")])
def test_a_released_pickle_opens_gives_the_same_answers_and_pickles_again(name):
    model = pickle.loads((SAVED / name).read_bytes())
    expected = ANSWERS[name]["output"]
    if "corrected" in ANSWERS[name]:  # A later rule mends a wrong word of that release.
        expected = expected.replace(*ANSWERS[name]["corrected"])
    for each in (model, pickle.loads(pickle.dumps(model))):
        assert answer(each, ANSWERS[name]["input"]) == expected


def test_pickled_results_and_functions_open():
    token, span, score, error, *functions = pickle.loads((SAVED / "1-values.pickle").read_bytes())
    assert (token.text, span.label, score.f, type(error)) == ("猫", "PER", 0.4, segmenter.SegmenterError)
    assert functions == [
        getattr(segmenter, name) for name in ["embed", "load", "load_tagger", "score", "train"]
    ]


def test_every_kind_has_a_model_in_every_format_version():
    headers = [load_trained(path).header for path in SAVED.glob("*.npz")]
    found = {(header["kind"], header["format_version"]) for header in headers}
    assert found == {(kind, version) for kind in KINDS for version in range(1, FORMAT_VERSION + 1)}


@pytest.mark.parametrize("name", DIGESTS)
def test_a_released_bundled_file_stays_byte_for_byte(name):
    assert hashlib.sha256(locate(name).read_bytes()).hexdigest() == DIGESTS[name]
