"""Run the benchmarks, or those named, and print their tables. The machine should be otherwise idle."""

import sys

from eval.bench import limits, neural, peers, processes, switching, training
from eval.datasets import BUILD
from eval.recording import Recorder
from eval.reports.pages import write_page
from eval.reports.records import Records
from segmenter import SegmenterError

_PARTS = (
    *(peers.systems, peers.lists, processes.start, processes.files, peers.entities, switching.switching),
    *(limits.long_lines, limits.word_lists, limits.adapting),
    *(training.training, neural.lstm, neural.decoders, neural.gpu),
)


def main(names: list[str]) -> None:
    parts = {part.__name__: part for part in _PARTS}
    for name in set(names) - parts.keys():
        raise SegmenterError(f"no part '{name}'; the parts are {', '.join(parts)}")
    for name in names or parts:
        print(f"measuring {name}", file=sys.stderr)
        recorder, found = Recorder(BUILD / "bench" / f"bench-{name}.json"), parts[name]()
        results = (
            {"systems": found} if isinstance(found, dict) else {"lines": [line._asdict() for line in found]}
        )
        if any(results.values()):
            recorder.write({"order": list(parts).index(name), **results})
    print(write_page(Records(BUILD), "bench"))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except SegmenterError as error:
        sys.exit(f"make bench: {error}")
