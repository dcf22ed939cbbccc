"""`make test-cuda` runs these twice: in the simulator, and outside it, on a GPU if there is one."""

import pytest

from segmenter import SegmenterError
from segmenter.models.neural.devices import open_device


@pytest.fixture
def gpu():
    try:
        return open_device("cuda")
    except SegmenterError as error:
        pytest.skip(f"{error}; 'make test-cuda' runs this in the simulator")
