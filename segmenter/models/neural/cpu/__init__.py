"""The layers' kernels on the CPU. `cuda` offers the same names."""

import numpy as xp

from segmenter.models.chain import best_labels as best_tags
from segmenter.models.neural.cpu.composers import (
    running_max,
    running_max_backward,
    running_sum,
    running_sum_backward,
)
from segmenter.models.neural.cpu.dense import add_bias, add_bias_backward, drop, gather, scatter
from segmenter.models.neural.cpu.lstm import lstm, lstm_backward
from segmenter.models.neural.cpu.optimiser import adam, add_squares, sgd
from segmenter.models.neural.cpu.product import matmul
from segmenter.models.neural.cpu.segment_scores import score_segments, score_segments_backward
from segmenter.models.neural.cpu.semi_crf import best_segments, semi_crf_loss
from segmenter.models.neural.cpu.tags import chain_crf_loss, softmax_loss
from segmenter.native.arrays import aligned_zeros as zeros

__all__ = [
    "DECODING_UNITS", "NAME", "adam", "add_bias", "add_bias_backward", "add_squares", "best_segments",
    "best_tags", "chain_crf_loss", "drop", "gather", "lstm", "lstm_backward", "matmul",
    "running_max", "running_max_backward", "running_sum", "running_sum_backward", "scatter", "score_segments",
    "score_segments_backward", "semi_crf_loss", "sgd", "softmax_loss", "to_host", "xp", "zeros",
]  # fmt: skip

NAME = "machine"
to_host = xp.asarray
# Units in one batch when decoding: enough rows for BLAS, and few enough for the cache.
DECODING_UNITS = 4096
