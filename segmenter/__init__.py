"""Chinese word segmentation and named entities. The names here are the whole public API.

Each is imported when it is first used, so `import segmenter` loads neither NumPy nor Numba.
"""

import importlib
from typing import TYPE_CHECKING, Any

from segmenter.bundled.release import __version__ as __version__

__all__ = [
    "Entity",
    "PosTagger",
    "Score",
    "Segmenter",
    "SegmenterError",
    "Span",
    "Tagger",
    "Token",
    "cut",
    "embed",
    "load",
    "load_pos",
    "load_tagger",
    "score",
    "train",
]

if TYPE_CHECKING:
    from segmenter.embeddings.learn import embed
    from segmenter.entities import Entity, Tagger, load_tagger
    from segmenter.errors import SegmenterError
    from segmenter.formats.conll import Span
    from segmenter.pos import PosTagger, load_pos
    from segmenter.scoring.compare import score
    from segmenter.scoring.counts import Score
    from segmenter.training import train
    from segmenter.words import Segmenter, Token, cut, load

_HOMES = {
    "embeddings.learn": ["embed"],
    "entities": ["Entity", "Tagger", "load_tagger"],
    "errors": ["SegmenterError"],
    "formats.conll": ["Span"],
    "pos": ["PosTagger", "load_pos"],
    "scoring.compare": ["score"],
    "scoring.counts": ["Score"],
    "training": ["train"],
    "words": ["Segmenter", "Token", "cut", "load"],
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            value = globals()[name] = getattr(importlib.import_module(f"segmenter.{home}"), name)
            return value
    raise AttributeError(f"module 'segmenter' has no attribute '{name}'")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
