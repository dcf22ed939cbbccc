"""Choosing between the CPU's kernels and the GPU's."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from segmenter.errors import SegmenterError

DEVICES = ("cpu",)


def open_device(name: str) -> Any:
    if name not in DEVICES:
        raise SegmenterError(f"unknown device '{name}'; choose from {', '.join(DEVICES)}")
    return importlib.import_module(f"segmenter.neural.{name}")
