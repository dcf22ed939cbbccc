"""Write, as a makefile, the steps that a target still needs; and say what they will cost."""

import argparse
import json
import math
import sys
from collections.abc import Iterable

from eval.datasets import RESULTS
from eval.experiments import Step, runs_named
from segmenter import SegmenterError

CORPORA = ["pku", "msr", "conll2003", "ctb6", "msra", "resume"]
_GROUPS = {
    "table3": "matching",
    "ma": "matching.*",
    "liu": "(sparse-crf|nn-|srnn|scnn|sconcate).*",
    "ours": "lexicon-crf|accurate|default",
    "teachers": "accurate-alone",
}


def seeds_of(text: str) -> list[int]:
    """`3` is the first three seeds, and `1 2 5` is those."""
    words = text.replace(",", " ").split()
    if not words or not all(word.isdecimal() and int(word) > 0 for word in words):
        raise SegmenterError(f"SEEDS is '{text}'; give a count, such as 3, or a list, such as \"1 2 3\"")
    return list(range(1, int(words[0]) + 1)) if len(words) == 1 else [int(word) for word in words]


def wanted_steps(group: str, corpora: list[str], seeds: list[int]) -> list[Step]:
    """A group's runs, or those that a pattern matches. Table 3's are made with each seed."""
    steps = runs_named(_GROUPS.get(group, group), ["pku"] if group == "teachers" else corpora)
    if not steps:
        raise SegmenterError(f"no run matches '{group}' on {', '.join(corpora)}")
    repeated = [step for step in steps if step.name == f"{step.corpus}-matching"]
    seeded = [Step(step.name + (f"-seed{seed}" if seed > 1 else "")) for step in repeated for seed in seeds]
    return seeded + [step for step in steps if step not in repeated]


def unfinished(steps: Iterable[Step], found: dict[Step, bool]) -> list[Step]:
    """The steps that are not done, with theirs, each after those that it needs."""
    for step in steps:
        if step not in found:
            unfinished(step.needs, found)
            found[step] = not step.is_done()
    return [step for step, waiting in found.items() if waiting]


def makefile(steps: list[Step]) -> str:
    names = " ".join(step.name for step in steps)
    rules = [f".PHONY: all {names}", f"all: {names}\n\t@:"]
    for step in steps:
        needs = " ".join(other.name for other in step.needs if other in steps)
        rules.append(f"{step.name}: {needs}\n\t@'{sys.executable}' -m eval.run $@")
    return "\n".join(rules)


def cost(steps: list[Step]) -> str:
    published = [RESULTS / step.record.parent.name / step.record.name for step in steps]
    seconds = [json.loads(path.read_text("utf-8"))["seconds"] for path in published if path.exists()]
    unknown = f", and {len(steps) - len(seconds)} with no published time" if len(seconds) < len(steps) else ""
    time = f"about {math.ceil(sum(seconds) / 60)} min on one core{unknown}"
    return f"Steps to run: {len(steps)}, {time}. It is safe to stop and resume."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", help=f"{', '.join(_GROUPS)}, or a regular expression for run names")
    parser.add_argument("--corpus", default="")
    parser.add_argument("--seeds", default="1")
    options = parser.parse_args()
    try:
        steps = unfinished(
            wanted_steps(options.group, options.corpus.split() or CORPORA, seeds_of(options.seeds)), {}
        )
    except SegmenterError as error:
        sys.exit(str(error))
    print(cost(steps) if steps else "Every run is finished.", file=sys.stderr)
    print(makefile(steps))


if __name__ == "__main__":
    main()
