"""The layers' kernels on a GPU. Each takes and leaves what its namesake in `cpu` does."""

from segmenter.models.neural.cuda.composers import (
    running_max,
    running_max_backward,
    running_sum,
    running_sum_backward,
)
from segmenter.models.neural.cuda.dense import add_bias, add_bias_backward, drop, gather, scatter
from segmenter.models.neural.cuda.launch import matmul, to_host, xp, zeros
from segmenter.models.neural.cuda.lstm import lstm, lstm_backward
from segmenter.models.neural.cuda.optimiser import adam, add_squares, sgd
from segmenter.models.neural.cuda.segment_scores import score_segments, score_segments_backward
from segmenter.models.neural.cuda.semi_crf import best_segments, semi_crf_loss
from segmenter.models.neural.cuda.tags import best_tags, chain_crf_loss, softmax_loss

__all__ = [
    "DECODING_UNITS", "NAME", "adam", "add_bias", "add_bias_backward", "add_squares", "best_segments",
    "best_tags", "chain_crf_loss", "drop", "gather", "lstm", "lstm_backward", "matmul",
    "running_max", "running_max_backward", "running_sum", "running_sum_backward", "scatter", "score_segments",
    "score_segments_backward", "semi_crf_loss", "sgd", "softmax_loss", "to_host", "xp", "zeros",
]  # fmt: skip

NAME = "GPU"
# SRNN, the largest, holds about 50 kB for each unit.
DECODING_UNITS = 32768
