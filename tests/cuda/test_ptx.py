"""The simulator checks no types, so each kernel is also compiled, for the arguments that it gets."""

import importlib
import pkgutil
import re
from pathlib import Path
from types import SimpleNamespace

import numba
import numpy as np
import pytest

from tests.cuda.steps import CASES, step

pytest.importorskip("numba_cuda", reason="needs the cuda extra; 'make test-cuda' runs this")
pytestmark = pytest.mark.skipif(numba.config.ENABLE_CUDASIM, reason="the simulator compiles nothing")


def test_every_kernel_compiles_to_ptx(monkeypatch, tmp_path):
    from numba import cuda
    from numba.cuda.typing.typeof import typeof

    from segmenter.models.neural import cuda as device

    # A function that a kernel calls is compiled for the current device, whatever `compile_ptx` is told.
    hopper = SimpleNamespace(compute_capability=(9, 0))
    monkeypatch.setattr("numba.cuda.dispatcher.get_current_device", lambda: hopper)
    launches = {}

    def record(kernel, blocks, threads, *arguments):
        launches.setdefault(kernel.py_func, set()).add(tuple(map(typeof, arguments)))

    modules = [f"{device.__name__}.{each.name}" for each in pkgutil.iter_modules(device.__path__)]
    for module in [device, *map(importlib.import_module, modules)]:
        for name, stand_in in {"xp": np, "to_host": np.asarray, "launch": record}.items():
            if callable(getattr(module, name, None)) or (name != "launch" and hasattr(module, name)):
                monkeypatch.setattr(module, name, stand_in)
    with np.errstate(all="ignore"):  # Nothing runs, so the arrays hold whatever was in memory.
        for config, entities, optimiser in CASES:
            step(device, config, tmp_path if entities else None, optimiser)

    source = "".join(path.read_text("utf-8") for path in Path(device.__path__[0]).glob("*.py"))
    assert len(launches) == len(re.findall(r"^@(?:over_items|_each_|cuda\.jit$)", source, re.MULTILINE))
    for function, signatures in launches.items():
        for signature in signatures:
            ptx, _ = cuda.compile_ptx(function, cuda.void(*signature), cc=hopper.compute_capability)
            assert ".entry" in ptx, function.__name__


def test_the_users_other_cuda_code_keeps_its_synchronisation():
    from numba import cuda

    importlib.import_module("segmenter.models.neural.cuda")
    assert cuda.config.CUDA_ARRAY_INTERFACE_SYNC
