"""`make publish`: copy finished records to results/, and remake its tables and plots."""

import json
import re
import shutil
import sys

from eval.datasets import BUILD, RESULTS
from eval.reports.domains import GUIDE, with_gains
from eval.reports.pages import PAGES, write_page
from eval.reports.records import PARTS, Records
from segmenter.formats.atomic import write_text


def main() -> None:
    finished = [path for part in PARTS for path in BUILD.glob(f"{part}/*.json")]
    untraceable = [
        str(path)
        for path in finished
        if not re.fullmatch("[0-9a-f]+", json.loads(path.read_bytes())["commit"])
    ]
    if untraceable:
        sys.exit(
            f"make publish: made from uncommitted code, so delete and run again: {' '.join(untraceable)}"
        )
    for path in finished:
        (RESULTS / path.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, RESULTS / path.relative_to(BUILD))
    records = Records(RESULTS)
    for name in PAGES:
        write_page(records, name)
    write_text(GUIDE, with_gains(GUIDE.read_text("utf-8"), records))
    print(f"copied {len(finished)} records, and remade {RESULTS / 'README.md'} and its pages")


if __name__ == "__main__":
    main()
