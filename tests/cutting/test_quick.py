import subprocess
import sys
from pathlib import Path

import pytest

import segmenter
from segmenter.bundled.catalogue import locate
from segmenter.models.trained import Trained, load_trained
from segmenter.native import cache

TEXT = "圖書館在10:30開門"
PROGRAMS = {
    "segmenter.cut(text)": [],
    "segmenter.jieba.lcut(text)": [],
    "segmenter.load('gsd', rules=False).tokenize(text)": [],
    "segmenter.load(words=['開門']).cut(text)": ["numpy"],
    "segmenter.jieba.add_word('開門'); segmenter.jieba.lcut(text)": ["numpy"],
    "from segmenter.cli import main; main(['cut'])": ["numpy"],
}


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_second_start_imports_no_numba_and_unpacks_no_model(program):
    script = f"import sys, segmenter.jieba; text = {TEXT!r}; {program}; print(*sys.modules)"
    for _ in range(2):
        imported = subprocess.check_output([sys.executable, "-c", script], input=b"a\n").decode().split()
    assert [name for name in ("numba", "numpy", "segmenter.models.kinds") if name in imported] == PROGRAMS[
        program
    ]


@pytest.mark.parametrize("rules", [True, False])
def test_mapped_tables_give_the_models_own_words_and_follow_its_file(rules, write):
    for name in ("gsd", "msr"):
        path = write("model.npz", locate(name).read_bytes())
        segmenter.load(path).cut("")
        stored = load_trained(path)
        assert isinstance(stored.tables[0], memoryview)
        unpacked = segmenter.Segmenter(Trained(stored.model, stored.header), rules)
        assert segmenter.Segmenter(stored, rules).cut(TEXT * 99) == unpacked.cut(TEXT * 99)
        assert stored.digest == segmenter.load(name).info["digest"]


def test_damaged_tables_are_made_again(monkeypatch, tmp_path):
    expected = segmenter.load("gsd").cut(TEXT)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    segmenter.load(locate("gsd")).cut(TEXT)
    largest = max(cache.folder().iterdir(), key=lambda path: path.stat().st_size)
    with largest.open("r+b") as file:
        file.seek(largest.stat().st_size // 2)
        file.write(b"\xff" * 4096)
    assert load_trained(locate("gsd")).tables is None and segmenter.load(locate("gsd")).cut(TEXT) == expected


def test_a_users_file_keeps_a_name_that_was_bundled_later(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("general").write_bytes(locate("gsd").read_bytes())
    assert segmenter.load("general").info["digest"] == segmenter.load("gsd").info["digest"]
