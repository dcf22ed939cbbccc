"""Streaming jobs through a renderer, wherever that runs."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from segmenter.files.plan import Job
from segmenter.formats.atomic import writing
from segmenter.formats.lines import STANDARD_STREAM, Block, read_blocks
from segmenter.native.threads import map_on_threads

# Renders blocks, in order.
Mapper = Callable[[Iterable[Block]], Iterator[bytes]]


def run_on_threads(
    jobs: Sequence[Job],
    render: Callable[[Block], bytes],
    encoding: str,
    threads: int,
    advance: Callable[[int], object],
) -> None:
    def counted(blocks: Iterable[Block]) -> Iterator[Block]:
        for block in blocks:
            advance(block.size)
            yield block

    run_jobs(jobs, lambda blocks: map_on_threads(render, counted(blocks), threads, eager=True), encoding)


def run_jobs(
    jobs: Sequence[Job], render: Mapper, encoding: str, on_finished: Callable[[Job], None] = lambda job: None
) -> None:
    """All the jobs' blocks go through as one stream, so that many small files keep every worker busy too."""
    owners: deque[Job] = deque()

    def blocks() -> Iterator[Block]:
        for job in jobs:
            owners.append(job)
            yield Block("", "", 1, 0)  # Even an empty file gets its output.
            earlier_lines = 0
            for source in job.sources:
                for block in read_blocks(source, encoding):
                    owners.append(job)
                    yield block._replace(earlier_lines=earlier_lines)
                    earlier_lines += block.size

    for job, outputs in groupby(render(blocks()), key=lambda _: owners.popleft()):
        with writing(job.target, streamed=True) as file:
            for output in outputs:
                file.write(output)
                if job.target == STANDARD_STREAM:
                    file.flush()
        on_finished(job)
