"""The keys of `configs/matching.yaml`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from segmenter.errors import SegmenterError
from segmenter.models.config import Amount, Between, Count, Fraction
from segmenter.text.alphabet import Fold


@dataclass(frozen=True)
class Settings:
    unigrams: tuple[Annotated[int, Between(-2, 2)], ...]
    bigrams: tuple[Annotated[int, Between(-2, 1)], ...]
    actions: tuple[Annotated[int, Between(-2, -1)], ...]
    action_bigram: bool
    fold: tuple[Fold, ...]
    dimensions: Annotated[int, Between(1, 1000)]
    own_share: Fraction
    generic: Literal["averaged", "apart"]
    objective: Literal["character", "sentence"]
    decoder: Literal["greedy", "viterbi"]
    history: Literal["predicted", "gold"]
    epochs: Count
    learning_rate: Amount
    decay: Literal["run", "epoch"]
    l2: Fraction
    initial_range: Annotated[float, Between(1e-6, 10)]

    def __post_init__(self) -> None:
        if not self.slots:
            raise SegmenterError("the configuration has no features; give 'unigrams', 'bigrams' or 'actions'")
        if self.objective == "sentence" and self.generic == "apart":
            raise SegmenterError("'generic: apart' needs 'objective: character'")

    @property
    def slots(self) -> list[tuple[str, int]]:
        """The features in the order in which they are concatenated, each as its group and offset."""
        groups = {
            "unigram": self.unigrams,
            "bigram": self.bigrams,
            "action": self.actions,
            "action_bigram": (-1,) if self.action_bigram else (),
        }
        return [(group, offset) for group, offsets in groups.items() for offset in offsets]
