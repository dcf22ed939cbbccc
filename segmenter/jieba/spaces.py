"""Putting white space back among the words, as jieba has it: a token for each character, and one for CRLF."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from typing import TypeVar

Item = TypeVar("Item")

_SPACE = re.compile(r"\r\n|\s")


def with_spaces(text: str, words: list[str], items: list[Item], make: Callable[[str], Item]) -> list[Item]:
    """The items of a cut's words, with one made for each white-space token between them."""
    if text.split(None, 1) == [text]:
        return items
    starts, found = [0, *accumulate(map(len, words))], list[Item]()
    done = skipped = 0
    for space in _SPACE.finditer(text):
        following = bisect_left(starts, space.start() - skipped)
        if starts[following] == space.start() - skipped:  # Otherwise it is inside a user's word.
            found += items[done:following]
            found.append(make(space[0]))
            done, skipped = following, skipped + len(space[0])
    return found + items[done:]


def spans_with_spaces(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The same for spans, which may overlap."""
    spaces = _SPACE.finditer(text)
    space, reached = next(spaces, None), 0
    for start, end in [*spans, (len(text), len(text))]:
        while space and space.start() < start:
            if space.start() >= reached:
                yield space.span()
            space = next(spaces, None)
        if end > start:
            yield start, end
        reached = max(reached, end)
