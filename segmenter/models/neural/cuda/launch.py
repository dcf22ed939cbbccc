"""Device arrays, and launching kernels.

Every kernel strides over its work, so it is right for any grid. In Numba's simulator, where each
thread is a Python thread, the grid is tiny and the arrays are NumPy's.
"""

import functools
import warnings
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba import cuda

SIMULATED = bool(numba.config.ENABLE_CUDASIM)
_THREADS, _MOST_BLOCKS = (3, 2) if SIMULATED else (256, 4096)

xp: Any
if SIMULATED:
    xp, to_host = np, np.asarray
else:
    import cupy

    xp, to_host = cupy, cupy.asnumpy


def zeros(shape: tuple[int, ...], dtype: Any) -> Any:
    return xp.zeros(shape, dtype)


def matmul(left: Any, right: Any, out: Any) -> Any:
    return xp.matmul(left, right, out=out)


def launch(kernel: Any, blocks: int, threads: int, *arguments: Any) -> None:
    # CuPy and Numba share the default stream, which orders their work without the host's waiting.
    views = (
        cuda.as_cuda_array(each, sync=False) if hasattr(each, "__cuda_array_interface__") else each
        for each in arguments
    )
    grid = min(max(blocks, 1), _MOST_BLOCKS), min(threads, _THREADS)
    with warnings.catch_warnings(action="ignore"):  # Numba warns of each small grid.
        configured = kernel[grid]
    configured(*views)


def over_items(count: Callable[..., int], threads: int = _THREADS) -> Callable[..., Callable[..., None]]:
    """Make a kernel callable like its CPU twin. `count` gives the number of work items from the arguments."""

    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        kernel = cuda.jit(function)

        @functools.wraps(function)
        def call(*arguments: Any) -> None:
            launch(kernel, -(-count(*arguments) // threads), threads, *arguments)

        return call

    return decorate
