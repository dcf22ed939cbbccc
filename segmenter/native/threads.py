"""Running jobs in parallel while keeping their order, and only a few of them in memory."""

import queue
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

Item = TypeVar("Item")
Long = TypeVar("Long", bound=Sized)
Result = TypeVar("Result")


def in_groups(items: Iterable[Long], size: int = 50_000) -> Iterator[list[Long]]:
    """Lists whose items' lengths add up to about `size`."""
    group: list[Long] = []
    held = 0
    for item in items:
        group.append(item)
        held += len(item) + 1
        if held >= size:
            yield group
            group, held = [], 0
    if group:
        yield group


def map_on_threads(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int, eager: bool = False
) -> Iterator[Result]:
    """`map`, on `jobs` threads. See `as_they_come` for `eager`."""
    if jobs == 1:
        yield from map(function, items)
        return
    with ThreadPoolExecutor(jobs) as pool:
        yield from (as_they_come if eager else in_order)(
            lambda item: pool.submit(function, item), items, 2 * jobs
        )


def in_order(submit: Callable[[Item], Any], items: Iterable[Item], ahead: int) -> Iterator[Any]:
    """The result of each item's future, with at most `ahead` of them started and not yet used."""
    pending: deque[Any] = deque()
    for item in items:
        pending.append(submit(item))
        if len(pending) >= ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def as_they_come(submit: Callable[[Item], Any], items: Iterable[Item], ahead: int) -> Iterator[Any]:
    """`in_order`, with the items drawn on their own thread, so that no result waits for the next item."""
    pending: queue.Queue[Any] = queue.Queue(ahead)

    def draw() -> None:
        try:
            for item in items:
                pending.put(submit(item))
            pending.put(None)
        except Exception as error:
            pending.put(error)

    threading.Thread(target=draw, daemon=True).start()
    while (future := pending.get()) is not None:
        if isinstance(future, Exception):
            raise future
        yield future.result()
