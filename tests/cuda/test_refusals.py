import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

import segmenter
from segmenter.models.neural import cpu
from tests import samples


def test_a_machine_without_a_gpu_is_told_what_it_lacks(spawn, write, tmp_path):
    corpus = write("corpus.txt", samples.as_lines(samples.sentences(5)))
    bare = os.environ | {"NUMBA_ENABLE_CUDASIM": "0", "CUDA_VISIBLE_DEVICES": ""}
    process = spawn("train", corpus, "-o", tmp_path / "m", "--config", "srnn", "--device", "cuda", env=bare)
    (line,) = process.communicate()[1].decode().splitlines()
    assert process.returncode == 1
    assert ("needs an NVIDIA" if find_spec("cupy") and find_spec("numba_cuda") else "needs the extra") in line


def test_a_model_with_no_gpu_path_never_falls_back(run, write, tmp_path):
    corpus = write("corpus.txt", samples.as_lines(samples.sentences(5)))
    assert run("cut", corpus, "--device", "cuda").refused("'pku' has no GPU path")
    assert run("train", corpus, "-o", tmp_path / "m", "--device", "cuda").refused("no GPU path")


def test_running_out_of_memory_names_the_batch_size(monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    monkeypatch.setattr(cpu, "gather", exhausted)
    with pytest.raises(segmenter.SegmenterError, match="out of memory; lower 'batch_units'"):
        segmenter.train(samples.sentences(5), "nn-labeler")


def test_the_cpu_path_imports_nothing_of_cuda():
    script = """import sys, segmenter.models.neural.model, segmenter.models.neural.devices as devices
devices.open_device('cpu')
homes = 'cupy', 'numba.cuda', 'segmenter.models.neural.cuda'
print([name for name in sys.modules if name.startswith(homes)])"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
