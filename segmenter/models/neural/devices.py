"""Choosing between the CPU's kernels and the GPU's. Nothing of CUDA is imported until it is asked for."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from segmenter.errors import SegmenterError


def open_device(name: str) -> Any:
    """The module `cpu` or `cuda`."""
    if name == "cuda":
        from segmenter.models.neural.requirements import check_cuda

        check_cuda()
    return importlib.import_module(f"segmenter.models.neural.{name}")


@contextmanager
def memory_guard(device: Any, cure: str) -> Iterator[None]:
    try:
        yield
    except MemoryError:  # CuPy's error is one too.
        raise SegmenterError(f"the {device.NAME} ran out of memory; {cure}") from None
