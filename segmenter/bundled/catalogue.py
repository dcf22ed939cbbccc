"""The bundled models' names, and finding a model by name or path."""

import os
from pathlib import Path

from segmenter.errors import SegmenterError

DEFAULT_MODEL, OPEN_MODEL, POS_MODEL = "pku", "general", "pos"
WORD_MODELS = (OPEN_MODEL, "gsd", "msr", "pku")
BUNDLED = Path(__file__).parent


def bundled_name(model: str | os.PathLike[str]) -> str | None:
    """A user's own file called `general` or `pos` comes first, as it did before those were bundled."""
    shadowed = model in (OPEN_MODEL, POS_MODEL) and Path(model).is_file()
    return str(model) if model in (*WORD_MODELS, POS_MODEL) and not shadowed else None


def locate(model: str | os.PathLike[str]) -> Path:
    """The file of a bundled name or a path."""
    if name := bundled_name(model):
        return BUNDLED / f"{name}.npz"
    if not Path(model).exists():
        raise SegmenterError(f"no model '{model}'; give a model file or one of {', '.join(WORD_MODELS)}")
    return Path(model)
