"""Figures, saved beside the records that they are drawn from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

OURS, OTHER = "#1f6fb2", "#c8641e"


@contextmanager
def panels(path: Path, titles: Sequence[str], size: tuple[float, float] = (3.7, 3.1)) -> Iterator[list[Any]]:
    """One set of axes for each title, in a row."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(size[0] * len(titles), size[1]), layout="constrained")
    row = list(figure.subplots(1, len(titles), squeeze=False)[0])
    for axes, title in zip(row, titles, strict=True):
        axes.set_title(title, fontsize=11)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.2)
    yield row
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110, metadata={"Software": None})


def image(path: Path, description: str) -> str:
    return f"![{description}](plots/{path.name})"
