"""tanh and the logistic function on vectors. The library's versions handle one number at a time."""

from typing import Any

from segmenter.native.kernel import inline
from segmenter.native.simd import maximum, minimum


@inline
def tanh(x: Any) -> Any:
    """Lambert's continued fraction, cut at a 9/8 rational function. It is within 7e-6 everywhere."""
    x = minimum(maximum(x, -6.297), 6.297)
    square = x * x
    above = (((square + 990) * square + 135135) * square + 4729725) * square + 34459425
    below = (((45 * square + 13860) * square + 945945) * square + 16216200) * square + 34459425
    return x * above / below


@inline
def sigmoid(x: Any) -> Any:
    return 0.5 + 0.5 * tanh(0.5 * x)
