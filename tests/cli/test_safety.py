"""Nothing is lost, and nothing crashes."""

import bz2
import gzip
import os
import resource

import numpy as np
import pytest

import segmenter
from tests import samples

LINE, CUT = "我喜欢音乐\n", "我 喜欢 音乐\n"


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (100, 100))


@pytest.mark.parametrize("option", ["--words", "--hints", "-m", "--pos"])
def test_an_output_never_replaces_a_list_or_a_model(option, run, write):
    precious = write("precious", "地图\n")
    assert run("cut", write("text", LINE), option, precious, "-o", precious).refused("also an input")
    assert precious.read_text() == "地图\n"


def test_writing_to_dev_stdout_appends_where_the_shell_does(spawn, write):
    log = write("log", "earlier\n")
    with log.open("ab") as file:
        assert spawn("cut", write("text", LINE), "-o", "/dev/stdout", stdout=file).wait() == 0
    assert log.read_text() == f"earlier\n{CUT}"


def test_a_linked_folder_is_cut_and_a_circle_of_links_ends(run, write, tmp_path):
    write("in/a", LINE)
    (tmp_path / "in/linked").symlink_to(write("elsewhere/b", LINE).parent)
    (tmp_path / "in/circle").symlink_to(tmp_path / "in")
    assert run("cut", tmp_path / "in").out == CUT * 2


@pytest.mark.parametrize(("stream", "needed"), [(0, True), (1, True), (0, False), (1, False), (2, False)])
def test_a_closed_stream_gets_one_line_if_it_is_needed(stream, needed, spawn, write, tmp_path):
    text, output = write("text", LINE), tmp_path / "out"
    files = [text] * stream if needed else [text, "-o", output]
    process = spawn("cut", *files, preexec_fn=lambda: os.close(stream))
    lines = process.communicate()[1].decode().splitlines()
    assert (process.returncode, len(lines)) == (needed, needed)
    assert "is closed" in lines[0] if needed else output.read_text() == CUT


@pytest.mark.parametrize(("name", "pack"), [("a.bz2", bz2.compress), ("a.GZ", gzip.compress)])
def test_any_usual_compression_is_read(name, pack, run, write):
    assert run("cut", write(name, pack(LINE.encode()))).out == CUT
    assert run("cut", write(name, LINE)).refused("cannot be decompressed")


def test_the_marks_of_concatenated_files_are_dropped(run, write):
    assert run("cut", write("text", f"\ufeff{LINE}" * 2)).out == CUT * 2
    assert run("cut", write("posts", '\ufeff{"a": "猫"}\n' * 2), "--field", "a").out == '{"a": "猫"}\n' * 2


def test_a_str_that_lies_about_its_length_is_cut_as_it_is():
    model = segmenter.load()
    for length in (0, 1, 10**6):
        text = type("Liar", (str,), {"__len__": lambda _, length=length: length})(LINE)
        found = [
            model.cut(text),
            *model.cut_many([text], jobs=2),
            [token.text for token in model.tokenize(text, True)],
        ]
        assert found == [CUT.split()] * 3


def test_a_numpy_seed_is_a_seed():
    first, second = (
        segmenter.train(samples.sentences(20), seed=seed)._trained.digest for seed in (3, np.int64(3))
    )
    assert first == second


ALIASES = (
    "a0: &a0 [x, x]\n"
    + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(9))
    + "epochs: *a9\n"
)


@pytest.mark.parametrize(
    ("lines", "change", "message"),
    [
        (ALIASES, "epochs=1", "aliases"),
        ("epochs: " + "[" * 3000 + "]" * 3000, "l2=0", "levels"),
        ("", "epochs=2024-13-45", "not valid YAML"),
        ("base: nn-crf\nunit_size: 1024\nlayers: 8\nmembers: 16", "hidden_size=1024", "GB of memory"),
    ],
    ids=["aliases", "depth", "date", "memory"],
)
def test_a_hostile_configuration_is_refused_in_little_memory(lines, change, message, spawn, write, tmp_path):
    config = write("config.yaml", lines if "base" in lines else f"base: matching\n{lines}")
    corpus = write("corpus", samples.as_lines(samples.sentences(9)))
    process = spawn(
        "train", corpus, "-o", tmp_path / "m", "--config", config, "--set", change, preexec_fn=capped
    )
    (line,) = process.communicate()[1].decode().splitlines()
    assert process.returncode == 1 and message in line


@pytest.mark.parametrize("options", ["--format jsonl --pos", "--format conllu", "--pos"])
def test_a_line_of_many_pieces_is_written_as_one(options, run, write, monkeypatch):
    text = write("text", "我喜欢音乐，" * 3)
    whole = run("cut", text, *options.split()).out
    monkeypatch.setattr("segmenter.files.render._PIECE", 4)
    assert run("cut", text, *options.split()).out == whole != ""
