"""`saved/` holds a tiny model of each kind and format version, with its answers. Never remake one."""

import json
from pathlib import Path

import pytest

import segmenter
from segmenter.formats.model_file import FORMAT_VERSION
from segmenter.trained import _KINDS, Trained

SAVED = Path(__file__).parent / "saved"
ANSWERS = json.loads((SAVED / "answers.json").read_text("utf-8"))


@pytest.mark.parametrize("name", ANSWERS)
def test_a_released_model_opens_and_gives_the_same_answers(name):
    given, expected = ANSWERS[name]["input"], ANSWERS[name]["output"]
    if isinstance(given, str):
        assert " ".join(segmenter.load(SAVED / name, rules=False).cut(given)) == expected
    else:
        assert list(map(list, segmenter.load_tagger(SAVED / name).tag(given))) == expected


def test_every_kind_has_a_model_in_every_format_version():
    headers = [Trained.load(SAVED / name).header for name in ANSWERS]
    found = {(header["kind"], header["format_version"]) for header in headers}
    assert found == {(kind, version) for kind in _KINDS for version in range(1, FORMAT_VERSION + 1)}
