"""Saying what a machine lacks to run the CUDA kernels."""

from importlib.util import find_spec

import numba

from segmenter.errors import SegmenterError


def check_cuda() -> None:
    if numba.config.ENABLE_CUDASIM:
        return
    if not find_spec("numba_cuda") or not find_spec("cupy"):
        raise SegmenterError("the device 'cuda' needs the extra: in the checkout, pip install '.[cuda]'")
    try:
        import cupy

        cupy.cuda.runtime.getDeviceCount()
    except (ImportError, OSError, RuntimeError) as error:
        reason = " ".join(str(error).split())[:200]
        missing = "an NVIDIA GPU" if "NoDevice" in reason else "an NVIDIA driver for CUDA 12 or later"
        raise SegmenterError(f"the device 'cuda' needs {missing}, and found none ({reason})") from None
