"""Tables that read well both in a terminal and rendered."""

from collections.abc import Iterable, Sequence
from typing import Any


def number(value: Any, style: str = ".2f") -> str:
    return "–" if value is None else value if isinstance(value, str) else format(value, style)


def beside(ours: float | None, paper: float | None) -> str:
    return f"{number(ours)} ({number(paper)})"


def difference(test: dict[str, Any] | None) -> str:
    """A paired bootstrap's difference in F, and its 95% interval."""
    if test is None:
        return "–"
    low, high = (100 * end for end in test["interval"])
    return f"{100 * test['difference']:+.2f} ({low:+.2f} to {high:+.2f})"


def table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    cells = [list(header), *([number(cell) for cell in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)


def section(title: str, *paragraphs: str) -> str:
    return "\n\n".join([f"## {title}", *filter(None, paragraphs)])
