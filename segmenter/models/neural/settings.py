"""The keys of `configs/nn-labeler.yaml`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from segmenter.errors import SegmenterError
from segmenter.models.config import Amount, Between, Count, Fraction
from segmenter.text.alphabet import Fold

MOST_LENGTHS = 32
Size = Annotated[int, Between(1, 1024)]


@dataclass(frozen=True)
class Settings:
    output: Literal["softmax", "chain", "segments"]
    composer: Literal["srnn", "scnn", "sconcate"]
    inputs: dict[str, Annotated[int, Between(0, 1024)]]
    bigram_vectors: bool
    fold: tuple[Fold, ...]
    unit_size: Size
    hidden_size: Size
    layers: Annotated[int, Between(1, 8)]
    longest: Annotated[int, Between(1, MOST_LENGTHS)]
    composed_size: Size
    length_size: Size
    label_size: Size
    segment_size: Size
    tune_segments: bool
    random_segments: Annotated[int, Between(0, 1024)]
    hide_segments: Fraction
    optimiser: Literal["adam", "sgd"]
    learning_rate: Annotated[float, Between(0, 1e30)]
    batch_units: Annotated[int, Between(1, 10_000_000)]
    dropout: Annotated[float, Between(0, 0.9)]
    rare_dropout: Fraction
    lexicon_dropout: Fraction
    clip: Amount
    epochs: Count
    patience: Count
    decoder: Literal["viterbi", "alone"] = "viterbi"
    cased_vectors: bool = False
    spelling_size: Annotated[int, Between(0, 1024)] = 0
    members: Annotated[int, Between(1, 16)] = 1  # see `configs/accurate.yaml`

    def __post_init__(self) -> None:
        if self.decoder == "alone" and self.output != "softmax":
            raise SegmenterError("'decoder: alone' needs 'output: softmax', as in 'nn-labeler'")
