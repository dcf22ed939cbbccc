"""The keys of `configs/sparse-crf.yaml`, and the templates among them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from segmenter.errors import SegmenterError
from segmenter.models.config import Amount, Between, Count, Fraction
from segmenter.text.alphabet import Fold

REACH = 8


class Template(NamedTuple):
    """An n-gram: columns at offsets. It is looked up once, and has weights for each shift."""

    name: str
    parts: tuple[tuple[str, int], ...]
    shifts: tuple[int, ...]

    def reads(self, columns: Collection[str]) -> bool:
        return any(column in columns for column, _ in self.parts)


@dataclass(frozen=True)
class Settings:
    templates: dict[str, tuple[Annotated[int, Between(-REACH // 2, REACH // 2)], ...]]
    fold: tuple[Fold, ...]
    epochs: Count
    learning_rate: Amount
    margin: Annotated[float, Between(0, 20)]
    dropout: Annotated[float, Between(0, 0.9)]
    lexicon_dropout: Fraction
    prune: Amount
    fewest: Count = 1

    def parsed_templates(self) -> list[Template]:
        return [_template(name, shifts) for name, shifts in sorted(self.templates.items()) if shifts]


def _template(name: str, shifts: tuple[int, ...]) -> Template:
    parts = [re.fullmatch(rf"([\w.]+)\[([-+]?[0-{REACH // 2}])\]", part) for part in name.split()]
    if not parts or not all(parts):
        raise SegmenterError(
            f"the template '{name}' must be like 'char[0] char[1]', with offsets within ±{REACH // 2}"
        )
    return Template(name, tuple((part[1], int(part[2])) for part in parts if part), shifts)
