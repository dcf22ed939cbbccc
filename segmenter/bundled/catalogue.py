"""The bundled models' names, and finding a model by name or path."""

import os
from pathlib import Path

from segmenter.errors import SegmenterError

DEFAULT_MODEL = "pku"
OPEN_MODEL = "gsd"
BUNDLED = Path(__file__).parent


def bundled_names() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.npz"))


def locate(model: str | os.PathLike[str]) -> Path:
    """The file of a bundled name or a path."""
    if model in bundled_names():
        return BUNDLED / f"{model}.npz"
    if not Path(model).exists():
        raise SegmenterError(f"no model '{model}'; give a model file or one of {', '.join(bundled_names())}")
    return Path(model)
