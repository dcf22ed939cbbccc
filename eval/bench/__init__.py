"""`make bench`: speed, memory and accuracy, as ratios to a peer in the same run."""

from typing import NamedTuple


class Line(NamedTuple):
    """One measurement: ours, what it is compared with, and the target where there is one."""

    name: str
    ours: str
    other: str = ""
    ratio: float | None = None
    target: str = ""
