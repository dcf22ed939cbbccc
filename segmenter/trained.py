"""The names by which pickles ask for a model."""

from segmenter.models.trained import _from_bytes, _from_name

__all__ = ["_from_bytes", "_from_name"]
